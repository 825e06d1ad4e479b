//! The interface's strings in one language, and the values that can stand in them.

use std::rc::Rc;

use crate::bundle::Bundle;
use crate::date::{self, two_digits};
use crate::host::Host;
use crate::modes::Modes;
use crate::records::digits;
use crate::rules::tenths;

pub(crate) struct Words {
    host: Rc<dyn Host>,
    pub tag: String,
    pub is_right_to_left: bool,
    strings: Vec<(String, String)>,
}

impl Words {
    /// The first language stands in for one that has yet to arrive.
    pub fn new(host: Rc<dyn Host>, bundle: &Bundle, language: usize) -> Self {
        let language = &bundle.languages[if bundle.languages[language].strings.is_empty() { 0 } else { language }];
        let lines = bundle.keys.split('\n').zip(language.strings.split('\n'));
        let strings = lines.map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
        Self { host, tag: language.tag.clone(), is_right_to_left: language.right_to_left, strings }
    }

    fn find(&self, key: &str) -> Option<&str> {
        self.strings.iter().find(|(name, _)| name == key).map(|(_, text)| text.as_str())
    }

    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.find(key).unwrap_or(key)
    }

    /// The name of a symbol, a theme or the like. A reskin need not translate its own.
    pub fn name<'a>(&'a self, kind: &str, id: &'a str) -> &'a str {
        self.find(&[kind, id].concat()).unwrap_or(id)
    }

    /// A string with `{0}`, `{1}`… filled in.
    fn say(&self, key: &str, values: &[&dyn Piece]) -> String {
        let mut forms = self.get(key).split('\t');
        let mut form = forms.next().unwrap_or_default();
        let mut category = None;
        while let (Some(name), Some(text)) = (forms.next(), forms.next()) {
            let count = values.first().map_or(0.0, |value| value.count());
            if name == category.get_or_insert_with(|| self.host.plural(&self.tag, count)) {
                form = text;
            }
        }
        let mut parts = form.split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            match part.as_bytes() {
                [digit @ b'0'..=b'9', b'}', ..] if let Some(value) = values.get(usize::from(digit - b'0')) => {
                    text += &value.text(self);
                    text += &part[2..];
                }
                _ => text += &["{", part].concat(),
            }
        }
        text
    }

    /// The pieces one after another.
    pub fn join(&self, separator: &str, pieces: &[&dyn Piece]) -> String {
        let mut joined = String::new();
        for piece in pieces {
            append(&mut joined, separator, &piece.text(self));
        }
        joined
    }
}

/// Adds to a list in prose, leaving out what is empty.
pub(crate) fn append(list: &mut String, separator: &str, item: &str) {
    if !list.is_empty() && !item.is_empty() {
        list.push_str(separator);
    }
    list.push_str(item);
}

/// A value that can be written into a string or the page. It is always plain text.
pub(crate) trait Piece {
    fn text(&self, words: &Words) -> String;

    fn count(&self) -> f64 {
        0.0
    }
}

impl Piece for &str {
    fn text(&self, _: &Words) -> String {
        (*self).to_owned()
    }
}

impl Piece for String {
    fn text(&self, _: &Words) -> String {
        self.clone()
    }
}

impl Piece for bool {
    fn text(&self, _: &Words) -> String {
        if *self { "true" } else { "false" }.to_owned()
    }
}

macro_rules! whole_number_pieces {
    ($($number:ty),*) => {$(
        impl Piece for $number {
            fn text(&self, _: &Words) -> String {
                digits(*self as u64)
            }

            fn count(&self) -> f64 {
                *self as f64
            }
        }
    )*};
}
whole_number_pieces!(u8, u32, u64, usize);

/// The string with this key.
pub(crate) struct Key<'a>(pub &'a str);

impl Piece for Key<'_> {
    fn text(&self, words: &Words) -> String {
        words.get(self.0).to_owned()
    }
}

/// A [`Phrase`](super::phrase::Phrase) with its values.
pub(crate) struct Say<'a> {
    pub(super) key: &'a str,
    pub(super) values: &'a [&'a dyn Piece],
}

impl Piece for Say<'_> {
    fn text(&self, words: &Words) -> String {
        words.say(self.key, self.values)
    }
}

/// The piece where the condition holds, and otherwise nothing.
pub(crate) fn only_if(condition: bool, piece: &dyn Piece) -> &dyn Piece {
    if condition { piece } else { &"" }
}

impl Piece for &dyn Piece {
    fn text(&self, words: &Words) -> String {
        (**self).text(words)
    }

    fn count(&self) -> f64 {
        (**self).count()
    }
}

/// The modes' names, with `+` between.
impl Piece for Modes {
    fn text(&self, words: &Words) -> String {
        Vec::from_iter(self.listed().map(|mode| words.get(mode.key()))).join(" + ")
    }
}

/// A size in tenths, written as the language writes decimals.
#[derive(Clone, Copy)]
pub(crate) struct Tenths(pub u64);

impl Tenths {
    pub fn of(value: f64) -> Self {
        Self(tenths(value))
    }
}

impl Piece for Tenths {
    fn text(&self, words: &Words) -> String {
        words.host.decimal(&words.tag, self.count())
    }

    fn count(&self) -> f64 {
        self.0 as f64 / 10.0
    }
}

/// Seconds, as `m:ss`.
pub(crate) struct Clock(pub u32);

impl Piece for Clock {
    fn text(&self, _: &Words) -> String {
        [&digits((self.0 / 60).into()), ":", &two_digits((self.0 % 60).into())].concat()
    }
}

/// Days since 1970, as `2026-01-31`.
pub(crate) struct Date(pub u64);

impl Piece for Date {
    fn text(&self, _: &Words) -> String {
        date::in_figures(self.0)
    }
}
