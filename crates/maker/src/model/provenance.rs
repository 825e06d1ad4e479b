//! Which list or files each row came from, so that how they were read can still be changed after the row has been.

use serde::{Deserialize, Serialize};

use super::rereading::Placed;
use super::{Model, Source, State};
use crate::jobs::BlobId;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Provenance {
    /// The sources before [`State::source`], the oldest first.
    pub shelved: Vec<Source>,
    /// By row. Rows past its end, like those with none, were made by hand.
    pub origins: Vec<Option<Origin>>,
    /// The id of the source whose guesses are on screen, where that is not the latest.
    pub shown: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin {
    pub source: u32,
    /// Its place among the rows that the source gave.
    pub place: usize,
}

/// A draft with all that is known of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Work {
    pub state: State,
    pub provenance: Provenance,
}

impl Work {
    /// Version 1 knew only that the last rows followed the source.
    pub fn migrate(&mut self) {
        let State { draft, source } = &mut self.state;
        if source.id != 0 || source.first_row.is_none() && source.input.text.is_empty() {
            return;
        }
        let first = source.first_row.unwrap_or(usize::MAX).min(draft.rows.len());
        source.id = 1;
        source.remember(&draft.rows[first..], Vec::new());
        let origins = (0..source.base.len()).map(|place| Some(Origin { source: 1, place }));
        self.provenance.origins = std::iter::repeat_n(None, first).chain(origins).collect();
    }

    fn sources(&self) -> impl Iterator<Item = &Source> {
        self.provenance.shelved.iter().chain([&self.state.source])
    }

    /// Its pictures and sounds, and the files that it may read again.
    pub fn blobs(&self) -> impl Iterator<Item = &BlobId> {
        let files = self.sources().flat_map(|source| &source.input.files).map(|file| &file.blob);
        self.state.draft.assets().map(|asset| &asset.blob).chain(files)
    }

    /// After a reload, a source whose list could not be stored cannot be read again. Its rows stay.
    pub fn forget_files(&mut self, is_stored: &dyn Fn(&str) -> bool) {
        let Self { state, provenance } = self;
        for source in provenance.shelved.iter_mut().chain([&mut state.source]) {
            let files = &mut source.input.files;
            let count = files.len();
            files.retain(|file| is_stored(&file.blob) || !file.is_no_list());
            let has_lost_all = files.is_empty() && count > 0 && source.input.text.is_empty();
            if has_lost_all || !files.iter().all(|file| is_stored(&file.blob)) {
                provenance.origins.iter_mut().for_each(|origin| *origin = origin.filter(|it| it.source != source.id));
                *source = Source::default();
            }
        }
        provenance.shelved.retain(|source| source.id != 0);
    }

    /// Adds the rows of `later` after these. Its sources stay the latest.
    pub fn append(&mut self, mut later: Self) {
        let offset = self.sources().map(|source| source.id).max().unwrap_or(0);
        let sources = later.provenance.shelved.iter_mut().chain([&mut later.state.source]);
        sources.filter(|source| source.id != 0).for_each(|source| source.id += offset);
        later.provenance.origins.iter_mut().flatten().for_each(|origin| origin.source += offset);

        let (State { draft, source }, provenance) = (&mut self.state, &mut self.provenance);
        later.state.source.first_row.iter_mut().for_each(|row| *row += draft.rows.len());
        let earlier = std::mem::replace(source, later.state.source);
        provenance.shelved.extend((earlier.id != 0).then_some(earlier).into_iter().chain(later.provenance.shelved));
        provenance.origins.resize(draft.rows.len(), None);
        provenance.origins.extend(later.provenance.origins);
        provenance.shown = None;
        let credits = &mut draft.about.credits;
        credits
            .extend(Vec::from_iter(later.state.draft.about.credits.iter().filter(|it| !credits.contains(it)).cloned()));
        draft.append(later.state.draft);
    }
}

impl Model {
    pub(super) fn work(&self) -> Work {
        Work { state: self.state.clone(), provenance: self.provenance.clone() }
    }

    pub(super) fn replace_work(&mut self, work: Work) -> Work {
        Work {
            state: std::mem::replace(&mut self.state, work.state),
            provenance: std::mem::replace(&mut self.provenance, work.provenance),
        }
    }

    /// The oldest first.
    pub(crate) fn sources(&self) -> impl DoubleEndedIterator<Item = &Source> {
        self.provenance.shelved.iter().chain([&self.state.source]).filter(|source| source.id != 0)
    }

    pub(super) fn sources_mut(&mut self) -> impl Iterator<Item = &mut Source> {
        self.provenance.shelved.iter_mut().chain([&mut self.state.source]).filter(|source| source.id != 0)
    }

    /// The one whose guesses are on screen.
    pub(crate) fn shown_source(&self) -> Option<&Source> {
        let chosen = self.sources().find(|source| Some(source.id) == self.provenance.shown);
        chosen.or_else(|| self.sources().next_back())
    }

    /// Makes way for a new source, whose rows will go below those there are.
    pub(super) fn begin_source(&mut self, source: Source) {
        self.shelve();
        let id = self.sources().map(|source| source.id).max().unwrap_or(0) + 1;
        (self.state.source, self.provenance.shown) = (Source { id, ..source }, None);
        let used = Vec::from_iter(self.provenance.origins.iter().flatten().map(|origin| origin.source));
        self.provenance.shelved.retain(|source| source.unread || used.contains(&source.id));
    }

    /// Empties the list's box for another list, unless this one has yet to become rows.
    pub(super) fn seal(&mut self) {
        let source = &mut self.state.source;
        source.first_row = None;
        if source.input.text.is_empty() || !(source.unread || source.failure.is_some() || source.is_given_up) {
            self.shelve();
        }
    }

    fn shelve(&mut self) {
        let source = std::mem::take(&mut self.state.source);
        self.provenance.shelved.extend((source.id != 0).then_some(source));
    }

    pub(super) fn remove_row(&mut self, row: usize) -> Placed {
        self.provenance.origins.resize(self.draft().rows.len(), None);
        (self.state.draft.rows.remove(row), self.provenance.origins.remove(row))
    }

    pub(super) fn insert_row(&mut self, at: usize, (row, origin): Placed) {
        self.provenance.origins.resize(self.draft().rows.len(), None);
        self.provenance.origins.insert(at, origin);
        self.state.draft.rows.insert(at, row);
    }

    pub(super) fn drop_last_blank_rows(&mut self) {
        let rows = &mut self.state.draft.rows;
        while rows.pop_if(|row| row.is_blank()).is_some() {}
        self.provenance.origins.truncate(rows.len());
    }
}
