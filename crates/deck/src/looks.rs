//! A deck's cards, numbered so that those which count as the same have one number.

use crate::{Set, card_number, sorted};

/// A look is numbered by the first card that has it.
pub struct Looks {
    /// Three for each set.
    looks: Vec<usize>,
    /// For each look, in order, those that some set holds beside it.
    partners: Vec<Vec<usize>>,
}

/// How the cards of two sets stand to one another.
#[derive(PartialEq)]
pub(crate) enum Relation {
    Apart,
    /// Two sums with one answer: either copy of the answer serves either sum.
    MeetAtOneFace,
    Clash,
}

impl Looks {
    /// Where `texts` has one for a card, that counts in place of the card's own.
    pub(crate) fn of<M: Ord>(sets: &[Set<M>], texts: &[String]) -> Self {
        let cards = sets.len() * 3;
        let appearance = |card: usize| {
            let mut appearance = sets[card / 3].face(card % 3).appearance();
            appearance.text = texts.get(card).filter(|text| !text.is_empty()).map_or(appearance.text, String::as_str);
            (appearance, card)
        };
        let mut looks = vec![0; cards];
        for alike in sorted((0..cards).map(appearance).collect()).chunk_by(|one, other| one.0 == other.0) {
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
        for beside in &mut partners {
            *beside = sorted(std::mem::take(beside));
        }
        Self { looks, partners }
    }

    pub fn set_count(&self) -> usize {
        self.looks.len() / 3
    }

    /// The looks of a set's cards on a board with sets of `size`.
    pub fn of_set(&self, set: usize, size: u8) -> &[usize] {
        &self.looks[card_number(set, 0)..][..size.into()]
    }

    /// Whether some set holds both looks.
    pub fn go_together(&self, first: usize, second: usize) -> bool {
        self.partners[first].binary_search(&second).is_ok()
    }

    /// Whether one of the set's faces also appears in another set.
    pub(crate) fn overlaps(&self, set: usize) -> bool {
        let own = self.of_set(set, 3);
        let copies_of_own = |look: &usize| self.partners[*look].iter().all(|partner| own.contains(partner));
        !own.iter().all(|look| look / 3 == set && copies_of_own(look))
    }

    pub(crate) fn relation(&self, first: usize, second: usize, size: u8) -> Relation {
        let (ours, theirs) = (self.of_set(first, size), self.of_set(second, size));
        let apart = |one: usize, other: usize| one != other && !self.go_together(one, other);
        let meet_at_one_face = |our_side: usize, their_side: usize| {
            let (shared, one, other) = (ours[our_side], ours[1 - our_side], theirs[1 - their_side]);
            shared == theirs[their_side] && !self.go_together(shared, shared) && apart(one, other)
        };
        if ours.iter().all(|&one| theirs.iter().all(|&other| apart(one, other))) {
            Relation::Apart
        } else if size == 2 && (0..4).any(|sides| meet_at_one_face(sides / 2, sides % 2)) {
            Relation::MeetAtOneFace
        } else {
            Relation::Clash
        }
    }

    /// Whether these sets can be played together with no match that strands a card.
    pub fn make_a_board(&self, sets: &[usize], size: u8) -> bool {
        let gets_on_with =
            |set, earlier| self.relation(set, earlier, size) != Relation::Clash || !self.overlaps(earlier);
        let gets_on_with_earlier = |at: usize| sets[..at].iter().all(|&earlier| gets_on_with(sets[at], earlier));
        (0..sets.len()).all(|at| !self.overlaps(sets[at]) || gets_on_with_earlier(at))
    }
}
