//! What is stored, as versioned JSON. A field that an earlier release does not know needs no new version.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use memory_match_author::encode::fingerprint;
use serde::{Deserialize, Serialize};

use super::State;
use super::library::{Game, Library, Shelf};
use super::provenance::{Provenance, Work};
use super::set_aside::SetAside;
use crate::jobs::BlobId;

#[derive(Debug, Serialize, Deserialize)]
pub struct Saved {
    pub(super) version: u32,
    #[serde(flatten)]
    pub state: State,
    pub(super) language: Option<String>,
    pub(super) address: Option<String>,
    #[serde(default)]
    pub(super) provenance: Provenance,
    #[serde(default, rename = "setAside")]
    pub(super) set_aside: Vec<SetAside>,
    /// The fields above are those of the game in hand, which is all that version 1 had.
    #[serde(default)]
    pub(super) library: Library,
}

impl Saved {
    pub(super) const VERSION: u32 = 1;

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a draft is plain data")
    }

    pub fn decode(text: &str) -> Option<Self> {
        let mut saved = serde_json::from_str(text).ok().filter(|saved: &Self| saved.version == Self::VERSION)?;
        saved.change_each(&Work::migrate);
        if saved.library.current.stamps.is_empty() {
            saved.library.current.stamps.add(&fingerprint([text.as_bytes()]));
        }
        Some(saved)
    }

    fn work(&self) -> Work {
        Work { state: self.state.clone(), provenance: self.provenance.clone() }
    }

    fn change_each(&mut self, change: &dyn Fn(&mut Work)) {
        let mut work = self.work();
        change(&mut work);
        (self.state, self.provenance) = (work.state, work.provenance);
        self.set_aside.iter_mut().for_each(|aside| change(Rc::make_mut(&mut aside.work)));
        for game in &mut self.library.others {
            let set_aside = game.set_aside.iter_mut().map(|aside| &mut aside.work);
            set_aside.chain([&mut game.work]).for_each(|work| change(Rc::make_mut(work)));
        }
    }

    /// All that must be stored with it, and for a picture or a sound its type.
    pub fn blobs(&self) -> BTreeSet<(BlobId, String)> {
        let own = self.work();
        let others = || self.library.others.iter();
        let set_aside = || self.set_aside.iter().chain(others().flat_map(|game| &game.set_aside));
        let works = || set_aside().map(|aside| &*aside.work).chain(others().map(|game| &*game.work)).chain([&own]);
        let assets = works().flat_map(|work| work.state.draft.assets());
        let types = HashMap::<_, _>::from_iter(assets.map(|asset| (&asset.blob, &asset.mime)));
        let with_type = |id: &BlobId| (id.clone(), types.get(id).map(|mime| (*mime).clone()).unwrap_or_default());
        works().flat_map(Work::blobs).map(with_type).collect()
    }

    /// Gives up reading again the files that were not stored with it.
    pub fn forget_files(&mut self, is_stored: &dyn Fn(&str) -> bool) {
        self.change_each(&|work| work.forget_files(is_stored));
    }

    fn take_shelf(&mut self) -> Shelf {
        let (work, Library { current, others, deleted, .. }) =
            (Rc::new(self.work()), std::mem::take(&mut self.library));
        let own = Game { entry: current, work, set_aside: std::mem::take(&mut self.set_aside) };
        Shelf { games: [vec![own], others].concat(), deleted }
    }

    pub(super) fn into_shelf(mut self) -> Shelf {
        self.take_shelf()
    }

    /// Takes in the library of a window that went another way. A game that both have changed is offered beside ours.
    pub fn offer(&mut self, other: Self) {
        let mut shelf = self.take_shelf();
        shelf.merge(other.into_shelf());
        let own = if shelf.games.is_empty() { Game::default() } else { shelf.games.remove(0) };
        let Work { state, provenance } = Rc::unwrap_or_clone(own.work);
        (self.state, self.provenance, self.set_aside) = (state, provenance, own.set_aside);
        self.library = Library { current: own.entry, others: shelf.games, deleted: shelf.deleted, is_backed_up: false };
    }
}
