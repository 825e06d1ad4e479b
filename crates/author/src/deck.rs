//! A deck as it is read and written, in which faces name their pictures and sounds.

pub use memory_match_deck::{Deck, Medium, Units};

pub type Face = memory_match_deck::Face<String>;
pub type Set = memory_match_deck::Set<String>;
