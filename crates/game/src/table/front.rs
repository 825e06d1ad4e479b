//! What is on the front of each card.

use memory_match_engine::Random;

use super::Table;
use crate::bundle::{Art, PLAYS_LESSONS};
use crate::context::words::Words;
use crate::context::{Context, LessonCard};

/// Part of what a seed means: changing it would change every board's symbols.
const SYMBOLS_STREAM: u64 = 0x5b << 32;

#[derive(Clone, Copy)]
pub(crate) enum Front<'a> {
    Symbol { art: &'a str, name: &'a str },
    Lesson(LessonCard<'a>),
}

impl<'a> Front<'a> {
    pub fn symbol(art: &'a Art, index: usize) -> Self {
        Self::Symbol { art: &art.id, name: &art.symbols[index % art.symbols.len()] }
    }

    /// The one way to a lesson's card, so that a player without lessons carries nothing that draws one.
    pub fn card(self) -> Option<LessonCard<'a>> {
        match self {
            Self::Lesson(card) if PLAYS_LESSONS => Some(card),
            _ => None,
        }
    }

    /// The page's `data-face`, which is the same in every language.
    pub fn id(self) -> &'a str {
        match self {
            Self::Symbol { name, .. } => name,
            Self::Lesson(_) => self.card().map_or("", |card| card.face.name()),
        }
    }

    pub fn name(self, words: &'a Words) -> &'a str {
        match self {
            Self::Symbol { name, .. } => words.name("symbol.", name),
            Self::Lesson(_) => self.card().map_or("", |card| card.name(words)),
        }
    }

    /// For a screen reader, which is told what the others see.
    pub fn spoken_name(self, context: &'a Context) -> &'a str {
        self.card().and_then(|card| context.stand_in(card)).map_or(self, Self::Lesson).name(&context.words)
    }

    /// Whether it shows nothing that the other card of its match does not.
    pub fn repeats(self, other: Self) -> bool {
        let (Some(ours), Some(theirs)) = (self.card(), other.card()) else { return true };
        let is_its_photo = ours.face.image.is_none() || ours.face.image == theirs.face.image;
        is_its_photo && (ours.face.text.is_empty() || ours.face.text == theirs.face.text)
    }

    /// The page's `data-kind`. Empty for a symbol, a picture, a sound or plain text.
    pub fn kind(self) -> &'a str {
        self.card().and_then(|card| card.typeset()).map_or("", |typeset| typeset.kind)
    }
}

impl Table {
    /// By slot.
    pub fn fronts<'a>(&self, context: &'a Context) -> Vec<Front<'a>> {
        let art = context.art_called(&self.look.art);
        let symbols = Random::stream(self.round.seed(), SYMBOLS_STREAM).order(art.map_or(0, |art| art.symbols.len()));
        let fronts = self.round.cards().iter().map(|card| match art {
            Some(art) => Front::symbol(art, symbols[usize::from(card.set)]),
            None => Front::Lesson(context.card(self.sets[usize::from(card.set)], card.side.into())),
        });
        fronts.collect()
    }
}
