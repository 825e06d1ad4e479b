//! The review: the board at one step, a chart of slips and luck, and what happened in words.

use super::board::Board;
use super::markup::Markup;
use super::{Region, View, icons};
use crate::action::Action;
use crate::app::{App, Reviewing};
use crate::layout::Grid;
use crate::words::{Piece, Say, Tenths};

/// Per cent of the chart's half height for each move's worth.
const CHART_SCALE: f64 = 90.0;

impl App {
    fn review_grid(&self, reviewing: &Reviewing) -> Grid {
        let mut grid = reviewing.grid;
        grid.refit(self.area(reviewing.round.rules(), true));
        grid
    }

    pub(super) fn show_review(&self, view: &mut View, reviewing: &Reviewing) {
        let better = reviewing.turn().and_then(|turn| turn.better);
        view.is_stepping = true;
        let board = Board {
            round: &reviewing.position(),
            sets: &reviewing.sets,
            grid: self.review_grid(reviewing),
            is_review: true,
            cursor: None,
            suggested: better,
            recalls: better.is_some(),
        };
        self.show_board(view, &board);
        self.fill(view, Region::Tools, &|page| {
            page.button("round back", Action::Back, icons::LEFT, "back");
            self.chart(page, reviewing);
        });
        self.fill(view, Region::Tray, &|page| self.review_tray(page, reviewing));
    }

    /// A column for each move: luck above the line when good and below when bad, and slips below.
    fn chart(&self, page: &mut Markup, reviewing: &Reviewing) {
        let (review, current) = (&reviewing.review, reviewing.turn().map_or(0, |turn| turn.move_number));
        page.put(r#"<div class=swings role=img aria-label="$">"#, &[&self.verdict_text(review, false)]);
        for turns in review.turns.chunk_by(|one, other| one.move_number == other.move_number) {
            let luck: f64 = turns.iter().map(|turn| turn.luck).sum();
            let slips: f64 = turns
                .iter()
                .map(|turn| if review.split.is_some() { turn.slip } else { f64::from(u8::from(turn.avoidable)) })
                .sum();
            let height = |value: f64| (value * CHART_SCALE) as u32;
            let class = if turns[0].move_number == current { "now" } else { "" };
            page.put(
                r#"<i class="$" style=--good:$%;--bad:$%;--slip:$%></i>"#,
                &[&class, &height(luck), &height(-luck), &height(slips)],
            );
        }
        page.raw("</div><div class=key aria-hidden=true>");
        page.raw(if review.split.is_some() {
            "<span>[luck]</span><span>[forgetting]</span></div>"
        } else {
            "<span hidden></span><span>[forgetting]</span></div>"
        });
    }

    fn review_tray(&self, page: &mut Markup, reviewing: &Reviewing) {
        page.put("<p class=caption>$</p><div class=transport>", &[&self.review_caption(false)]);
        let (icon, label) =
            if reviewing.next_step_ms.is_some() { (icons::PAUSE, "pause") } else { (icons::PLAY, "watch") };
        page.button("round", Action::Rewind, icons::LEFT, "back");
        page.button("round", Action::Autoplay, icon, label);
        page.button(if reviewing.is_shared { "round" } else { "round main" }, Action::Forward, icons::RIGHT, "next");
        if reviewing.is_shared {
            page.button("main", Action::Challenge, "", "challenge");
        } else if reviewing.next_slip().is_some() {
            page.button("", Action::NextSlip, "", "nextSlip");
        }
        page.raw("</div>");
    }

    /// `spoken` adds what the eye takes from the board.
    pub(crate) fn review_caption(&self, spoken: bool) -> String {
        let Some(reviewing) = &self.reviewing else { return String::new() };
        let review = &reviewing.review;
        let Some(turn) = reviewing.turn() else {
            let moves = Say("moveCount", &[&review.moves]);
            return self.words.join(" · ", &[&moves, &self.verdict_text(review, reviewing.round.was_helped())]);
        };
        let (grid, faces) = (self.review_grid(reviewing), self.faces(&reviewing.round, &reviewing.sets));
        let card =
            self.words.join(", ", &[&self.place_name(&grid, turn.slot), &faces.of(turn.slot).name(&self.words)]) + ".";
        let slip = Say(if review.split.is_some() { "forgot" } else { "avoidableMiss" }, &[&Tenths::of(turn.slip)]);
        let comment = match turn.better {
            Some(better) => self.words.join(" ", &[&slip, &Say("better", &[&self.place_name(&grid, better)])]),
            None if turn.luck.abs() >= 0.05 => self.luck_text(turn.luck, Tenths::of(turn.luck)),
            None => String::new(),
        };
        let number: &dyn Piece = &Say("move", &[&turn.move_number, &review.moves.max(turn.move_number)]);
        self.words.join(" ", &[number, &if spoken { &card[..] } else { "" }, &comment])
    }
}
