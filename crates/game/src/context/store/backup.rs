//! A browser may delete a save that goes unused. Once there is progress to lose, it is asked not to, and unless it
//! agrees the player is offered a backup now and then.

use super::Store;
use crate::records::digits;

/// The common record of how many more rounds may be finished before a backup is due.
pub(super) const ROUNDS_LEFT: &str = "backup";
const AT_FIRST: u64 = 3;
const AFTERWARDS: u64 = 30;

impl Store {
    pub fn count_round(&mut self) {
        if !self.is_on_device() {
            return;
        }
        let before = self.common(ROUNDS_LEFT).map(|_| self.records.number(ROUNDS_LEFT));
        // Not at every round, since Firefox puts the question to the player.
        if matches!(before, None | Some(1)) {
            self.host.ask_to_persist();
        }
        self.set_common(ROUNDS_LEFT, &digits(before.unwrap_or(AT_FIRST).saturating_sub(1)));
    }

    pub fn is_backup_due(&self) -> bool {
        self.is_on_device() && self.common(ROUNDS_LEFT) == Some("0")
    }

    pub fn put_off_backup(&mut self) {
        self.set_common(ROUNDS_LEFT, &digits(AFTERWARDS));
    }
}
