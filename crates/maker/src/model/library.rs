//! The games that are kept beside the one in hand, and how two copies of a library become one.

use std::collections::BTreeMap;
use std::rc::Rc;

use memory_match_author::class::Wanted;
use serde::{Deserialize, Serialize};

use super::Class;
use super::provenance::Work;
use super::set_aside::{Cause, SetAside};
use crate::draft::Draft;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Library {
    /// Of the game in hand.
    pub current: Entry,
    /// The one that was open last, first.
    pub others: Vec<Game>,
    /// How far each deleted game had come, so that another window's older copy does not bring it back.
    pub(super) deleted: BTreeMap<String, Stamps>,
    /// Whether no game has changed since the latest backup.
    #[serde(rename = "isBackedUp")]
    pub(super) is_backed_up: bool,
}

/// What a game has that undo does not touch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    pub key: String,
    pub(super) stamps: Stamps,
    pub results: Wanted,
    /// The lessons that a class server has made of it, the latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub classes: Vec<Class>,
}

/// How many changes each visit to the page has made. A copy with no more from any visit is an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamps(BTreeMap<String, u64>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    #[serde(flatten)]
    pub entry: Entry,
    pub(super) work: Rc<Work>,
    #[serde(default, rename = "setAside")]
    pub(super) set_aside: Vec<SetAside>,
}

impl Stamps {
    pub fn add(&mut self, visit: &str) {
        *self.0.entry(visit.into()).or_default() += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn covers(&self, other: &Self) -> bool {
        other.0.iter().all(|(visit, count)| self.0.get(visit).is_some_and(|own| own >= count))
    }

    fn join(&mut self, other: &Self) {
        for (visit, &count) in &other.0 {
            let own = self.0.entry(visit.clone()).or_default();
            *own = count.max(*own);
        }
    }
}

impl Game {
    pub fn draft(&self) -> &Draft {
        &self.work.state.draft
    }

    pub fn is_empty(&self) -> bool {
        let has_list = !self.work.state.source.input.text.trim().is_empty();
        self.draft().pair_count() == 0
            && !has_list
            && self.entry.results.codes.is_empty()
            && self.entry.classes.is_empty()
            && self.set_aside.is_empty()
    }

    fn take_results(&mut self, other: &Entry) {
        let is_new = |class: &&Class| self.entry.classes.iter().all(|known| known.given != class.given);
        let new_classes = Vec::from_iter(other.classes.iter().filter(is_new).cloned());
        self.entry.classes.extend(new_classes);
        let (own, other) = (&mut self.entry.results, &other.results);
        own.codes.extend(Vec::from_iter(other.codes.iter().filter(|code| !own.codes.contains(code)).cloned()));
        if own.names.len() < other.names.len() {
            own.names.clone_from(&other.names);
        }
    }

    /// Takes in another window's copy. Where both have changed it, theirs is offered beside ours.
    fn merge(&mut self, theirs: Self) {
        let (our_stamps, their_stamps) = (&self.entry.stamps, &theirs.entry.stamps);
        match (our_stamps.covers(their_stamps), their_stamps.covers(our_stamps)) {
            (true, false) => return,
            (false, true) => return *self = theirs,
            // An earlier release makes changes without counting them.
            _ => {}
        }
        self.entry.stamps.join(&theirs.entry.stamps);
        self.take_results(&theirs.entry);
        for aside in theirs.set_aside.into_iter().chain([SetAside { cause: Cause::OtherWindow, work: theirs.work }]) {
            let draft = aside.draft();
            let is_known = self.draft() == draft || self.set_aside.iter().any(|known| known.draft() == draft);
            if !draft.rows.is_empty() && !is_known {
                self.set_aside.push(aside);
            }
        }
    }
}

/// A library with the game in hand among its games, as the first.
pub(super) struct Shelf {
    pub games: Vec<Game>,
    pub deleted: BTreeMap<String, Stamps>,
}

impl Shelf {
    /// Takes in what another window has stored.
    pub fn merge(&mut self, theirs: Self) {
        for game in theirs.games {
            match self.games.iter_mut().find(|ours| ours.entry.key == game.entry.key) {
                Some(ours) => ours.merge(game),
                None if game.is_empty() => {}
                None => self.games.push(game),
            }
        }
        theirs.deleted.iter().for_each(|(key, stamps)| self.deleted.entry(key.clone()).or_default().join(stamps));
        self.games.retain(|game| self.deleted.get(&game.entry.key).is_none_or(|last| !last.covers(&game.entry.stamps)));
    }

    /// Adds a backup's games beside ours, and gives how many were new. One that we have unchanged brings only its results.
    pub fn restore(&mut self, backup: Self, new_entry: &mut dyn FnMut() -> Entry) -> usize {
        let before = self.games.len();
        for game in backup.games.into_iter().filter(|game| !game.is_empty()) {
            match self.games.iter_mut().find(|ours| ours.draft() == game.draft()) {
                Some(ours) => {
                    ours.take_results(&game.entry);
                    ours.entry.stamps.join(&new_entry().stamps);
                }
                None => {
                    let entry = Entry { results: game.entry.results, classes: game.entry.classes, ..new_entry() };
                    self.games.push(Game { entry, ..game });
                }
            }
        }
        self.games.len() - before
    }
}
