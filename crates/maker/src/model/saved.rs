//! What is stored, as versioned JSON. A field that an earlier release does not know needs no new version.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::State;
use super::provenance::{Provenance, Work};
use super::set_aside::{Cause, SetAside};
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
}

impl Saved {
    pub(super) const VERSION: u32 = 1;

    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a draft is plain data")
    }

    pub fn decode(text: &str) -> Option<Self> {
        let mut saved = serde_json::from_str(text).ok().filter(|saved: &Self| saved.version == Self::VERSION)?;
        saved.change_each(&Work::migrate);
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
    }

    /// All that must be stored with it, and for a picture or a sound its type.
    pub fn blobs(&self) -> BTreeSet<(BlobId, String)> {
        let own = self.work();
        let works = || self.set_aside.iter().map(|aside| &*aside.work).chain([&own]);
        let assets = works().flat_map(|work| work.state.draft.assets());
        let types = HashMap::<_, _>::from_iter(assets.map(|asset| (&asset.blob, &asset.mime)));
        let with_type = |id: &BlobId| (id.clone(), types.get(id).map(|mime| (*mime).clone()).unwrap_or_default());
        works().flat_map(Work::blobs).map(with_type).collect()
    }

    /// Gives up reading again the files that were not stored with it.
    pub fn forget_files(&mut self, is_stored: &dyn Fn(&str) -> bool) {
        self.change_each(&|work| work.forget_files(is_stored));
    }

    /// Takes in the draft of a window that went another way, to be offered beside this one.
    pub fn offer(&mut self, other: Self) {
        let theirs = SetAside { cause: Cause::OtherWindow, work: Rc::new(other.work()) };
        for aside in other.set_aside.into_iter().chain([theirs]) {
            let draft = aside.draft();
            let is_known = self.state.draft == *draft || self.set_aside.iter().any(|known| known.draft() == draft);
            if !draft.rows.is_empty() && !is_known {
                self.set_aside.push(aside);
            }
        }
    }
}
