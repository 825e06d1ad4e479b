//! The controls for settings. All are buttons, so that a gamepad can work every one.

use super::icons;
use super::markup::Markup;
use crate::action::Action;
use crate::app::App;
use crate::setting::Setting;
use crate::words::Piece;

impl Markup<'_> {
    /// A button that opens a screen. The screen's name is also the key of its title.
    pub fn opener(&mut self, class: &str, screen: &str, icon: &str) {
        self.button_for(class, Action::Open, &screen, icon, &self.words.get(screen));
    }

    pub fn field(&mut self, name: &str, label: &dyn Piece, value: &dyn Piece) {
        self.put(
            r#"<label class=field><span>$</span><input data-field=$ value="$" dir=auto autocomplete=off></label>"#,
            &[label, &name, value],
        );
    }
}

impl App {
    /// A switch, a stepper or a row of choices, whichever suits. Nothing for a locked setting.
    pub(super) fn control(&self, page: &mut Markup, setting: Setting) {
        let (key, choices) = (setting.key(), setting.choices(&self.bundle));
        let label = self.words.name("setting.", key);
        if setting.is_locked(&self.bundle) {
            return;
        }
        if choices.len() > 1 {
            page.put(r#"<h2>$</h2><div class=choices role=group aria-label="$">"#, &[&label, &label]);
            for (index, choice) in choices.iter().enumerate() {
                self.choice(page, setting, index as u32);
                self.choice_label(page, setting, index, choice);
            }
            page.raw("</div>");
        } else if setting.range(&self.bundle).0 > 0 {
            page.put("<div class=row><span>$</span>", &[&label]);
            let unit = if setting == Setting::TimeFactor { "×" } else { "" };
            self.stepper(page, setting, &self.words.join("", &[&unit, &self.shown_value(setting)]));
            page.raw("</div>");
        } else if choices.is_empty() && !matches!(setting, Setting::Art | Setting::Theme) {
            page.open_toggle("row switch", Action::Toggle, &key, self.settings.is_on(setting));
            page.put("<span>$</span></button>", &[&label]);
        }
    }

    /// The opening tag of a button that gives a setting one value.
    pub(super) fn choice(&self, page: &mut Markup, setting: Setting, value: u32) {
        let assignment = [setting.key(), "=", &setting.format(&self.bundle, value)].concat();
        page.open_toggle("", Action::Set, &assignment, self.shown_value(setting) == value);
    }

    fn choice_label(&self, page: &mut Markup, setting: Setting, index: usize, choice: &str) {
        match setting {
            Setting::Language => {
                return page.put(r#"<span lang="$">$</span></button>"#, &[&choice, &self.bundle.languages[index].name]);
            }
            Setting::Theme => page.put(r#"<i class=swatch data-theme="$"></i>"#, &[&choice]),
            Setting::Art => page.face("chip", super::faces::Drawn::symbol(&self.bundle.art[index], 0)),
            _ => {}
        }
        page.put("$</button>", &[&self.words.name(&[setting.key(), "."].concat(), choice)]);
    }

    pub(super) fn stepper(&self, page: &mut Markup, setting: Setting, shown: &dyn Piece) {
        page.put(r#"<div class=stepper role=group aria-label="$">"#, &[&self.words.name("setting.", setting.key())]);
        page.button_for("round", Action::Less, &setting.key(), icons::MINUS, &self.words.get("less"));
        page.put("<b>$</b>", &[shown]);
        page.button_for("round", Action::More, &setting.key(), icons::PLUS, &self.words.get("more"));
        page.raw("</div>");
    }
}
