//! What anyone watching the table knows. Hints and computer players get this and nothing else.

use crate::{Face, Lineup};

/// A card's face, seen in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub slot: usize,
    pub face: Face,
}

/// A round with its secrets left out: it has no way to reach a face that was never shown.
#[derive(Clone, Debug)]
pub struct Shown<'round> {
    pub lineup: &'round Lineup,
    /// Slots whose cards are not matched yet.
    pub in_play: Vec<usize>,
    /// The cards in play that have been seen, each once, the most recent last.
    pub seen: &'round [Sighting],
    /// The cards turned so far in the move under way. They are the last of `seen`.
    pub picked: &'round [Sighting],
    /// Whether the last move turned only cards that had been seen, and missed.
    pub after_pass: bool,
    /// Sets won by the seat whose turn it is, less those of the best other seat.
    pub lead: i32,
}
