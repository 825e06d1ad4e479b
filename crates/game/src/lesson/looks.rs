//! Which of a lesson's cards look the same, and which belong together anywhere in the deck.

use memory_match_engine::Lineup;

use super::{Face, Lesson};
use crate::records::fingerprint;

/// A look is numbered by the first card that has it: `set * 3 + side`.
pub(crate) struct Looks {
    /// Three for each set.
    of_cards: Vec<usize>,
    /// For each look, those that some set holds beside it.
    partners: Vec<Vec<usize>>,
}

impl Looks {
    pub fn of(lesson: &Lesson) -> Self {
        let cards = lesson.sets.len() * 3;
        let face = |card: usize| lesson.sets[card / 3].face(card % 3);
        // Open addressing keeps a long deck linear without putting `HashMap` into the player.
        let mut table = vec![usize::MAX; cards * 2 + 1];
        let mut of_cards = Vec::new();
        for card in 0..cards {
            let mut place = hash(face(card)) % table.len();
            while table[place] != usize::MAX && !face(table[place]).looks_like(face(card)) {
                place = (place + 1) % table.len();
            }
            table[place] = table[place].min(card);
            of_cards.push(table[place]);
        }
        let mut partners = vec![Vec::new(); cards];
        for (set, looks) in lesson.sets.iter().zip(of_cards.chunks(3)) {
            let sides = set.faces.len();
            for side in 0..sides {
                for step in 1..sides {
                    partners[looks[side]].push(looks[(side + step) % sides]);
                }
            }
        }
        Self { of_cards, partners }
    }

    pub fn set_count(&self) -> usize {
        self.of_cards.len() / 3
    }

    /// The looks of a set's cards on a board with sets of `size`.
    pub fn of_set(&self, set: usize, size: u8) -> &[usize] {
        &self.of_cards[set * 3..][..size.into()]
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

    pub fn lineup(&self, sets: &[u32], size: u8) -> Lineup {
        let mut looks = Vec::new();
        for &set in sets {
            looks.extend_from_slice(self.of_set(set as usize, size));
        }
        Lineup::new(size, &looks)
    }
}

fn hash(face: &Face) -> usize {
    let medium =
        |medium: Option<u32>, spread: u32| medium.map_or(0, |number| number.wrapping_add(1).wrapping_mul(spread));
    (fingerprint(&face.text) ^ medium(face.image, 0x9e37_79b1) ^ medium(face.audio, 0x85eb_ca6b)) as usize
}
