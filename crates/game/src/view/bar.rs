//! What stands around the board: counters, tools, seats and the pause screen.

use memory_match_engine::{Outcome, Round, Rules};

use super::markup::Markup;
use super::{Node, icons};
use crate::action::Action;
use crate::app::App;
use crate::setting::Setting;
use crate::sitting::Sitting;
use crate::words::{Clock, Piece};

const URGENT_SECONDS: u32 = 10;

impl App {
    pub(crate) fn shows_counters(&self, rules: &Rules) -> bool {
        self.settings.is_on(Setting::Counters) && !rules.relaxed
    }

    /// What can lose a round is never hidden.
    pub(crate) fn shows_clock(&self, rules: &Rules) -> bool {
        self.shows_counters(rules) || rules.time_limit_ms.is_some()
    }

    pub(super) fn counters(&self, sitting: &Sitting) -> Vec<Node> {
        let (round, rules, tally) = (&sitting.round, sitting.round.rules(), sitting.round.tally());
        let mut counters = Vec::new();
        let mut add = |key: &str, label: &str, value: u32, text: &dyn Piece, class: &str, gain: Option<u32>| {
            let mut page = self.markup();
            page.put("<small>$</small><b>$</b>", &[&self.words.get(label), text]);
            if let Some(gain) = gain {
                page.put("<i aria-hidden=true>+$</i>", &[&gain]);
            }
            let attributes = self.attributes(&[("data-hud", &key), ("data-value", &value), ("class", &class)]);
            counters.push(Node { attributes, markup: page.html });
        };
        if self.shows_counters(rules) {
            let found = round.found().len() as u32;
            add("moves", "moves", tally.moves, &tally.moves, "", None);
            add("pairs", sets_label(rules), found, &self.words.join("/", &[&found, &rules.sets]), "", None);
        }
        if self.shows_clock(rules) {
            let left = round.time_left_ms().map(|left| left.div_ceil(1000));
            let seconds = left.unwrap_or(round.clock_ms() / 1000);
            let class = if left.is_some_and(|left| left <= URGENT_SECONDS) { "urgent" } else { "" };
            add("time", "time", seconds, &Clock(seconds), class, None);
        }
        if let Some(lives) = round.lives_left() {
            add("lives", "lives", lives, &lives, if lives <= 1 { "urgent" } else { "" }, None);
        }
        if self.shows_counters(rules) && rules.seats == 1 {
            let gain =
                if let Some((_, Outcome::Matched { points, .. })) = sitting.latest { Some(points) } else { None };
            add("score", "score", tally.score, &tally.score, "", gain);
        }
        counters
    }

    pub(super) fn tools(&self, page: &mut Markup) {
        if self.settings.is_on(Setting::Hints) {
            page.button("round", Action::Hint, icons::HINT, "hint");
        }
        page.button("round", Action::Restart, icons::AGAIN, "restart");
        page.button("round", Action::Pause, icons::PAUSE, "pause");
    }

    /// Each seat has a number as well as a colour, and its cards carry the same number.
    pub(super) fn seats(&self, page: &mut Markup, round: &Round) {
        let rules = round.rules();
        if rules.seats == 1 {
            return;
        }
        let most = round.tally().won.into_iter().max();
        page.raw("<ul class=seats>");
        for (seat, won) in (0..rules.seats).zip(round.tally().won) {
            let stands_out = if round.ending().is_some() { Some(won) == most } else { seat == round.seat() };
            let name = self.seat_name(seat, rules.computer.is_some());
            page.put("<li data-seat=$ aria-current=$><bdi>$</bdi> <b>$</b>", &[&(seat + 1), &stands_out, &name, &won]);
        }
        page.raw("</ul>");
    }

    pub(super) fn pause_screen(&self, page: &mut Markup) {
        page.raw("<h1>[paused]</h1>");
        page.button("main", Action::Resume, icons::PLAY, "resume");
        page.button("", Action::Restart, icons::AGAIN, "restart");
        page.opener("", "settings", icons::SLIDERS);
        page.button("", Action::Menu, icons::HOME, "menu");
    }
}

pub(super) fn sets_label(rules: &Rules) -> &'static str {
    if rules.set_size == 3 { "triples" } else { "pairs" }
}
