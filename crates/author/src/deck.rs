//! A deck: sets of faces, with the pictures and sounds that they name.

use std::collections::BTreeMap;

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
#[serde(default)]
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
