//! The keys in the game's address: `game.html#seed=7&pairs=6`.

use crate::records::Records;

#[derive(Clone, Debug, Default)]
pub struct Address(Records);

impl Address {
    /// Reads a fragment, with or without its `#`. Whatever is not `key=value` is ignored.
    pub fn parse(fragment: &str) -> Self {
        Self(Records::from_line(fragment.strip_prefix('#').unwrap_or(fragment)))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)
    }

    pub fn seed(&self) -> Option<u64> {
        self.get("seed")?.parse().ok()
    }

    /// Lets a choice in the menu take over from the address.
    pub(crate) fn forget(&mut self, key: &str) {
        self.0.remove(key);
    }
}
