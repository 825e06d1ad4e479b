//! The author's choices, kept as the changes that a configuration file would hold. Whatever a reopened game brings
//! along, and the maker has no control for, stays as it is.

use std::sync::LazyLock;

use memory_match_author::config::{Config, LESSON_ID};
use memory_match_game::modes::{Mode, Modes};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub static BUILTIN: LazyLock<Config> = LazyLock::new(Config::builtin);

static DEFAULTS: LazyLock<Value> = LazyLock::new(|| {
    let print = BUILTIN.print;
    json!({
        "theme": BUILTIN.theme,
        "language": BUILTIN.language,
        "options": BUILTIN.options,
        "print": { "paper": format!("{:?}", print.paper).to_lowercase(), "backs": print.backs, "key": print.key },
    })
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices(pub Value);

impl Default for Choices {
    fn default() -> Self {
        Self(json!({}))
    }
}

impl Choices {
    /// `path` is a JSON pointer, such as `/options/quiz`.
    pub fn get(&self, path: &str) -> &Value {
        self.0.pointer(path).or_else(|| DEFAULTS.pointer(path)).unwrap_or(&Value::Null)
    }

    pub fn set(&mut self, path: &str, value: Value) {
        *path.split('/').skip(1).fold(&mut self.0, |holder, key| &mut holder[key]) = value;
    }

    /// A choice as the value of its control.
    pub fn text(&self, path: &str) -> String {
        match self.get(path) {
            Value::Null if path == "/options/lookFirst" => (*self.get("/options/locked") != true).to_string(),
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        }
    }

    pub fn set_text(&mut self, path: &str, text: &str) {
        self.set(path, if text.is_empty() { Value::Null } else { text.parse().unwrap_or_else(|_| text.into()) });
    }

    pub fn modes(&self, path: &str) -> Vec<Mode> {
        Vec::deserialize(self.get(path)).unwrap_or_default()
    }

    /// Turns on or off a mode that the game starts with. Those that it excludes go off.
    pub fn play_mode(&mut self, mode: Mode, on: bool) {
        let modes = Modes::of(&self.modes("/options/mode"));
        let modes = if on { modes.with(mode) } else { modes.without(mode) };
        self.set("/options/mode", json!(modes.iter().collect::<Vec<_>>()));
    }

    /// Adds a mode to the game's menu, or takes it out.
    pub fn offer_mode(&mut self, mode: Mode, on: bool) {
        let offered = self.modes("/options/modes");
        let wanted = |other: &Mode| if *other == mode { on } else { offered.contains(other) };
        let offered: Vec<_> = Mode::ALL.into_iter().filter(wanted).collect();
        self.set("/options/modes", if offered.is_empty() { Value::Null } else { json!(offered) });
    }

    /// The game's only language. Empty when it follows the player's.
    pub fn language(&self) -> String {
        if self.get("/ship/languages/1").is_null() { self.text("/ship/languages/0") } else { String::new() }
    }

    pub fn set_language(&mut self, tag: &str) {
        self.set("/ship/languages", if tag.is_empty() { Value::Null } else { json!([tag]) });
    }

    /// Makes the maker's language that of whatever cannot follow a player's, such as paper, unless one has been chosen.
    pub(crate) fn fall_back_on(&mut self, tag: &str) {
        if self.0.get("language").is_none() && self.get("/ship/languages").is_null() && tag != BUILTIN.language {
            self.set("/language", tag.into());
        }
    }

    /// Changes the theme, and takes the author's card back along.
    pub fn set_theme(&mut self, theme: &str) {
        let back = self.back().map(str::to_owned);
        self.set_back(None);
        self.set("/theme", theme.into());
        if back.is_some() {
            self.set_back(back);
        }
    }

    /// The author's picture for the back of the cards, as a `data:` address.
    pub fn back(&self) -> Option<&str> {
        let theme = self.get("/themes").as_array()?.iter().find(|theme| theme["id"] == *self.get("/theme"))?;
        theme["back"].as_str().filter(|back| back.starts_with("data:"))
    }

    pub fn set_back(&mut self, back: Option<String>) {
        if back.is_none() && self.back().is_none() {
            return;
        }
        let id = self.get("/theme").clone();
        let mut themes = self.get("/themes").as_array().cloned().unwrap_or_default();
        let at = themes.iter().position(|theme| theme["id"] == id).unwrap_or_else(|| {
            themes.push(json!({ "id": id }));
            themes.len() - 1
        });
        match back {
            Some(back) => themes[at]["back"] = back.into(),
            None => drop(themes[at].as_object_mut().map(|theme| theme.shift_remove("back"))),
        }
        self.set("/themes", themes.into());
    }

    /// Gives the lesson the id that its later editions will keep, unless it has one. Says whether it did.
    pub(crate) fn keep_lesson_id(&mut self, first_id: impl FnOnce() -> String) -> bool {
        self.lesson_id().is_none().then(|| self.0[LESSON_ID] = first_id().into()).is_some()
    }

    pub(crate) fn lesson_id(&self) -> Option<&str> {
        self.0[LESSON_ID].as_str().filter(|id| !id.is_empty())
    }

    /// The same choices, for another lesson.
    pub(crate) fn without_lesson_id(&self) -> Self {
        let mut choices = self.clone();
        choices.take_text(LESSON_ID);
        choices
    }

    /// Takes out a text that the maker keeps with the deck.
    pub fn take_text(&mut self, key: &str) -> Option<String> {
        self.0.as_object_mut()?.shift_remove(key)?.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
    }
}
