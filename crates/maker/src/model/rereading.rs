//! Puts a new reading of a source in the place of its rows, and carries over what was done to them by hand.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use memory_match_author::deck::{Face, Set};

use super::provenance::Origin;
use crate::draft::Row;

pub(super) type Placed = (Rc<Row>, Option<Origin>);

pub(super) struct Rereading<'a> {
    pub source: u32,
    /// The rows that it gave before, and after those the [`Outcome::leftovers`] of earlier readings.
    pub old: &'a [Set],
    pub old_count: usize,
    pub new: &'a [Rc<Row>],
    /// False for another sheet, whose rows have nothing to do with the old ones.
    pub is_same_table: bool,
}

pub(super) struct Outcome {
    pub table: Vec<Placed>,
    /// As they were read, the edited rows that the new reading lacks. They stay, and a later one may have them again.
    pub leftovers: Vec<Set>,
    /// Whether some edit had no place in the new rows.
    pub has_lost_edits: bool,
}

const MOST_SIDES: usize = 3;

fn face(set: &Set, side: usize) -> &Face {
    static BLANK: LazyLock<Face> = LazyLock::new(Face::default);
    set.faces.get(side).unwrap_or(&BLANK)
}

/// A side's language is the whole table's, so it makes no row an edited one.
fn is_edited(read: &Set, now: &Set) -> bool {
    let differs = |side| !face(read, side).looks_like(face(now, side)) || face(read, side).alt != face(now, side).alt;
    read.note != now.note || (0..MOST_SIDES).any(differs)
}

impl Rereading<'_> {
    /// An edited row stays, and a deleted one stays away.
    pub fn apply(&self, table: Vec<Placed>) -> Outcome {
        let first = table.iter().position(|placed| self.old_place(placed).is_some()).unwrap_or(table.len());
        let is_untouched = (0..self.old.len()).all(|place| {
            table.get(first + place).is_some_and(|placed| {
                self.old_place(placed) == Some(place) && !is_edited(&self.old[place], &placed.0.set)
            })
        });
        let partners = if is_untouched { vec![None; self.old.len()] } else { self.partners() };
        let mut is_known = vec![false; self.new.len()];
        partners.iter().flatten().for_each(|&place| is_known[place] = true);
        let mut stays = vec![false; self.new.len()];
        table.iter().filter_map(|placed| partners[self.old_place(placed)?]).for_each(|place| stays[place] = true);
        // The rows that the old reading did not have, from here to the next one that is in the table.
        let added_from = |start: usize| {
            let places = (start..self.new.len()).take_while(|&place| !stays[place]).filter(|&place| !is_known[place]);
            places.map(|place| (self.new[place].clone(), Some(Origin { source: self.source, place })))
        };

        let (mut rows, mut leftovers, mut has_lost_edits, count) = (Vec::new(), Vec::new(), false, table.len());
        for (index, placed) in table.into_iter().enumerate() {
            rows.extend((index == first).then(|| added_from(0)).into_iter().flatten());
            match self.old_place(&placed).map(|place| (&self.old[place], partners[place])) {
                None => rows.push(placed),
                Some((old, None)) if is_edited(old, &placed.0.set) => {
                    rows.push((
                        placed.0,
                        Some(Origin { source: self.source, place: self.new.len() + leftovers.len() }),
                    ));
                    leftovers.push(old.clone());
                }
                Some((_, None)) => {}
                Some((old, Some(place))) => {
                    let mut row = self.new[place].clone();
                    if is_edited(old, &placed.0.set) {
                        let mut set = row.set.clone();
                        has_lost_edits |= !carry_edits(old, &placed.0.set, &mut set);
                        row = Rc::new(Row { unit: row.unit.clone(), ..set.into() });
                    }
                    rows.push((row, Some(Origin { source: self.source, place })));
                    rows.extend(added_from(place + 1));
                }
            }
        }
        rows.extend((first == count).then(|| added_from(0)).into_iter().flatten());
        Outcome { table: rows, leftovers, has_lost_edits }
    }

    /// For each side, the language that the new rows are to have, and whether it overrules the one that was read.
    pub fn languages(&self, table: &[Placed]) -> [(String, bool); MOST_SIDES] {
        std::array::from_fn(|side| {
            let given = |placed: &Placed| {
                let (now, read) = (&face(&placed.0.set, side).lang, self.old_place(placed));
                match read.map(|place| &face(&self.old[place], side).lang) {
                    Some(read) => (now != read).then(|| (now.clone(), true)),
                    None => (!now.is_empty()).then(|| (now.clone(), false)),
                }
            };
            table.iter().find_map(given).unwrap_or_default()
        })
    }

    fn old_place(&self, (_, origin): &Placed) -> Option<usize> {
        origin.filter(|origin| origin.source == self.source && origin.place < self.old.len()).map(|origin| origin.place)
    }

    /// For each old row, the new one that is the same line read differently: one with all its cards, or failing that
    /// with any of them. Where another separator or encoding has changed every card, it goes by place.
    fn partners(&self) -> Vec<Option<usize>> {
        let mut with_card: HashMap<&str, Vec<usize>> = HashMap::new();
        for (place, row) in self.new.iter().enumerate() {
            row.set.faces.iter().for_each(|face| with_card.entry(face.label()).or_default().push(place));
        }
        with_card.remove("");
        let is_as_long = self.is_same_table && self.old_count == self.new.len();
        let (mut partners, mut is_taken) = (vec![None; self.old.len()], vec![false; self.new.len()]);
        for wants_all in [true, false] {
            for (place, old) in self.old.iter().enumerate() {
                let alike = old.faces.iter().filter_map(|face| with_card.get(face.label())).flatten().copied();
                let is_leftover = place >= self.old_count;
                let mut candidates = (is_as_long && !is_leftover).then_some(place).into_iter().chain(alike);
                let shares_a_card =
                    |new: &Set| old.faces.iter().any(|it| new.faces.iter().any(|new| new.label() == it.label()));
                let fits = |new: &Set| if wants_all { !is_edited(old, new) } else { shares_a_card(new) };
                if partners[place].is_none() && (self.is_same_table || is_leftover && wants_all) {
                    partners[place] = candidates.find(|&other| !is_taken[other] && fits(&self.new[other].set));
                    partners[place].into_iter().for_each(|other| is_taken[other] = true);
                }
            }
        }
        for (place, partner) in partners.iter_mut().enumerate().take(if is_as_long { self.old_count } else { 0 }) {
            *partner = partner.or((!is_taken[place]).then_some(place));
        }
        partners
    }
}

