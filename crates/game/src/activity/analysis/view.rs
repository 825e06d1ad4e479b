//! The board at one step, a chart of slips and luck, and the buttons that move through it.

use super::Analysis;
use crate::context::Context;
use crate::input::Action;
use crate::table::verdict_in_words;
use crate::view::{Markup, Pointing, Region, View, icons, put};

/// Per cent of the chart's half height for each move's worth.
const CHART_SCALE: f64 = 90.0;

impl Analysis {
    pub(super) fn draw(&self, view: &mut View, context: &Context) {
        let better = self.turn().and_then(|turn| turn.better);
        let pointing = Pointing { cursor: None, suggested: better, recalls: better.is_some() };
        view.is_stepping = true;
        view.lay(&self.position(context), self.room(context), &pointing, context);
        view.fill(Region::Tools, context, &|page| {
            page.button("round back", &Action::Back, icons::LEFT, "back");
            self.chart(page);
        });
        view.fill(Region::Tray, context, &|page| self.tray(page));
    }

    /// A column for each move: luck above the line when good and below when bad, and slips below.
    fn chart(&self, page: &mut Markup) {
        let (review, current) = (&self.review, self.turn().map_or(0, |turn| turn.move_number));
        put!(
            page,
            r#"<div class=swings role=img aria-label="$">"#,
            verdict_in_words(review, false, &page.context.words)
        );
        for turns in review.turns.chunk_by(|one, other| one.move_number == other.move_number) {
            let luck: f64 = turns.iter().map(|turn| turn.luck).sum();
            let slips: f64 = turns
                .iter()
                .map(|turn| if review.split.is_some() { turn.slip } else { f64::from(u8::from(turn.avoidable)) })
                .sum();
            let [good, bad, slip] = [luck, -luck, slips].map(|value| (value * CHART_SCALE) as u32);
            let class = if turns[0].move_number == current { "now" } else { "" };
            put!(page, r#"<i class="$" style=--good:$%;--bad:$%;--slip:$%></i>"#, class, good, bad, slip);
        }
        put!(page, "</div><div class=key aria-hidden=true>");
        if review.split.is_some() {
            put!(page, "<span>[luck]</span>");
        } else {
            put!(page, "<span hidden></span>");
        }
        put!(page, "<span>[forgetting]</span></div>");
    }

    fn tray(&self, page: &mut Markup) {
        put!(page, "<p class=caption>$</p><div class=transport>", self.caption(false, page.context));
        let (icon, label) = if self.next_step_ms.is_some() { (icons::PAUSE, "pause") } else { (icons::PLAY, "watch") };
        page.button("round", &Action::Rewind, icons::LEFT, "back");
        page.button("round", &Action::Autoplay, icon, label);
        page.button(if self.is_shared { "round" } else { "round main" }, &Action::Forward, icons::RIGHT, "next");
        if self.is_shared {
            page.button("main", &Action::Challenge, "", "challenge");
        } else if self.next_slip().is_some() {
            page.button("", &Action::NextSlip, "", "nextSlip");
        }
        put!(page, "</div>");
    }
}
