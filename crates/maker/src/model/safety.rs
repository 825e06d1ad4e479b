//! A browser may delete a library that goes unused. It is asked not to, and unless it agrees a backup is offered.

use super::{Effect, Model};

#[derive(Default)]
pub(super) struct Safety {
    pub is_persistent: bool,
    /// From an earlier visit, or handed out, or with results. A list that was pasted a moment ago needs no warning.
    pub has_work_to_lose: bool,
    /// Nothing has changed since a backup was begun.
    pub is_packing_latest: bool,
    /// This and the next are of this visit.
    pub is_declined: bool,
    has_asked: bool,
}

impl Model {
    pub(super) fn has_work(&self) -> bool {
        !self.draft().rows.is_empty() || !self.library.others.is_empty()
    }

    /// Not before there is something to keep, since Firefox puts the question to the user.
    pub(super) fn ask_to_persist(&mut self) {
        if self.stored && self.has_work() && !self.safety.is_persistent && !self.safety.has_asked {
            self.safety.has_asked = true;
            self.effects.push(Effect::AskToPersist);
        }
    }

    pub(super) fn outdate_backup(&mut self) {
        (self.library.is_backed_up, self.safety.is_packing_latest) = (false, false);
    }

    pub(super) fn note_backup(&mut self) {
        let holds_all = self.safety.is_packing_latest;
        self.keep_library();
        self.library.is_backed_up = holds_all;
    }

    pub(crate) fn offers_backup(&self) -> bool {
        let Safety { is_persistent, has_work_to_lose, is_declined, .. } = self.safety;
        let is_at_risk = self.stored && self.has_work() && !is_persistent && !self.library.is_backed_up;
        is_at_risk && has_work_to_lose && !is_declined
    }
}