/// An edit follows its card to whichever side that is on now. Where the card is read from another column, a correction
/// to the old word would be a wrong card, so only what takes an empty place is kept. False if anything was not.
fn carry_edits(old: &Set, now: &Set, new: &mut Set) -> bool {
    let (read, mut is_whole) = (new.clone(), true);
    if old.note != now.note {
        new.note.clone_from(&now.note);
    }
    for side in 0..now.faces.len().max(old.faces.len()).min(MOST_SIDES) {
        let (before, edited) = (face(old, side), face(now, side));
        let has_it = |other: usize| !before.is_empty() && face(&read, other).looks_like(before);
        let has_moved_to = |other: usize| has_it(other) && !face(old, other).looks_like(before);
        let found = has_it(side).then_some(side).or_else(|| (0..MOST_SIDES).find(|&other| has_moved_to(other)));
        // The second copy of a photo has given way to another card, which its caption and its crop are not for.
        if found.is_none()
            && side > 0
            && before.image.is_some()
            && [old, now].iter().all(|set| face(set, 0).looks_like(face(set, side)))
        {
            continue;
        }
        let side = found.unwrap_or(side);
        new.faces.resize(new.faces.len().max(side + 1), Face::default());
        let (target, is_same_card) = (&mut new.faces[side], found.is_some());
        is_whole &= carry(&before.text, &edited.text, &mut target.text, is_same_card)
            & carry(&before.alt, &edited.alt, &mut target.alt, is_same_card)
            & carry(&before.image, &edited.image, &mut target.image, is_same_card)
            & carry(&before.audio, &edited.audio, &mut target.audio, is_same_card);
    }
    is_whole
}

fn carry<T: Clone + Default + PartialEq>(before: &T, edited: &T, target: &mut T, is_same_card: bool) -> bool {
    let takes_an_empty_place = *before == T::default() || *target == T::default();
    if before != edited && (is_same_card || takes_an_empty_place) {
        target.clone_from(edited);
    }
    before == edited || target == edited
}
