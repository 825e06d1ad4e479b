//! Which of a deck's cards look the same, and which only mean the same.

use crate::looks::Relation;
use crate::{Details, Looks, Set};

pub struct Likeness {
    /// By what the player sees. A board matches cards by this.
    pub shown: Looks,
    /// By what they say, so that `1/2` is `50%` and `Dog` is `dog`.
    pub meant: Looks,
    /// For each set, whether another says one of its faces in a different way.
    has_equals: Vec<bool>,
}

impl Likeness {
    pub fn of<M: Ord>(sets: &[Set<M>], details: &Details) -> Self {
        let has_equals = details.values.chunks(3).map(|values| values.iter().any(|it| !it.is_empty())).collect();
        Self { shown: Looks::of(sets, &details.typeset), meant: Looks::of(sets, &details.values), has_equals }
    }

    /// Whether it matters which sets this one is dealt with.
    pub fn overlaps(&self, set: usize) -> bool {
        self.has_equals.get(set) == Some(&true) || self.meant.overlaps(set)
    }

    /// Whether two sets can share a board with no right answer refused and no match that strands a card.
    pub fn can_share_board(&self, first: usize, second: usize, size: u8) -> bool {
        let meant = self.meant.relation(first, second, size);
        meant != Relation::Clash && meant == self.shown.relation(first, second, size)
    }
}
