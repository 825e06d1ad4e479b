//! What stands around the cards: counters, tools, the tray, enlarged text and the pause screen.

use memory_match_engine::Rules;

use super::Board;
use crate::context::words::{Clock, Key, Piece};
use crate::context::{Context, Switch};
use crate::input::{Action, Screen};
use crate::view::{Markup, Node, Pointing, Region, View, attributes, icons, put};

const URGENT_SECONDS: u32 = 10;

impl Board {
    pub(super) fn draw(&self, view: &mut View, context: &Context) {
        let pointing = Pointing { cursor: Some(self.cursor), suggested: self.hint, recalls: false };
        view.lay(&self.table, self.room(context), &pointing, context);
        view.cards_drag = self.table.round.rules().face_up;
        view.counters = self.counters(context);
        if view.screen == Screen::Playing.key() {
            view.cursor = Some(self.cursor);
            view.fill(Region::Tools, context, &|page| self.tools(page));
            view.fill(Region::Enlarged, context, &|page| self.enlarged(page));
        }
        view.fill(Region::Tray, context, &|page| self.purpose.tray(page, &self.table));
    }

    fn counters(&self, context: &Context) -> Vec<Node> {
        let (round, rules, tally) = (&self.table.round, self.table.round.rules(), self.table.round.tally());
        let mut counters = Vec::new();
        let mut add = |key: &str, label: &str, value: u32, text: &dyn Piece, is_urgent: bool, gain: Option<u32>| {
            let markup = Markup::written(context, &|page| {
                put!(page, "<small>$</small><b>$</b>", Key(label), text);
                gain.into_iter().for_each(|gain| put!(page, "<i aria-hidden=true>+$</i>", gain));
            });
            let class = if is_urgent { "urgent" } else { "" };
            let attributes = attributes(context, &[("data-hud", &key), ("data-value", &value), ("class", &class)]);
            counters.push(Node { attributes, markup });
        };
        if context.shows_counters(rules) {
            let found = round.found().len() as u32;
            add("moves", "moves", tally.moves, &tally.moves, false, None);
            add("pairs", sets_label(rules), found, &context.words.join("/", &[&found, &rules.sets]), false, None);
        }
        if context.shows_clock(rules) {
            let left = round.time_left_ms().map(|left| left.div_ceil(1000));
            let seconds = left.unwrap_or(round.clock_ms() / 1000);
            add("time", "time", seconds, &Clock(seconds), left.is_some_and(|left| left <= URGENT_SECONDS), None);
        }
        if let Some(lives) = round.lives_left() {
            add("lives", "lives", lives, &lives, lives <= 1, None);
        }
        if context.shows_counters(rules) && rules.seats == 1 {
            add("score", "score", tally.score, &tally.score, false, self.gain);
        }
        counters
    }

    fn tools(&self, page: &mut Markup) {
        let is_raced = self.purpose.is_raced();
        if page.context.settings.is_on(Switch::Hints) && !is_raced {
            page.button("round", &Action::Hint, icons::HINT, "hint");
        }
        if page.context.bundle.options.settings && !is_raced {
            page.button("round", &Action::Restart, icons::AGAIN, "restart");
        }
        page.button("round", &Action::Pause, icons::PAUSE, "pause");
    }

    pub(super) fn pause_screen(&self, page: &mut Markup) {
        put!(page, "<h1>[paused]</h1>");
        page.button("main", &Action::Resume, icons::PLAY, "resume");
        if page.context.bundle.options.settings {
            if !self.purpose.is_raced() {
                page.button("", &Action::Restart, icons::AGAIN, "restart");
                page.undo_button("");
            }
            page.opener(Screen::Settings, icons::SLIDERS);
        }
        page.button("", &Action::Menu, icons::HOME, "menu");
    }
}

pub(super) fn sets_label(rules: &Rules) -> &'static str {
    if rules.set_size == 3 { "triples" } else { "pairs" }
}
