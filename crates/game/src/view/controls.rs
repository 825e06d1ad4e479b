//! The controls for settings. All are buttons, so that a gamepad can work every one. A locked setting has none.

use super::{Markup, icons, put};
use crate::context::words::{Piece, only_if};
use crate::context::{Choice, Count, Setting, Switch, phrase};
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
        (0..names.len()).for_each(|place| self.choice(choice, place, &""));
        put!(self, "</div>");
    }

    /// The button for the name at this place among [`Choice::names`]. One that is still closed says what it takes.
    pub fn choice(&mut self, choice: Choice, place: usize, kind: &dyn Piece) {
        let context = self.context;
        let name = choice.names(&context.bundle)[place];
        let wanted = context.stars_wanted_for(choice, name);
        self.open_button("", &Action::Set(Assignment(Setting::Choice(choice), name)));
        put!(
            self,
            " aria-pressed=$ $>",
            context.settings.has_chosen(choice, place),
            only_if(wanted.is_some(), &"disabled")
        );
        match choice {
            Choice::Theme | Choice::Back => {
                put!(self, r#"<i class="swatch of-$" data-theme="$"></i>"#, choice.key(), name)
            }
            Choice::Art => self.front("chip", Front::symbol(&context.bundle.art[place], 0)),
            _ => {}
        }
        match (choice, kind.text(&context.words).as_str()) {
            (Choice::Language, _) => {
                put!(self, r#"<span lang="$">$</span>"#, name, context.bundle.languages[place].name)
            }
            (Choice::Back, "") => put!(self, "<span class=unseen>$</span>", context.words.name("theme.", name)),
            (_, "") => put!(self, "$", context.words.name(&[choice.key(), "."].concat(), name)),
            (_, kind) => put!(self, "$", kind),
        }
        if let Some(stars) = wanted {
            put!(self, r#"<small class=price role=img aria-label="$">"#, phrase::OPENS_AT.with(&[&stars]));
            self.icon(icons::LOCK);
            put!(self, "$<i class=star></i></small>", stars);
        }
        put!(self, "</button>");
    }
}
