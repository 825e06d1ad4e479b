//! Which of a deck's cards look the same, and which only mean the same.

use crate::looks::Relation;
use crate::{Details, Looks, Set};

pub struct Likeness {
    /// By what the player sees. A board matches cards by this.
    pub shown: Looks,
    /// By what they say, so that `1/2` is `50%` and `Dog` is `dog`.
    pub meant: Looks,
}

impl Likeness {
    pub fn of<M: Ord>(sets: &[Set<M>], details: &Details) -> Self {
        Self { shown: Looks::of(sets, &details.typeset), meant: Looks::of(sets, &details.values) }
    }

    /// Whether two sets can share a board with no right answer refused and no match that strands a card.
    pub fn can_share_board(&self, first: usize, second: usize, size: u8) -> bool {
        let meant = self.meant.relation(first, second, size);
        meant != Relation::Clash && meant == self.shown.relation(first, second, size)
    }
}
