//! Builds the page's markup. Templates are the program's own; everything put into one is escaped,
//! so users' text stays text.

use crate::action::Action;
use crate::words::{Piece, Words};

pub(crate) struct Markup<'a> {
    pub words: &'a Words,
    pub html: String,
}

impl<'a> Markup<'a> {
    pub fn new(words: &'a Words) -> Self {
        Self { words, html: String::new() }
    }

    /// Writes a template, with the string `key` for each `[key]` and the next value for each `$`.
    pub fn put(&mut self, template: &'static str, values: &[&dyn Piece]) {
        let mut values = values.iter();
        let mut rest = template;
        while let Some(at) = rest.bytes().position(|byte| byte == b'$' || byte == b'[') {
            let (before, marked) = rest.split_at(at);
            self.html.push_str(before);
            if let Some((key, after)) = marked.strip_prefix('[').and_then(|key| key.split_once(']')) {
                self.text(self.words.get(key));
                rest = after;
            } else {
                self.text(&values.next().map(|value| value.text(self.words)).unwrap_or_default());
                rest = &marked[1..];
            }
        }
        self.html.push_str(rest);
    }

    /// A template with no values.
    pub fn raw(&mut self, template: &'static str) {
        self.put(template, &[]);
    }

    fn text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '&' => self.html.push_str("&amp;"),
                '<' => self.html.push_str("&lt;"),
                '>' => self.html.push_str("&gt;"),
                '"' => self.html.push_str("&quot;"),
                _ => self.html.push(letter),
            }
        }
    }

    /// `path` is one of [`icons`](super::icons), or empty for none.
    pub fn icon(&mut self, path: &str) {
        if !path.is_empty() {
            self.put(r#"<svg class=icon viewBox="0 0 24 24" aria-hidden=true><path d="$"/></svg>"#, &[&path]);
        }
    }

    /// A button labelled by the string `label`. The class `main` marks the one that takes focus, and
    /// `round` one that shows only its icon.
    pub fn button(&mut self, class: &str, action: Action, icon: &str, label: &str) {
        self.button_for(class, action, &"", icon, &self.words.get(label));
    }

    pub fn button_for(&mut self, class: &str, action: Action, value: &dyn Piece, icon: &str, label: &dyn Piece) {
        self.open_button(class, action, value);
        self.put(if class.starts_with("round") { r#" title="$">"# } else { ">" }, &[label]);
        self.icon(icon);
        self.put("<span>$</span></button>", &[label]);
    }

    /// The start of a button's tag, left open for more attributes.
    pub fn open_button(&mut self, class: &str, action: Action, value: &dyn Piece) {
        self.put(r#"<button class="$" data-action=$ data-value="$""#, &[&class, &action.key(), value]);
    }

    /// The opening tag of a button that is on or off.
    pub fn open_toggle(&mut self, class: &str, action: Action, value: &dyn Piece, is_on: bool) {
        self.open_button(class, action, value);
        self.put(" aria-pressed=$>", &[&is_on]);
    }

    /// The top of a screen that opens over another.
    pub fn heading(&mut self, title: &str) {
        self.raw("<header>");
        self.button("round back", Action::Back, super::icons::LEFT, "back");
        self.put("<h1>$</h1></header>", &[&self.words.get(title)]);
    }

    pub fn stars(&mut self, earned: u64) {
        self.put(r#"<span class=stars role=img aria-label="$">"#, &[&self.words.say("stars", &[&earned])]);
        for star in 0..3 {
            self.raw(if star < earned { "<i class=on></i>" } else { "<i></i>" });
        }
        self.raw("</span>");
    }

    /// One figure in a `<dl class=figures>`.
    pub fn figure(&mut self, label: &str, value: &dyn Piece) {
        self.put("<div><dt>$<dd>$</div>", &[&self.words.get(label), value]);
    }
}
