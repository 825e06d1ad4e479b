//! Removing a player or erasing all. The records leave the device at once, and the tab keeps them until it is closed.

use super::players::CURRENT;
use super::{FORMAT, Store};

/// Among the removed records, a save that had been set aside. There may be several.
const ASIDE: &str = "aside";

impl Store {
    /// Removes the current player.
    pub fn remove_player(&mut self) {
        let player = self.player.clone();
        self.remove(&|key| key.split_once('@').is_some_and(|(_, name)| name == player));
        self.switch_to("");
    }

    /// Erases every player's records, and the saves that were set aside.
    pub fn erase(&mut self) {
        self.take_those_aside().iter().for_each(|text| self.removed.push(ASIDE, text));
        self.remove(&|_| true);
        self.list(false);
        self.settle_on(String::new());
    }

    fn remove(&mut self, is_removed: &dyn Fn(&str) -> bool) {
        // A save that could not be read has no records, and must go too.
        self.device.note_change(CURRENT);
        for (key, value) in self.records.0.clone().iter().filter(|(key, _)| is_removed(key)) {
            let merged = self.removed.get(key).map(|earlier| (self.merge)(key, earlier, value));
            self.removed.set(key, merged.as_ref().unwrap_or(value));
            self.put(key, None);
        }
        self.removed.set(CURRENT, &self.player);
        self.keep_removed();
    }

    pub fn can_restore(&self) -> bool {
        !self.removed.0.is_empty()
    }

    /// Brings back all that this tab has removed or erased.
    pub fn restore(&mut self) {
        let mut records = std::mem::take(&mut self.removed);
        for (_, text) in records.0.iter().filter(|(key, _)| key == ASIDE) {
            if !self.set_aside(Some(text)) {
                self.removed.push(ASIDE, text);
            }
        }
        let (player, origin) = (records.text(CURRENT).to_owned(), [":", records.text(Self::ORIGIN)].concat());
        records.remove(ASIDE);
        // An export of the erased save may have been imported meanwhile, and counted as another device's.
        for (key, value) in self.records.0.clone() {
            if let Some((record, name)) = key.split_once('@').filter(|_| origin.len() > 1)
                && let Some(record) = record.strip_suffix(&origin)
            {
                records.push(&[record, "@", name].concat(), &value);
                self.put(&key, None);
            }
        }
        self.join(records);
        self.switch_to(&player);
        self.keep_removed();
    }

    fn keep_removed(&self) {
        self.host.store_for_tab(&self.removed_key(), &FORMAT.write(&self.removed));
    }

    pub(super) fn recall_removed(&mut self) {
        if let Some(Ok((records, _))) = self.host.load_for_tab(&self.removed_key()).map(|text| FORMAT.read(&text)) {
            self.removed = records;
        }
    }

    fn removed_key(&self) -> String {
        ["memory-match-removed:", &self.id].concat()
    }
}
