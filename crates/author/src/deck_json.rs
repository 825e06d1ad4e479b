//! The deck's own format: versioned JSON, with pictures and sounds inside it or beside it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::deck::{Deck, Medium, Set, Units};
use crate::media::data_address;
use crate::notation::{GUARD, has_marks, verbatim};

/// Version 1 shows every text as it stands. Version 2 has formulas, readings, colours and units.
pub const VERSION: u64 = 2;
/// The key under which a face has its text as it was written, when `text` is how that reads.
pub const AS_WRITTEN: &str = "written";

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

#[derive(Serialize)]
pub(crate) struct WrittenSet {
    #[serde(flatten)]
    set: Set,
    #[serde(skip_serializing_if = "String::is_empty")]
    unit: String,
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
    write_with_units(deck, &Units::default())
}

pub fn write_with_units(deck: &Deck, units: &Units) -> String {
    let written = written(deck, units, |_, medium| data_address(medium));
    serde_json::to_string_pretty(&written).expect("a deck holds only plain data") + "\n"
}

pub(crate) fn written(deck: &Deck, units: &Units, data: impl Fn(&str, &Medium) -> String) -> Written<Vec<WrittenSet>> {
    let medium = |key: &str, medium: &Medium| WrittenMedium { data: data(key, medium), credit: medium.credit.clone() };
    let version = if units.is_empty() { version_for(&deck.sets) } else { VERSION };
    let mut sets = deck.sets.clone();
    if version == 1 {
        sets.iter_mut().flat_map(texts_mut).for_each(|text| text.retain(|letter| letter != GUARD));
    }
    Written {
        version,
        title: deck.title.clone(),
        instructions: deck.instructions.clone(),
        credits: deck.credits.clone(),
        sets: sets.into_iter().zip(0..).map(|(set, place)| WrittenSet { set, unit: units.of(place).into() }).collect(),
        media: deck.media.iter().map(|(key, stored)| (key.clone(), medium(key, stored))).collect(),
    }
}

/// The earliest version that can hold these sets, so that earlier releases open all that they can show.
pub fn version_for(sets: &[Set]) -> u64 {
    if texts(sets).any(|text| has_marks(text)) { VERSION } else { 1 }
}

/// Makes a set of an earlier `version` show what it showed then. Says whether that took a change.
pub fn upgrade(set: &mut Set, version: u64) -> bool {
    let marked = texts_mut(set).filter(|text| version < 2 && has_marks(text));
    marked.map(|text| *text = verbatim(text)).count() > 0
}

fn texts(sets: &[Set]) -> impl Iterator<Item = &String> {
    sets.iter().flat_map(|set| set.faces.iter().map(|face| &face.text).chain([&set.note]))
}

fn texts_mut(set: &mut Set) -> impl Iterator<Item = &mut String> {
    set.faces.iter_mut().map(|face| &mut face.text).chain([&mut set.note])
}
