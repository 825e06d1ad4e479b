//! The way back from starting afresh. It is a record too, so it outlives a reload.

use super::Store;
use crate::records::Records;

/// The records that were given up last, by their names.
pub(super) const UNDO: &str = "undo:";
/// A field of a record that holds no work yet, and so is not worth a way back.
pub(crate) const UNTOUCHED: &str = "untouched";

impl Store {
    /// Games that share a save under different rules must not bring back each other's rounds.
    pub fn keep_undo_apart(&mut self, rules: &str) {
        self.undo_record = [UNDO, rules].concat();
    }

    /// Takes these records out of the save. True if they held work, which [`Store::undo`] now brings back.
    pub fn give_up(&mut self, records: &[&str]) -> bool {
        let (mut given_up, mut holds_work) = (Records::default(), false);
        for record in records {
            let text = self.get(record).unwrap_or_default();
            holds_work |= Self::holds_work(text);
            given_up.push(record, text);
            self.set(record, None);
        }
        if holds_work {
            self.set(&self.undo_record.clone(), Some(&given_up.to_line()));
        }
        holds_work
    }

    pub fn holds_work(record_text: &str) -> bool {
        !record_text.is_empty() && Records::from_line(record_text).get(UNTOUCHED).is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.get(&self.undo_record).is_some()
    }

    /// Exchanges what was given up with what took its place, so that it can be undone in turn. Gives the name of the
    /// first record.
    pub fn undo(&mut self) -> Option<String> {
        let given_up = self.fields(&self.undo_record).0;
        self.forget_undo();
        self.give_up(&Vec::from_iter(given_up.iter().map(|(record, _)| record.as_str())));
        given_up.iter().for_each(|(record, text)| self.set(record, Some(text)));
        given_up.into_iter().next().map(|(record, _)| record)
    }

    /// What took its place has been seen through.
    pub fn forget_undo(&mut self) {
        self.set(&self.undo_record.clone(), None);
    }
}
