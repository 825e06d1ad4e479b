//! Export and import.

use memory_match_deck::fingerprint;

use super::backup::ROUNDS_LEFT;
use super::players::CURRENT;
use super::{FORMAT, Store};
use crate::context::setting::SETTING;
use crate::records::{Records, Unreadable, digits};

impl Store {
    /// The common record that names this save among those of other devices, from its first export on.
    pub const ORIGIN: &str = "origin";

    pub fn export(&mut self) -> String {
        self.put_off_backup();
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
        [Self::ORIGIN, CURRENT, ROUNDS_LEFT].into_iter().for_each(|record| theirs.remove(record));
        self.join(theirs);
        if is_unused {
            self.switch_to(&their_player);
        }
    }

    /// What is new here counts as older than all that was here, so that Continue still leads where it did.
    pub(super) fn join(&mut self, theirs: Records) {
        for (key, value) in theirs.0.into_iter().rev() {
            self.device.note_change(&key);
            match self.records.get(&key) {
                Some(ours) => self.records.set(&key, &(self.merge)(&key, ours, &value)),
                None => self.records.0.insert(0, (key, value)),
            }
        }
    }
}
