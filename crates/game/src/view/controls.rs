//! The controls for settings. All are buttons, so that a gamepad can work every one. A locked setting has none.

use super::{Markup, icons, put};
use crate::context::words::Piece;
use crate::context::{Choice, Count, Setting, Switch};
use crate::input::{Action, Assignment};
use crate::table::Front;

impl<'a> Markup<'a> {
    pub fn control(&mut self, setting: Setting) {
        match setting {
            _ if setting.is_locked(&self.context.bundle) => {}
            Setting::Switch(switch) => self.switch(switch),
            Setting::Count(count) => self.count(count),
            Setting::Choice(choice) => self.choices(choice),
            Setting::Modes => {}
        }
    }

    fn label(&self, key: &'a str) -> &'a str {
        let is_teams = key == Count::Seats.key() && self.context.is_for_teams();
        self.context.words.name("setting.", if is_teams { "teams" } else { key })
    }

    fn switch(&mut self, switch: Switch) {
        self.open_toggle("row switch", &Action::Toggle(switch), self.context.settings.is_on(switch));
        put!(self, "<span>$</span></button>", self.label(switch.key()));
    }

    fn count(&mut self, count: Count) {
        let (context, unit) = (self.context, if count == Count::TimeFactor { "×" } else { "" });
        put!(self, "<div class=row><span>$</span>", self.label(count.key()));
        self.stepper(count, &context.words.join("", &[&unit, &context.count(count)]));
        put!(self, "</div>");
    }

    pub fn stepper(&mut self, count: Count, shown: &dyn Piece) {
        put!(self, r#"<div class=stepper role=group aria-label="$">"#, self.label(count.key()));
        self.button("round", &Action::Less(count), icons::MINUS, "less");
        put!(self, "<b>$</b>", shown);
        self.button("round", &Action::More(count), icons::PLUS, "more");
        put!(self, "</div>");
    }

    fn choices(&mut self, choice: Choice) {
        let (context, label) = (self.context, self.label(choice.key()));
        let names = choice.names(&context.bundle);
        if names.len() < 2 {
            return;
        }
        put!(self, r#"<h2>$</h2><div class=choices role=group aria-label="$">"#, label, label);
        for (place, &name) in names.iter().enumerate() {
            let action = Action::Set(Assignment(Setting::Choice(choice), name));
            self.open_toggle("", &action, context.settings.has_chosen(choice, place));
            match choice {
                Choice::Theme => put!(self, r#"<i class=swatch data-theme="$"></i>"#, name),
                Choice::Art => self.front("chip", Front::symbol(&context.bundle.art[place], 0)),
                _ => {}
            }
            if choice == Choice::Language {
                put!(self, r#"<span lang="$">$</span></button>"#, name, context.bundle.languages[place].name);
            } else {
                put!(self, "$</button>", context.words.name(&[choice.key(), "."].concat(), name));
            }
        }
        put!(self, "</div>");
    }
}
