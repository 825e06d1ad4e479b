//! The choices that stay closed until the player has the stars for them.

use super::{Choice, Context};
use crate::skin::Prize;

/// The stars that a choice takes, if it is among `prizes`.
pub(super) fn price(prizes: &[Prize], choice: Choice, name: &str) -> Option<u32> {
    let is_it = |prize: &&Prize| cfg!(feature = "arcade") && prize.setting == choice.key() && prize.name == name;
    prizes.iter().find(is_it).map(|prize| prize.stars)
}

impl Context {
    /// The stars that a choice takes, while the player has fewer.
    pub fn stars_wanted_for(&self, choice: Choice, name: &str) -> Option<u32> {
        price(&self.closed, choice, name)
    }

    pub fn open_prizes(&mut self, stars: u32) {
        let closed = self.skin.prizes.iter().filter(|prize| prize.stars > stars);
        if closed.clone().count() != self.closed.len() {
            self.closed = closed.cloned().collect();
            self.reread_settings();
        }
    }
}
