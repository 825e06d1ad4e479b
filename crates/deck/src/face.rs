//! Faces, and the sets that they make.
//!
//! `M` is how a face points to a picture or sound: by a key of [`Deck::media`](crate::Deck::media), or in a built game
//! by its number.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(bound = "M: Default + Deserialize<'de>")]
pub struct Set<M = String> {
    /// Two, or three for triples.
    pub faces: Vec<Face<M>>,
    /// Shown after the match.
    #[serde(default)]
    pub note: String,
}

/// Text, a picture, a sound, or a mix. Empty strings stand for what a face does not have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a face: a text, or an object with text, image or audio")]
#[serde(bound = "M: Default + Deserialize<'de>")]
pub struct Face<M = String> {
    pub text: String,
    pub image: Option<M>,
    pub audio: Option<M>,
    /// The text alternative of the picture or sound.
    pub alt: String,
    /// A language tag.
    pub lang: String,
}

/// All that tells one card from another. Two faces are the same when this is equal.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Appearance<'a, M> {
    pub(crate) text: &'a str,
    pub(crate) image: &'a Option<M>,
    pub(crate) audio: &'a Option<M>,
}

impl<M: PartialEq> Set<M> {
    /// The third card of a set with two faces repeats the first.
    pub fn face(&self, side: usize) -> &Face<M> {
        &self.faces[side % self.faces.len()]
    }

    /// Whether it has three faces, or one face to repeat.
    pub fn makes_a_triple(&self) -> bool {
        self.faces.len() == 3 || self.faces.iter().all(|face| face.looks_like(&self.faces[0]))
    }
}

impl<M: PartialEq> Face<M> {
    pub fn of_text(text: impl Into<String>) -> Self {
        Self { text: text.into(), image: None, audio: None, alt: String::new(), lang: String::new() }
    }

    pub fn appearance(&self) -> Appearance<'_, M> {
        Appearance { text: &self.text, image: &self.image, audio: &self.audio }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.appearance() == other.appearance()
    }

    /// Whether its card would be blank.
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.image.is_none() && self.audio.is_none()
    }

    /// Its picture and its sound.
    pub fn media(&self) -> impl Iterator<Item = &M> {
        self.image.iter().chain(&self.audio)
    }

    /// Its text, or else its text alternative. In a built game every face has one or the other.
    pub fn name(&self) -> &str {
        if self.text.is_empty() { &self.alt } else { &self.text }
    }

    /// Its name, unless that is only what a camera or a program called its file.
    pub fn description(&self) -> Option<&str> {
        Some(self.name()).filter(|name| !self.text.is_empty() || !name.is_empty() && !is_made_up(name))
    }
}

/// Whether a file's name is a serial number or a date, with at most a word for what kind of file it is.
fn is_made_up(name: &str) -> bool {
    const KINDS: &str =
        "img image dsc pic picture photo foto bild scan screenshot whatsapp untitled rec recording audio";
    let count = |is_counted: fn(&u8) -> bool| name.bytes().filter(is_counted).count();
    let (digits, letters) = (count(u8::is_ascii_digit), count(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()));
    let first_word = name.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    digits >= letters.max(4) || digits > 0 && KINDS.split(' ').any(|kind| kind.eq_ignore_ascii_case(first_word))
}

impl Face<String> {
    /// Its name, or else the key of its picture or sound.
    pub fn label(&self) -> &str {
        self.media().next().filter(|_| self.name().is_empty()).map_or(self.name(), String::as_str)
    }
}

impl<M: Serialize> Serialize for Set<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = Fields::of(serializer, "Set", 2)?;
        fields.add("faces", &self.faces, false)?;
        fields.add("note", &self.note, self.note.is_empty())?;
        fields.written.end()
    }
}

impl<M: Serialize> Serialize for Face<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = Fields::of(serializer, "Face", 5)?;
        fields.add("text", &self.text, self.text.is_empty())?;
        fields.add("image", &self.image, self.image.is_none())?;
        fields.add("audio", &self.audio, self.audio.is_none())?;
        fields.add("alt", &self.alt, self.alt.is_empty())?;
        fields.add("lang", &self.lang, self.lang.is_empty())?;
        fields.written.end()
    }
}

/// JSON leaves out what is empty. A positional format cannot.
struct Fields<S: Serializer> {
    written: S::SerializeStruct,
    omits_empty: bool,
}

impl<S: Serializer> Fields<S> {
    fn of(serializer: S, name: &'static str, count: usize) -> Result<Self, S::Error> {
        Ok(Self { omits_empty: serializer.is_human_readable(), written: serializer.serialize_struct(name, count)? })
    }

    fn add(&mut self, key: &'static str, value: &impl Serialize, is_empty: bool) -> Result<(), S::Error> {
        if is_empty && self.omits_empty { Ok(()) } else { self.written.serialize_field(key, value) }
    }
}
