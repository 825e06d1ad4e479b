//! The interface's strings.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::mistake::{Mistake, unknown};
use super::{Settings, builtin};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Language {
    /// The language's name for itself.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    #[schemars(!default)]
    pub direction: Direction,
    /// By key. The game fills in what stands in braces, such as `{0}`.
    #[serde(default)]
    #[schemars(!default)]
    pub strings: BTreeMap<String, Phrase>,
}

/// Left to right, or right to left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Ltr,
    Rtl,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Phrase {
    Plain(String),
    /// The forms for a number, by their Unicode plural categories. `other` serves for any that is missing.
    Plural {
        zero: Option<String>,
        one: Option<String>,
        two: Option<String>,
        few: Option<String>,
        many: Option<String>,
        other: String,
    },
}

/// Keys that name an author's own symbols, sets of symbols, themes and worlds, and so need no built-in string.
const NAMING: [&str; 4] = ["symbol.", "art.", "theme.", "world."];

impl Phrase {
    /// The phrase or, of a plural, its general form.
    pub fn text(&self) -> &str {
        let (Self::Plain(text) | Self::Plural { other: text, .. }) = self;
        text
    }

    /// The plural categories that have a form of their own.
    pub fn forms(&self) -> Vec<(&'static str, &str)> {
        let Self::Plural { zero, one, two, few, many, other } = self else { return Vec::new() };
        [("zero", zero), ("one", one), ("two", two), ("few", few), ("many", many)]
            .into_iter()
            .filter_map(|(category, form)| Some((category, form.as_deref().filter(|form| form != other)?)))
            .collect()
    }

    fn placeholders(&self) -> BTreeSet<&str> {
        let texts = self.forms().into_iter().map(|(_, form)| form).chain([self.text()]);
        texts.flat_map(|text| text.split('{').skip(1)).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
    }
}

impl Settings {
    /// A string in a language. `pt-BR` falls back on `pt`, and every language on English.
    pub fn phrase(&self, tag: &str, key: &str) -> Option<&Phrase> {
        let base = tag.split('-').next().unwrap_or(tag);
        [tag, base, "en"].into_iter().find_map(|tag| self.languages.get(tag)?.strings.get(key))
    }

    /// The text of [`Settings::phrase`] or, if there is none, the key: `star` for `symbol.star`.
    pub fn text<'a>(&'a self, tag: &str, key: &'a str) -> &'a str {
        let bare = || NAMING.iter().find_map(|prefix| key.strip_prefix(prefix)).unwrap_or(key);
        self.phrase(tag, key).map_or_else(bare, Phrase::text)
    }

    /// Whether the language, or the one that it is a regional form of, is written right to left.
    pub fn right_to_left(&self, tag: &str) -> bool {
        let tags = [tag, tag.split('-').next().unwrap_or(tag)];
        tags.into_iter().filter_map(|tag| self.languages.get(tag)).any(|language| language.direction == Direction::Rtl)
    }
}

/// Tags that no browser would send, keys that the game never shows, and placeholders that it would not fill in.
pub(super) fn mistakes(settings: &Settings) -> Vec<Mistake> {
    let Some(english) = builtin::files()["languages"]["en"]["strings"].as_object() else { return Vec::new() };
    let mut mistakes = Vec::new();
    for (tag, language) in &settings.languages {
        if !is_tag(tag) {
            mistakes.push(Mistake::new(format!("languages.{tag}"), "expected a language tag, such as `nl` or `pt-BR`"));
        }
        let unchanged = &builtin::files()["languages"][tag]["strings"];
        for (key, phrase) in &language.strings {
            let path = || format!("languages.{tag}.strings.{key}");
            let Some(original) = english.get(key) else {
                if !NAMING.iter().any(|prefix| key.starts_with(prefix)) {
                    mistakes.push(Mistake::new(path(), unknown("key", key, english.keys())));
                }
                continue;
            };
            let known = |name: &&str| [original, &unchanged[key]].iter().any(|text| fills(text, name));
            if let Some(name) = phrase.placeholders().iter().find(|name| !known(name)) {
                mistakes.push(Mistake::new(path(), format!("the game has no {{{name}}} here; English has {original}")));
            }
        }
    }
    mistakes
}

fn fills(phrase: &serde_json::Value, placeholder: &str) -> bool {
    phrase.to_string().contains(&format!("{{{placeholder}}}"))
}

/// The part of BCP 47 that browsers' `Intl` accepts without an error: a language, then a script and a region if any.
fn is_tag(tag: &str) -> bool {
    let letters = |part: &str, length| part.len() == length && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let region = |part: &str| letters(part, 2) || part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit());
    let mut parts = tag.split('-').peekable();
    let language =
        parts.next().is_some_and(|part| (letters(part, 2) || letters(part, 3)) && part == part.to_lowercase());
    parts.next_if(|script| letters(script, 4));
    parts.next_if(|part| region(part));
    language && parts.next().is_none()
}
