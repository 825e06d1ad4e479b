//! Records leaving the save and coming into it: export and import, and removal with its way back.

use memory_match_deck::fingerprint;

use super::players::CURRENT;
use super::{FORMAT, Store};
use crate::context::setting::SETTING;
use crate::records::{Records, Unreadable, digits};

/// What has been taken off the device, for as long as the tab is open.
#[derive(Default)]
pub(super) struct Removed {
    records: Records,
    set_aside: Vec<String>,
    player: String,
}

impl Store {
    /// The common record that names this save among those of other devices, from its first export on.
    pub const ORIGIN: &str = "origin";

    pub fn export(&mut self) -> String {
        if self.common(Self::ORIGIN).is_none() {
            let content = u64::from(fingerprint(FORMAT.write(&self.records).as_bytes()));
            self.set_common(Self::ORIGIN, &digits(content ^ self.host.random_seed()));
        }
        FORMAT.write(&self.records)
    }

    /// The records of an export, with its players called as they are here.
    pub fn read_export(&self, text: &str) -> Result<Records, Unreadable> {
        let (mut theirs, _) = FORMAT.read(text)?;
        for (key, _) in &mut theirs.0 {
            if let Some((record, name)) = key.split_once('@')
                && let Some(ours) = self.player_called(name)
            {
                *key = [record, "@", ours].concat();
            }
        }
        Ok(theirs)
    }

    /// Adds another save to this one. Its player takes over only where nobody has played.
    pub fn import(&mut self, mut theirs: Records) {
        let is_unused = self.records.0.iter().all(|(key, _)| key.starts_with(SETTING) || !key.contains('@'));
        let their_player = theirs.text(CURRENT).to_owned();
        [Self::ORIGIN, CURRENT].into_iter().for_each(|record| theirs.remove(record));
        self.join(theirs);
        if is_unused {
            self.switch_to(&their_player);
        }
    }

    /// What is new here counts as older than all that was here, so that Continue still leads where it did.
    fn join(&mut self, theirs: Records) {
        for (key, value) in theirs.0.into_iter().rev() {
            self.device.note_change(&key);
            match self.records.get(&key) {
                Some(ours) => self.records.set(&key, &(self.merge)(&key, ours, &value)),
                None => self.records.0.insert(0, (key, value)),
            }
        }
    }

    /// Removes the current player.
    pub fn remove_player(&mut self) {
        let player = self.player.clone();
        self.remove(&|key| key.split_once('@').is_some_and(|(_, name)| name == player));
        self.switch_to("");
    }

    /// Erases every player's records, and the saves that were set aside.
    pub fn erase(&mut self) {
        self.remove(&|_| true);
        self.removed.set_aside.extend(self.take_those_aside());
        self.list(false);
        self.settle_on(String::new());
    }

    fn remove(&mut self, is_removed: &dyn Fn(&str) -> bool) {
        // A save that could not be read has no records, and must go too.
        self.device.note_change(CURRENT);
        self.removed.player = self.player.clone();
        for (key, value) in self.records.0.clone().iter().filter(|(key, _)| is_removed(key)) {
            let merged = self.removed.records.get(key).map(|earlier| (self.merge)(key, earlier, value));
            self.removed.records.set(key, merged.as_ref().unwrap_or(value));
            self.put(key, None);
        }
    }

    pub fn can_restore(&self) -> bool {
        !self.removed.records.0.is_empty() || !self.removed.set_aside.is_empty()
    }

    /// Brings back all that this tab has removed or erased.
    pub fn restore(&mut self) {
        let Removed { records, mut set_aside, player } = std::mem::take(&mut self.removed);
        self.join(records);
        set_aside.retain(|text| !self.set_aside(Some(text)));
        self.removed.set_aside = set_aside;
        self.switch_to(&player);
    }
}
