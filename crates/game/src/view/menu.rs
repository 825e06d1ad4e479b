//! The start screen, and the two screens that shape a game before it starts.

use memory_match_engine::Strength;

use super::faces::Drawn;
use super::icons;
use super::markup::Markup;
use crate::action::Action;
use crate::app::App;
use crate::modes::{Mode, Modes};
use crate::setting::Setting;
use crate::words::{Key, Say, append};

const SIZES: [(u32, &str); 3] = [(6, "strength.easy"), (8, "strength.normal"), (10, "strength.hard")];
const COMBINABLE: [Mode; 6] = [Mode::Countdown, Mode::Preview, Mode::Lives, Mode::Triple, Mode::Drag, Mode::Relaxed];

impl App {
    pub(super) fn menu_screen(&self, page: &mut Markup) {
        let bundle = &self.bundle;
        page.raw("<div class=hero>");
        self.fan(page, 0);
        page.put("<h1 dir=auto>$</h1>", &[&self.title()]);
        let instructions =
            bundle.lesson.as_ref().map(|lesson| &lesson.instructions[..]).filter(|text| !text.is_empty());
        page.put("<p dir=auto>$</p></div><div class=actions>", &[&instructions.unwrap_or(self.words.get("tagline"))]);

        if self.can_continue() {
            page.button("main", Action::Continue, icons::PLAY, "continue");
            page.button("", Action::Start, "", "newGame");
        } else {
            page.button("main", Action::Start, icons::PLAY, "play");
        }
        if self.settings.modes() != Modes::default() {
            page.put("<p>$</p>", &[&self.mode_names(self.settings.modes())]);
        }
        if bundle.lesson.is_none() {
            self.size_choice(page);
        }

        page.raw("<nav class=tiles>");
        let destinations = [
            (!bundle.levels.is_empty() && !bundle.options.locked, "journey", icons::MAP),
            (bundle.offers(Mode::Daily) && bundle.lesson.is_none(), "daily", icons::CALENDAR),
            (COMBINABLE.iter().any(|&mode| bundle.offers(mode)), "modes", icons::MODES),
            (bundle.offers(Mode::Versus) || bundle.offers(Mode::Computer), "together", icons::PEOPLE),
            (bundle.lesson.is_none(), "statistics", icons::CHART),
            (true, "settings", icons::SLIDERS),
        ];
        destinations
            .iter()
            .filter(|(offered, ..)| *offered)
            .for_each(|(_, screen, icon)| page.opener("", screen, icon));
        page.raw("</nav>");
        if !self.store.player().is_empty() {
            page.button_for("quiet", Action::Open, &"players", icons::PEOPLE, &self.store.player());
        }
        page.raw("</div>");
    }

    /// Two backs and a pair, as an ornament.
    pub(super) fn fan(&self, page: &mut Markup, symbol: usize) {
        page.raw("<div class=fan aria-hidden=true><i></i><i></i>");
        for mark in ["?", "!"] {
            match (&self.bundle.lesson, self.bundle.art.get(self.settings.get(Setting::Art) as usize)) {
                (None, Some(art)) => page.face("face", Drawn::symbol(art, symbol)),
                _ => page.put("<span class=face><b>$</b></span>", &[&mark]),
            }
        }
        page.raw("</div>");
    }

    fn size_choice(&self, page: &mut Markup) {
        if Setting::Pairs.is_locked(&self.bundle) {
            return;
        }
        page.raw(r#"<div class=sizes><div class=segments role=group aria-label="[setting.pairs]">"#);
        for (pairs, label) in SIZES.into_iter().filter(|(pairs, _)| *pairs <= self.bundle.most_sets().into()) {
            self.choice(page, Setting::Pairs, pairs);
            page.put("$</button>", &[&Key(label)]);
        }
        page.raw("</div>");
        let count = if self.settings.modes().has(Mode::Triple) { "tripleCount" } else { "pairCount" };
        self.stepper(page, Setting::Pairs, &Say(count, &[&self.sets_per_round()]));
        page.raw("</div>");
    }

    pub(super) fn mode_names(&self, modes: Modes) -> String {
        let mut names = String::new();
        modes.listed().for_each(|mode| append(&mut names, " + ", self.words.get(mode.key())));
        names
    }

    pub(super) fn modes_screen(&self, page: &mut Markup) {
        let modes = self.settings.modes();
        page.heading("modes");
        page.raw("<p>[modes.about]</p><div class=options>");
        for mode in COMBINABLE.into_iter().filter(|&mode| self.bundle.offers(mode)) {
            page.open_toggle("option", Action::Mode, &mode.key(), modes.has(mode));
            page.icon(icons::OF_MODES[mode as usize]);
            page.put(
                "<span><b>$</b><small>$</small></span></button>",
                &[&Key(mode.key()), &self.words.name("about.", mode.key())],
            );
        }
        page.raw("</div>");
        if modes.has(Mode::Countdown) {
            self.control(page, Setting::TimeFactor);
        }
        page.button("main", Action::Start, icons::PLAY, "play");
    }

    pub(super) fn together_screen(&self, page: &mut Markup) {
        page.heading("together");
        if self.bundle.offers(Mode::Versus) {
            self.control(page, Setting::Seats);
            for seat in 0..self.settings.get(Setting::Seats) as usize {
                let (field, name) = self.typed_seat_name(seat);
                page.put(
                    r#"<label class=seat data-seat=$><input data-field=$ value="$" maxlength=20 dir=auto"#,
                    &[&(seat + 1), &field, &name],
                );
                let unnamed = Say("player", &[&(seat + 1)]);
                page.put(r#" placeholder="$" aria-label="$"></label>"#, &[&unnamed, &unnamed]);
            }
            self.control(page, Setting::Labels);
            page.button_for("main", Action::StartWith, &Mode::Versus.key(), icons::PEOPLE, &Key("play"));
        }
        if self.bundle.offers(Mode::Computer) {
            self.control(page, Setting::Strength);
            if self.settings.get(Setting::Strength) == Strength::Expert as u32 {
                page.raw("<p>[about.expert]</p>");
            }
            page.button_for("", Action::StartWith, &Mode::Computer.key(), icons::PLAY, &Key("playComputer"));
        }
    }
}
