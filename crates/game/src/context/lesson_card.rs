//! One face of a lesson, as it is drawn and as it is said.

use memory_match_deck::card_number;

use super::Context;
use super::words::{Key, Words};
use crate::bundle::{Face, Set};
use crate::typeset::{COLOUR, Typeset};

#[derive(Clone, Copy)]
pub(crate) struct LessonCard<'a> {
    pub face: &'a Face,
    typeset: &'a str,
    pub pair: usize,
    pub side: usize,
}

impl<'a> LessonCard<'a> {
    pub fn at(sets: &'a [Set], typeset: &'a [String], pair: usize, side: usize) -> Self {
        let typeset = typeset.get(card_number(pair, side)).map_or("", String::as_str);
        Self { face: sets[pair].face(side), typeset, pair, side }
    }

    pub fn typeset(self) -> Option<Typeset<'a>> {
        Typeset::parse(self.typeset)
    }

    pub fn is_only_heard(self) -> bool {
        self.face.text.is_empty() && self.face.image.is_none()
    }

    pub fn looks_like(self, other: Self) -> bool {
        self.face.looks_like(other.face) && self.typeset == other.typeset
    }

    /// For a screen reader.
    pub fn name(self, words: &'a Words) -> &'a str {
        match self.typeset() {
            Some(typeset) if typeset.kind == COLOUR => words.name("colour.", typeset.words),
            Some(typeset) => typeset.words,
            None => self.face.name(),
        }
    }
}

impl Context {
    pub fn card(&self, pair: usize, side: usize) -> LessonCard<'_> {
        LessonCard::at(self.bundle.sets(), &self.typeset, pair, side)
    }

    /// One side of a lesson's pair, where it cannot be shown. A file's name would tell nobody anything.
    pub fn face_in_words(&self, pair: usize, side: usize) -> String {
        let card = self.card(pair, side);
        let kind = if card.face.image.is_some() { "picture" } else { "setting.sound" };
        match card.face.description() {
            Some(_) => card.name(&self.words).to_owned(),
            None => self.words.join(" ", &[&Key(kind), &(pair + 1)]),
        }
    }
}
