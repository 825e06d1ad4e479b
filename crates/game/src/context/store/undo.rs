//! The way back from starting afresh. It is a record too, so it outlives a reload.

use super::Store;
use crate::records::Records;

/// Begins the name of a record that holds others which were given up together. The name ends with the first of those,
/// so that restarting a round leaves the way back to a whole lesson.
const UNDO: &str = "undo:";
/// A field of a record that holds no work yet, and so is not worth a way back.
pub(crate) const UNTOUCHED: &str = "untouched";

impl Store {
    /// Games that share a save under different rules must not bring back each other's rounds.
    pub fn keep_undo_apart(&mut self, rules: &str) {
        self.undo_prefix = [UNDO, rules, "/"].concat();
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
            self.set(&[&self.undo_prefix, records[0]].concat(), Some(&given_up.to_line()));
        }
        holds_work
    }

    pub fn holds_work(record_text: &str) -> bool {
        !record_text.is_empty() && Records::from_line(record_text).get(UNTOUCHED).is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.all(&self.undo_prefix).is_empty()
    }

    /// Exchanges what was given up last with what took its place, which then goes to the back of the line. So undoing
    /// again and again comes round to each. Gives the name of the first record.
    pub fn undo(&mut self) -> Option<String> {
        let first = self.all(&self.undo_prefix).pop()?.0.to_owned();
        let name = [self.undo_prefix.as_str(), &first].concat();
        let given_up = self.fields(&name).0;
        self.set(&name, None);
        if self.give_up(&Vec::from_iter(given_up.iter().map(|(record, _)| record.as_str()))) {
            let latest = self.records.0.pop()?;
            self.records.0.insert(0, latest);
        }
        given_up.iter().for_each(|(record, text)| self.set(record, Some(text)));
        Some(first)
    }

    /// What took its place has been seen through.
    pub fn forget_undo(&mut self) {
        self.keep_latest(&self.undo_prefix.clone(), 0);
    }
}
