//! This build of a lesson, and how it knows the saves of its earlier builds.

use std::cell::Cell;

use memory_match_deck::{Likeness, PairId, Roster, fingerprint};
use memory_match_engine::{Lineup, Rules};

use super::hand_in::Handing;
use crate::address::Address;
use crate::bundle::Packed;
use crate::context::words::Piece;
use crate::context::{Context, Store, phrase};
use crate::event::Launch;
use crate::host::Host;
use crate::records::Records;

/// The record, common to all players, of the edition that used a save last.
pub(super) const EDITION: &str = "edition";
pub(super) const RUN: &str = "run:";
pub(super) const BOARD: &str = "board:";
pub(super) const TRY: &str = "try:";

pub(super) struct Edition {
    pub likeness: Likeness,
    pub roster: Roster,
    pub units: Vec<Unit>,
    /// The place of the unit that Play starts.
    pub chosen_unit: Cell<Option<usize>>,
    /// What its records are named after: a locked lesson's rules, so that it takes up nothing that began under others.
    pub rules: String,
    pub challenge_record: String,
    pub lesson_id: String,
    /// None in a class, whose teacher has the answers already and whose save is no other lesson's.
    pub handing: Option<Handing>,
    /// A fingerprint, or zero for none.
    title: u64,
}

pub(super) struct Unit {
    pub name: String,
    /// Places in the deck. Never empty.
    pub pairs: Vec<usize>,
}

impl Unit {
    /// A bare number, as a column of weeks has, would look like a count.
    pub fn label(&self, context: &Context) -> String {
        let is_a_number = self.name.bytes().all(|byte| byte.is_ascii_digit());
        if is_a_number { phrase::UNIT.with(&[&self.name]).text(&context.words) } else { self.name.clone() }
    }
}

/// The unit that an address names, by its name or else by its number.
fn addressed(units: &[Unit], address: &Address) -> Option<usize> {
    let wanted = address.get("unit")?;
    // A browser escapes each byte of a letter by itself.
    let is_named = |unit: &Unit| unit.name == wanted || unit.name.bytes().map(char::from).eq(wanted.chars());
    let numbered = || (wanted.parse::<u64>().ok()? as usize).checked_sub(1).filter(|&place| place < units.len());
    units.iter().position(is_named).or_else(numbered)
}

pub(super) fn roster(Packed { bundle, media, .. }: &Packed) -> Roster {
    let content = |number: &u32| *media.get(*number as usize).unwrap_or(number);
    Roster::new(bundle.sets().iter().map(|set| PairId::of(set, &content)).collect())
}

/// Which cards look alike on a board of these sets, unless they make none.
pub(super) fn line_up(likeness: &Likeness, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
    let (shown, size) = (&likeness.shown, rules.set_size);
    if sets.iter().any(|&set| set >= shown.set_count()) || !shown.make_a_board(sets, size) {
        return None;
    }
    let mut looks = Vec::new();
    sets.iter().for_each(|&set| looks.extend_from_slice(shown.of_set(set, size)));
    Some(Lineup::new(size, &looks))
}

impl Edition {
    pub fn of(packed: &Packed, launch: &Launch, handing: Option<Handing>) -> Self {
        let Packed { bundle, lesson_id, details, .. } = packed;
        let mut units = Vec::new();
        // A course platform records one score, which is the whole deck's.
        for name in details.units.names().into_iter().filter(|_| launch.progress.is_none()) {
            let pairs = details.units.sets(name);
            if pairs.len() < bundle.sets().len() {
                units.push(Unit { name: name.to_owned(), pairs });
            }
        }
        let rules = if bundle.options.locked { bundle.options.changed_rules().to_line() } else { String::new() };
        Self {
            likeness: Likeness::of(bundle.sets(), details),
            roster: roster(packed),
            handing,
            chosen_unit: Cell::new(addressed(&units, &Address::parse(&launch.fragment))),
            units,
            challenge_record: [BOARD, "challenge:", &rules].concat(),
            rules,
            lesson_id: lesson_id.clone(),
            title: if bundle.title.is_empty() { 0 } else { fingerprint(bundle.title.as_bytes()).into() },
        }
    }

    pub fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        line_up(&self.likeness, rules, sets)
    }

    /// The id of the save on this device that is most like this edition, unless it has one of its own.
    pub fn earlier_save(&self, own_id: &str, device: &dyn Host) -> Option<String> {
        let (mut likest, mut most) = (None, 0);
        if !Store::exists(device, own_id) {
            Store::listed(device, EDITION, &mut |id, record| {
                let shared = self.kinship(record, false);
                if shared > most {
                    (likest, most) = (Some(id.to_owned()), shared);
                }
            });
        }
        likest
    }

    /// How many pairs it shares with the edition in a record, or zero if that is of another lesson. A name alone
    /// proves nothing, since many lists are called "Week 1", and a draft may be refilled with other words.
    pub fn kinship(&self, record: &str, is_in_its_place: bool) -> usize {
        let fields = Records::from_line(record);
        let theirs = Roster::parse(fields.text("pairs"));
        let (shared, sizes) = (self.roster.shared_with(&theirs), (self.roster.pair_count(), theirs.pair_count()));
        let has_its_title = fields.number("title") == self.title && (self.title != 0 || shared > 1);
        let is_same_lesson = if is_in_its_place || has_its_title || fields.text("id") == self.lesson_id {
            shared * 2 >= sizes.0.min(sizes.1)
        } else {
            // A term's game grows from its first list, whatever that was called.
            shared * 5 >= if self.units.is_empty() { sizes.0.max(sizes.1) } else { sizes.1 } * 4
        };
        if is_same_lesson { shared } else { 0 }
    }

    /// Learns which of its pairs are corrections of those that a save speaks of.
    pub fn follow(&mut self, store: &Store) {
        let earlier = Records::from_line(store.common(EDITION).unwrap_or_default());
        self.roster.follow(&Roster::parse(earlier.text("pairs")));
    }

    pub fn is_known_to(&self, store: &Store) -> bool {
        store.common(EDITION).is_some()
    }

    /// Lets the next edition find the save.
    pub fn note_in(&self, store: &mut Store) {
        let mut fields = Records::default();
        fields.push("id", &self.lesson_id);
        fields.push_number("title", self.title);
        fields.push("pairs", &self.roster.to_text());
        store.set_common(EDITION, &fields.to_line());
        store.list(self.handing.is_some());
    }
}
