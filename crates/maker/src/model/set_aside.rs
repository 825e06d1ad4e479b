//! Drafts that have had to give way. They are stored with the one in hand, so they outlive a reload, as undo does not.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::provenance::Work;
use super::{Effect, Model, Msg};
use crate::draft::Draft;

const MOST_FOR_A_CAUSE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SetAside {
    pub cause: Cause,
    pub(super) work: Rc<Work>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Cause {
    /// Only in what was stored before there was a library.
    NewGame,
    File,
    OtherWindow,
}

impl SetAside {
    pub fn draft(&self) -> &Draft {
        &self.work.state.draft
    }
}

impl Model {
    /// Those that are on offer, by their places. What New game cleared away is offered only on the empty page.
    pub(crate) fn offers(&self) -> impl Iterator<Item = (usize, &SetAside)> {
        let is_offered = |(_, it): &(usize, &SetAside)| it.cause != Cause::NewGame || self.draft().rows.is_empty();
        self.set_aside.iter().enumerate().filter(is_offered)
    }

    /// Puts another draft in the place of this one, and says whether that had any pairs.
    pub(super) fn give_way(&mut self, to: Work, cause: Cause) -> bool {
        let work = self.replace_work(to);
        let has_pairs = work.state.draft.rows.iter().any(|row| !row.is_blank());
        if has_pairs {
            // One that is no more than a file's rows can be had again from that file.
            self.set_aside.retain(|earlier| earlier.cause != cause || !earlier.work.is_as_read());
            let of_its_cause =
                Vec::from_iter((0..self.set_aside.len()).filter(|&it| self.set_aside[it].cause == cause));
            if of_its_cause.len() >= MOST_FOR_A_CAUSE {
                self.set_aside.remove(of_its_cause[0]);
            }
            self.set_aside.push(SetAside { cause, work: Rc::new(work) });
        }
        has_pairs
    }

    /// Its rows go above those there are, and it has its title and its look again.
    pub(super) fn bring_back(&mut self, place: usize) {
        if place >= self.set_aside.len() {
            return;
        }
        self.change(None);
        let mut work = Rc::unwrap_or_clone(self.set_aside.remove(place).work);
        let mut later = self.replace_work(Work::default());
        if later.state.draft.rows.iter().any(|row| !row.is_blank()) || later.state.source.unread {
            later.leave_out(&work.state.draft);
            work.append(later);
        }
        self.replace_work(work);
        self.effects.push(Effect::Focus("pairs-title".into()));
    }

    pub(super) fn discard(&mut self, place: usize) {
        if place < self.set_aside.len() {
            self.change(None);
            self.set_aside.remove(place);
            self.tell(self.strings.get("discarded"), vec![("undo", Msg::Undo)]);
        }
    }
}

impl Work {
    fn is_as_read(&self) -> bool {
        let source = &self.state.source;
        let is_alone = self.provenance.shelved.is_empty() && source.first_row == Some(0);
        is_alone && source.input.text.is_empty() && !source.input.files.is_empty()
    }

    /// Two windows that began with one draft have most of their rows in common.
    fn leave_out(&mut self, other: &Draft) {
        let draft = &mut self.state.draft;
        let content = |draft: &Draft, row: usize| {
            let set = &draft.rows[row].set;
            let media = set.faces.iter().flat_map(|face| face.media()).map(|key| draft.media.get(key));
            (set.clone(), Vec::from_iter(media.map(|asset| asset.map(|asset| asset.blob.clone()))))
        };
        let known = HashSet::<_>::from_iter((0..other.rows.len()).map(|row| content(other, row)));
        let kept = Vec::from_iter((0..draft.rows.len()).filter(|&row| !known.contains(&content(draft, row))));
        let origins = &mut self.provenance.origins;
        *origins = kept.iter().map(|&row| origins.get(row).copied().flatten()).collect();
        *draft = draft.only(&kept);
    }
}
