//! Buttons, and the other small parts of a screen.

use super::{Markup, icons, put};
use crate::context::phrase;
use crate::context::words::{Key, Piece};
use crate::input::{Action, Screen};

impl Markup<'_> {
    /// `path` is one of [`icons`], or empty for none.
    pub fn icon(&mut self, path: &str) {
        if !path.is_empty() {
            put!(self, r#"<svg class=icon viewBox="0 0 24 24" aria-hidden=true><path d="$"/></svg>"#, path);
        }
    }

    /// A button labelled by the string `label`. The class `main` marks the one that takes focus, and
    /// `round` one that shows only its icon.
    pub fn button(&mut self, class: &str, action: &Action, icon: &str, label: &str) {
        self.button_saying(class, action, icon, &Key(label));
    }

    pub fn button_saying(&mut self, class: &str, action: &Action, icon: &str, label: &dyn Piece) {
        self.open_button(class, action);
        if class.starts_with("round") {
            put!(self, r#" title="$""#, label);
        }
        put!(self, ">");
        self.icon(icon);
        put!(self, "<span>$</span></button>", label);
    }

    /// A button that opens a screen.
    pub fn opener(&mut self, screen: Screen, icon: &str) {
        self.button("", &Action::Open(screen), icon, screen.key());
    }

    /// The start of a button's tag, left open for more attributes.
    pub fn open_button(&mut self, class: &str, action: &Action) {
        put!(self, r#"<button class="$" data-action=$ data-value="$""#, class, action.key(), action.value());
    }

    /// The opening tag of a button that is on or off.
    pub fn open_toggle(&mut self, class: &str, action: &Action, is_on: bool) {
        self.open_button(class, action);
        put!(self, " aria-pressed=$>", is_on);
    }

    /// A text field labelled by the string `label`. Enter presses the button that follows it.
    pub fn field(&mut self, name: &str, label: &str, value: &str) {
        put!(self, "<label class=field><span>$</span>", Key(label));
        put!(self, r#"<input data-field=$ value="$" dir=auto autocomplete=off></label>"#, name, value);
    }

    /// The top of a screen that can be left by Back.
    pub fn heading(&mut self, screen: Screen) {
        put!(self, "<header>");
        self.button("round back", &Action::Back, icons::LEFT, "back");
        put!(self, "<h1>$</h1></header>", Key(screen.key()));
    }

    pub fn stars(&mut self, earned: u8) {
        put!(self, r#"<span class=stars role=img aria-label="$">"#, phrase::STARS.with(&[&earned]));
        for star in 0..3 {
            put!(self, "<i$></i>", if star < earned { " class=on" } else { "" });
        }
        put!(self, "</span>");
    }

    /// One figure in a `<dl class=figures>`.
    pub fn figure(&mut self, label: &str, value: &dyn Piece) {
        put!(self, "<div><dt>$<dd>$</div>", Key(label), value);
    }

    pub fn paragraph(&mut self, text: &dyn Piece) {
        put!(self, "<p>$</p>", text);
    }

    pub fn paragraph_if_any(&mut self, text: &str) {
        if !text.is_empty() {
            self.paragraph(&text);
        }
    }

    /// The way back to the game that was given up last, if there is one.
    pub fn undo_button(&mut self, class: &str) {
        if self.context.store.can_undo() {
            self.button(class, &Action::Undo, icons::LEFT, "previousGame");
        }
    }
}
