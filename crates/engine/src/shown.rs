//! What anyone watching the table knows. Hints and computer players get this and nothing else.

use crate::lineup::holds;
use crate::{Face, Lineup};

/// A card's face, seen in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub slot: usize,
    pub face: Face,
    /// How many other cards have been shown since. Always 0 when the cards lie face up.
    pub age: usize,
}

/// A round with its secrets left out: it has no way to reach a face that was never shown.
#[derive(Clone, Debug)]
pub struct Shown<'round> {
    pub lineup: &'round Lineup,
    /// The sets found, by their place in the lineup.
    pub found: &'round [u8],
    /// The back of each slot's card: its side where backs tell that, and otherwise 0.
    pub backs: Vec<u8>,
    /// Slots whose cards are not matched yet.
    pub in_play: Vec<usize>,
    /// The cards in play that have been seen, each once, the most recent last.
    pub seen: &'round [Sighting],
    /// The cards turned so far in the move under way. They are the last of `seen`.
    pub picked: &'round [Sighting],
}

impl Shown<'_> {
    /// The next card of a set that the seen cards complete: the one that was seen longest ago.
    pub(crate) fn sure_card(&self) -> Option<usize> {
        let earlier = &self.seen[..self.seen.len() - self.picked.len()];
        let mut faces = Vec::new();
        self.lineup.open_sets(self.found).find_map(|(_, set)| {
            faces.clear();
            faces.extend(self.picked.iter().map(|card| card.face));
            let mut next = None;
            for card in earlier.iter().filter(|card| set.contains(&card.face)) {
                faces.push(card.face);
                if holds(set, &faces) {
                    next = next.or(Some(card.slot));
                } else {
                    faces.pop();
                }
            }
            next.filter(|_| faces.len() == set.len())
        })
    }

    /// The unseen cards that are worth a try: those with a back that the move lacks, if there are any.
    pub(crate) fn guesses(&self) -> Vec<usize> {
        let is_unseen = |&slot: &usize| self.seen.iter().all(|card| card.slot != slot);
        let has_new_back = |&slot: &usize| self.picked.iter().all(|card| self.backs[card.slot] != self.backs[slot]);
        let mut guesses: Vec<usize> = self.in_play.iter().copied().filter(is_unseen).collect();
        if guesses.iter().any(has_new_back) {
            guesses.retain(has_new_back);
        }
        guesses
    }
}
