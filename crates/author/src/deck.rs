//! A deck: sets of faces, with the pictures and sounds that they name.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub title: String,
    pub instructions: String,
    pub credits: Vec<String>,
    pub sets: Vec<Set>,
    /// Ready for a card, by the name that faces use.
    pub media: BTreeMap<String, Medium>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Set {
    /// Two, or three for triples.
    pub faces: Vec<Face>,
    /// Shown after the match.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// Text, a picture, a sound, or a mix. Empty strings stand for what a face does not have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a face: a text, or an object with text, image or audio")]
pub struct Face {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// A key of [`Deck::media`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// A key of [`Deck::media`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audio: Option<String>,
    /// The text alternative of the picture or sound.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub alt: String,
    /// A language tag.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lang: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Medium {
    pub mime: String,
    pub bytes: Vec<u8>,
    pub credit: String,
}

impl Deck {
    /// Stores a picture or sound once, however often it is added, and returns its key: `name`, unless
    /// that is taken or the same bytes already have another.
    pub fn add_medium(&mut self, name: &str, medium: Medium) -> String {
        if let Some((key, _)) = self.media.iter().find(|(_, stored)| **stored == medium) {
            return key.clone();
        }
        let mut key = name.to_owned();
        let mut copy = 1;
        while self.media.contains_key(&key) {
            copy += 1;
            key = format!("{copy}-{name}");
        }
        self.media.insert(key.clone(), medium);
        key
    }

    pub fn drop_unused_media(&mut self) {
        let used: BTreeSet<&String> = self.sets.iter().flat_map(|set| &set.faces).flat_map(Face::media).collect();
        self.media.retain(|key, _| used.contains(key));
    }
}

impl Face {
    pub fn of_text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Whether its card would be blank.
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.image.is_none() && self.audio.is_none()
    }

    /// The keys of its picture and sound.
    pub fn media(&self) -> impl Iterator<Item = &String> {
        self.image.iter().chain(&self.audio)
    }

    /// Its text, or else what its picture or sound is called.
    pub fn label(&self) -> &str {
        [&self.text, &self.alt]
            .into_iter()
            .chain(self.media())
            .find(|label| !label.is_empty())
            .map_or("", |label| label)
    }
}

impl Medium {
    pub fn is_picture(&self) -> bool {
        self.mime.starts_with("image/")
    }
}
