//! The deck's own format: versioned JSON, with pictures and sounds inside it or beside it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::deck::{Deck, Medium, Set};
use crate::media::data_address;

pub const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Written<S> {
    pub version: u64,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub instructions: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub credits: Vec<String>,
    pub sets: S,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub media: BTreeMap<String, WrittenMedium>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct WrittenMedium {
    /// A `data:` address, or in a built game the element that holds one. Empty for a file beside the deck.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub data: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub credit: String,
}

/// The deck with its pictures and sounds inside.
pub fn write(deck: &Deck) -> String {
    let written = written(deck, |_, medium| data_address(medium));
    serde_json::to_string_pretty(&written).expect("a deck holds only plain data") + "\n"
}

pub(crate) fn written(deck: &Deck, data: impl Fn(&str, &Medium) -> String) -> Written<&[Set]> {
    let medium = |key: &str, medium: &Medium| WrittenMedium { data: data(key, medium), credit: medium.credit.clone() };
    Written {
        version: VERSION,
        title: deck.title.clone(),
        instructions: deck.instructions.clone(),
        credits: deck.credits.clone(),
        sets: &deck.sets,
        media: deck.media.iter().map(|(key, stored)| (key.clone(), medium(key, stored))).collect(),
    }
}
