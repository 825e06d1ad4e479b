//! The whole deck, each unit and revision are each played on a track of their own, so none takes another's place.

use std::ops::Deref;
use std::rc::Rc;

use memory_match_deck::{PairId, fingerprint};

use super::edition::{BOARD, Edition, RUN, TRY};
use crate::context::{Context, Store};
use crate::records::digits;

/// In the name of a record, between the rules and the track.
const MARK: &str = "#";
const REVISION: &str = "revision";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Whole,
    /// By its place in [`Edition::units`].
    Unit(usize),
    Revision,
}

pub(super) struct Track {
    pub edition: Rc<Edition>,
    pub scope: Scope,
    /// The records of its run, of that run's round in play, and of each go at its quiz.
    pub run_record: String,
    pub board_record: String,
    pub try_prefix: String,
}

impl Track {
    pub fn new(edition: &Rc<Edition>, scope: Scope, store: &Store) -> Rc<Self> {
        let name = match scope {
            Scope::Whole => edition.rules.clone(),
            Scope::Unit(unit) => [&edition.rules, MARK, &unit_key(edition, unit, store)].concat(),
            Scope::Revision => [&edition.rules, MARK, REVISION].concat(),
        };
        Rc::new(Self {
            edition: edition.clone(),
            scope,
            run_record: [RUN, &name].concat(),
            board_record: [BOARD, &name].concat(),
            try_prefix: [TRY, &name, ":"].concat(),
        })
    }

    /// The one that Play starts.
    pub fn chosen(edition: &Rc<Edition>, store: &Store) -> Rc<Self> {
        Self::new(edition, edition.chosen_unit.get().map_or(Scope::Whole, Scope::Unit), store)
    }

    pub fn all(edition: &Rc<Edition>, store: &Store) -> Vec<Rc<Self>> {
        let mut tracks = vec![Self::new(edition, Scope::Whole, store), Self::new(edition, Scope::Revision, store)];
        (0..edition.units.len()).for_each(|unit| tracks.push(Self::new(edition, Scope::Unit(unit), store)));
        tracks
    }

    pub fn keeps(&self, record: &str) -> bool {
        record == self.run_record || record == self.board_record
    }

    /// The places in the deck of its pairs. A revision's are those that were due when its run began.
    pub fn pairs(&self) -> Vec<usize> {
        match self.scope {
            Scope::Whole => Vec::from_iter(0..self.roster.pair_count()),
            Scope::Unit(unit) => self.units[unit].pairs.clone(),
            Scope::Revision => Vec::new(),
        }
    }

    /// Empty for the whole deck.
    pub fn name(&self, context: &Context) -> String {
        match self.scope {
            Scope::Whole => String::new(),
            Scope::Unit(unit) => self.units[unit].label(context),
            Scope::Revision => context.words.get("revise").to_owned(),
        }
    }

    /// Makes way for a new run or a repeat of the quiz, with a way back.
    pub fn give_up_run(&self, context: &mut Context) {
        context.give_up(&[&self.run_record, &self.board_record]);
    }
}

impl Deref for Track {
    type Target = Edition;

    fn deref(&self) -> &Edition {
        &self.edition
    }
}

/// A mark of the unit's name, a dot, and the id of its first pair, as they were when it was first played. So it is still
/// known after it has been renamed, or has lost that pair.
fn unit_key(edition: &Edition, unit: usize, store: &Store) -> String {
    let mark = |unit: usize| digits(fingerprint(edition.units[unit].name.as_bytes()).into());
    let (own_mark, pairs, mut renamed) = (mark(unit), &edition.units[unit].pairs, None);
    for kind in [RUN, TRY] {
        for (rest, _) in store.all(&[kind, &edition.rules, MARK].concat()) {
            let key = rest.split(':').next().unwrap_or(rest);
            let Some((name, pair)) = key.split_once('.') else { continue };
            if name == own_mark {
                return key.to_owned();
            }
            let is_ours =
                PairId::parse(pair).and_then(|id| edition.roster.place(id)).is_some_and(|it| pairs.contains(&it));
            if is_ours && (0..edition.units.len()).all(|other| mark(other) != name) {
                renamed = Some(key);
            }
        }
    }
    renamed.map_or_else(|| [&own_mark, ".", &edition.roster.id(pairs[0]).to_text()].concat(), str::to_owned)
}
