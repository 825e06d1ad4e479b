//! The pairs of one edition of a deck, and the ids that they had in earlier editions.

use crate::{PairId, sorted};

pub struct Roster {
    /// In the deck's order.
    ids: Vec<PairId>,
    /// Each id with its place in the deck, in the order of the ids.
    places: Vec<(PairId, usize)>,
    /// The id that a pair had, and the one that it has since it was corrected.
    corrections: Vec<(PairId, PairId)>,
}

impl Roster {
    pub fn new(mut ids: Vec<PairId>) -> Self {
        let mut places = sorted(ids.iter().copied().zip(0..).collect());
        // Of pairs with equal ids, the later ones take the next that are free.
        let mut least = 0;
        for (id, place) in &mut places {
            id.0 = id.0.max(least);
            (ids[*place], least) = (*id, id.0 + 1);
        }
        Self { ids, places, corrections: Vec::new() }
    }

    pub fn pair_count(&self) -> usize {
        self.ids.len()
    }

    pub fn id(&self, place: usize) -> PairId {
        self.ids[place]
    }

    /// Where the pair that has or had this id now stands, unless it has left the deck.
    pub fn place(&self, id: PairId) -> Option<usize> {
        self.exact_place(id).or_else(|| self.exact_place(self.corrections.iter().find(|(was, _)| *was == id)?.1))
    }

    fn exact_place(&self, id: PairId) -> Option<usize> {
        self.places
            .get(self.places.partition_point(|(other, _)| *other < id))
            .filter(|(found, _)| *found == id)
            .map(|it| it.1)
    }

    fn missing_from(&self, other: &Self) -> Vec<PairId> {
        self.ids.iter().copied().filter(|id| other.exact_place(*id).is_none()).collect()
    }

    /// How many pairs the two hold unchanged.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.ids.len() - self.missing_from(other).len()
    }

    /// Takes over from an earlier edition. A pair that has gone lives on in a new one that shares a side with it,
    /// provided that neither has another such partner.
    pub fn follow(&mut self, earlier: &Self) {
        let (gone, new) = (earlier.missing_from(self), self.missing_from(earlier));
        self.corrections = earlier.corrections.clone();
        for &was in &gone {
            let Some(is) = only_partner(was, &new).filter(|&is| only_partner(is, &gone).is_some()) else { continue };
            self.corrections.retain(|(from, _)| *from != was && *from != is);
            self.corrections.iter_mut().filter(|(_, to)| *to == was).for_each(|(_, to)| *to = is);
            self.corrections.push((was, is));
        }
    }

    /// The ids with commas between, then each correction as `was-is`.
    pub fn to_text(&self) -> String {
        let mut text = self.write_places(&Vec::from_iter(0..self.ids.len()));
        for (was, is) in &self.corrections {
            text += &[",", &was.to_text(), "-", &is.to_text()].concat();
        }
        text
    }

    /// Passes over what it cannot read.
    pub fn parse(text: &str) -> Self {
        let (mut ids, mut corrections) = (Vec::new(), Vec::new());
        for item in text.split(',') {
            match item.split_once('-') {
                Some((was, is)) => corrections.extend(PairId::parse(was).zip(PairId::parse(is))),
                None => ids.extend(PairId::parse(item)),
            }
        }
        Self { corrections, ..Self::new(ids) }
    }

    /// Some of the deck's pairs, in a form that a later edition can read.
    pub fn write_places(&self, places: &[usize]) -> String {
        let mut text = String::new();
        for &place in places {
            text += if text.is_empty() { "" } else { "," };
            text += &self.ids[place].to_text();
        }
        text
    }

    /// The inverse of [`Roster::write_places`], without the pairs that have left the deck.
    pub fn read_places(&self, text: &str) -> Vec<usize> {
        text.split(',').filter_map(|id| self.place(PairId::parse(id)?)).collect()
    }
}

fn only_partner(id: PairId, among: &[PairId]) -> Option<PairId> {
    let mut partners = among.iter().copied().filter(|other| other.shares_a_side(id));
    partners.next().filter(|_| partners.next().is_none())
}
