//! The maker's words. Plural rules, numbers and the names of languages are left to the browser.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use serde_json::Value;

use crate::choices::BUILTIN;

macro_rules! languages {
    ($($tag:literal),*) => { [$(($tag, include_str!(concat!("../strings/", $tag, ".json")))),*] };
}

/// Each language's tag and strings, English first. They are the game's languages.
pub const LANGUAGES: [(&str, &str); 12] =
    languages!("en", "es", "fr", "de", "pt", "it", "ru", "tr", "ja", "zh", "hi", "ar");

pub trait Locale {
    /// The CLDR plural category, such as `one` or `few`.
    fn plural(&self, tag: &str, count: usize) -> String;
    fn number(&self, tag: &str, number: f64) -> String;
    /// What speakers of `tag` call `language`.
    fn language_name(&self, tag: &str, language: &str) -> String;
}

pub struct Strings {
    pub tag: &'static str,
    pub right_to_left: bool,
    phrases: Value,
    locale: Rc<dyn Locale>,
    /// Asking the browser is slow, and every view asks the same.
    language_names: RefCell<HashMap<String, String>>,
}

impl Strings {
    /// In the first of the `wanted` languages that the maker has, else in English.
    pub fn new(locale: Rc<dyn Locale>, wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = |wanted: &str| LANGUAGES.into_iter().find(|(tag, _)| wanted.split('-').next() == Some(tag));
        let (tag, json) = wanted.into_iter().find_map(|wanted| known(wanted.as_ref())).unwrap_or(LANGUAGES[0]);
        let right_to_left = BUILTIN.right_to_left(tag);
        let phrases = json.parse().expect("a test holds that the strings are JSON");
        Self { tag, right_to_left, phrases, locale, language_names: RefCell::default() }
    }

    pub fn in_language(&self, tag: &str) -> Self {
        Self::new(self.locale.clone(), [tag])
    }

    pub fn get(&self, key: &str) -> String {
        debug_assert!(self.phrases[key].is_string(), "no string for {key}");
        self.phrases[key].as_str().unwrap_or(key).into()
    }

    /// One of the game's own strings, so that both use the same word.
    pub fn of_game(&self, key: &str) -> String {
        BUILTIN.text(self.tag, key).into()
    }

    /// Fills each `{name}` in one pass, so that a value is never taken for a blank.
    pub fn fill(&self, key: &str, values: &[(&str, &str)]) -> String {
        let phrase = self.get(key);
        let mut parts = phrase.split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            let value = values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value);
            // Isolated, a Latin file name cannot reorder the Arabic sentence around it.
            let (open, close) = if self.right_to_left { ("\u{2068}", "\u{2069}") } else { ("", "") };
            text.extend([open, value, close, rest]);
        }
        text
    }

    /// A phrase with the number `{n}`, in its plural form if it has such forms.
    pub fn count(&self, key: &str, count: usize) -> String {
        let Some(forms) = self.phrases[key].as_object() else {
            return self.get(key).replace("{n}", &count.to_string());
        };
        let form = forms.get(&self.locale.plural(self.tag, count)).unwrap_or(&forms["other"]);
        form.as_str().unwrap_or(key).replace("{n}", &self.locale.number(self.tag, count as f64))
    }

    pub fn size(&self, bytes: usize) -> String {
        let (key, number) = match bytes as f64 / 1e3 {
            kilobytes @ ..999.0 => ("kilobytes", kilobytes.ceil()),
            kilobytes => ("megabytes", (kilobytes / 100.0).round() / 10.0),
        };
        self.get(key).replace("{n}", &self.locale.number(self.tag, number))
    }

    pub fn language_name(&self, language: &str) -> String {
        let ask = || self.locale.language_name(self.tag, language);
        self.language_names.borrow_mut().entry(language.into()).or_insert_with(ask).clone()
    }
}
