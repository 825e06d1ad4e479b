//! What is on the front of each card.

use memory_match_engine::Random;

use super::Table;
use crate::bundle::{Art, Face};
use crate::context::Context;
use crate::context::words::Words;

/// Part of what a seed means: changing it would change every board's symbols.
const SYMBOLS_STREAM: u64 = 0x5b << 32;

#[derive(Clone, Copy)]
pub(crate) enum Front<'a> {
    Symbol { art: &'a str, name: &'a str },
    Face(&'a Face),
}

impl<'a> Front<'a> {
    pub fn symbol(art: &'a Art, index: usize) -> Self {
        Self::Symbol { art: &art.id, name: &art.symbols[index % art.symbols.len()] }
    }

    /// The page's `data-face`, which is the same in every language.
    pub fn id(self) -> &'a str {
        match self {
            Self::Symbol { name, .. } => name,
            Self::Face(face) => face.name(),
        }
    }

    pub fn name(self, words: &'a Words) -> &'a str {
        match self {
            Self::Symbol { name, .. } => words.name("symbol.", name),
            Self::Face(face) => face.name(),
        }
    }
}

impl Table {
    /// By slot.
    pub fn fronts<'a>(&self, context: &'a Context) -> Vec<Front<'a>> {
        let art = context.art();
        let symbols = Random::stream(self.round.seed(), SYMBOLS_STREAM).order(art.map_or(0, |art| art.symbols.len()));
        let fronts = self.round.cards().iter().map(|card| match art {
            Some(art) => Front::symbol(art, symbols[usize::from(card.set)]),
            None => Front::Face(context.bundle.sets()[self.sets[usize::from(card.set)]].face(card.side.into())),
        });
        fronts.collect()
    }
}
