//! A deck: sets of faces, with the pictures and sounds that they name.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Face, Set};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub title: String,
    pub instructions: String,
    pub credits: Vec<String>,
    pub sets: Vec<Set>,
    /// Ready for a card, by the name that faces use.
    pub media: BTreeMap<String, Medium>,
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

impl Medium {
    pub fn is_picture(&self) -> bool {
        self.mime.starts_with("image/")
    }
}
