//! Which of a deck's cards look the same, and which belong together anywhere in it.

use crate::{Set, sorted};

/// A look is numbered by the first card that has it: `set * 3 + side`.
pub struct Likeness {
    /// Three for each set.
    looks: Vec<usize>,
    /// For each look, those that some set holds beside it.
    partners: Vec<Vec<usize>>,
}

impl Likeness {
    pub fn of<M: Ord>(sets: &[Set<M>]) -> Self {
        let cards = sets.len() * 3;
        let by_appearance = sorted((0..cards).map(|card| (sets[card / 3].face(card % 3).appearance(), card)).collect());
        let mut looks = vec![0; cards];
        for alike in by_appearance.chunk_by(|one, other| one.0 == other.0) {
            alike.iter().for_each(|(_, card)| looks[*card] = alike[0].1);
        }
        let mut partners = vec![Vec::new(); cards];
        for (set, looks) in sets.iter().zip(looks.chunks(3)) {
            let sides = set.faces.len().min(3);
            for side in 0..sides {
                for step in 1..sides {
                    partners[looks[side]].push(looks[(side + step) % sides]);
                }
            }
        }
        Self { looks, partners }
    }

    pub fn set_count(&self) -> usize {
        self.looks.len() / 3
    }

    /// The looks of a set's cards on a board with sets of `size`.
    pub fn of_set(&self, set: usize, size: u8) -> &[usize] {
        &self.looks[set * 3..][..size.into()]
    }

    /// Whether some set holds both looks.
    pub fn go_together(&self, first: usize, second: usize) -> bool {
        let (ours, theirs) = (&self.partners[first], &self.partners[second]);
        if ours.len() < theirs.len() { ours.contains(&second) } else { theirs.contains(&first) }
    }

    /// Whether one of the set's faces also appears in another set.
    pub fn overlaps(&self, set: usize) -> bool {
        let own = self.of_set(set, 3);
        let copies_of_own = |look: &usize| self.partners[*look].iter().all(|partner| own.contains(partner));
        !own.iter().all(|look| look / 3 == set && copies_of_own(look))
    }

    /// Whether two sets can share a board with no right answer refused and no match that strands a card.
    pub fn can_share_board(&self, first: usize, second: usize, size: u8) -> bool {
        let (ours, theirs) = (self.of_set(first, size), self.of_set(second, size));
        let apart = |one: usize, other: usize| one != other && !self.go_together(one, other);
        // Two sums with one answer: either copy of the answer serves either sum.
        let meet_at_one_face = |our_side: usize, their_side: usize| {
            let (shared, one, other) = (ours[our_side], ours[1 - our_side], theirs[1 - their_side]);
            shared == theirs[their_side] && !self.go_together(shared, shared) && apart(one, other)
        };
        ours.iter().all(|&one| theirs.iter().all(|&other| apart(one, other)))
            || size == 2 && (0..4).any(|sides| meet_at_one_face(sides / 2, sides % 2))
    }

    /// Whether every two of these sets can, of those that overlap with any.
    pub fn make_a_board(&self, sets: &[usize], size: u8) -> bool {
        let gets_on_with_earlier = |at: usize| {
            sets[..at].iter().all(|&earlier| self.can_share_board(sets[at], earlier, size) || !self.overlaps(earlier))
        };
        (0..sets.len()).all(|at| !self.overlaps(sets[at]) || gets_on_with_earlier(at))
    }
}
