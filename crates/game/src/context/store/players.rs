//! The players who share a save, and which of them is playing in this tab.

use super::Store;
use super::device::storage_key;
use crate::context::setting::SETTING;
use crate::host::Host;

/// Who was chosen last, in any tab.
pub(super) const CURRENT: &str = "current";
/// A record with nothing in it, which each player with a name has.
const PLAYER: &str = "player";

impl Store {
    pub fn player(&self) -> &str {
        &self.player
    }

    /// Every player's name, the empty one first.
    pub fn players(&self) -> Vec<&str> {
        let mut names = vec![""];
        for (key, _) in &self.records.0 {
            names.extend(key.strip_prefix("player@").filter(|name| !name.is_empty()));
        }
        names
    }

    /// The player who has this name, with capitals or without.
    pub fn player_called(&self, name: &str) -> Option<&str> {
        let (players, folded) = (self.players(), self.host.lower_case(name));
        let exact = players.iter().find(|player| **player == name);
        exact.or_else(|| players.iter().find(|player| self.host.lower_case(player) == folded)).copied()
    }

    /// Whether another tab has renamed or removed the player.
    pub fn has_lost_its_player(&self) -> bool {
        !self.player.is_empty() && self.get(PLAYER).is_none()
    }

    pub fn player_of_this_tab(host: &dyn Host, id: &str) -> Option<String> {
        host.load_for_tab(&storage_key(id))
    }

    /// Takes the player of this tab before it was reloaded, or else the one who was chosen last.
    pub fn find_player(&mut self) {
        let of_this_tab = Self::player_of_this_tab(&*self.host, &self.id);
        let wanted = [of_this_tab.as_deref(), self.common(CURRENT)];
        let name = wanted.iter().find_map(|name| self.player_called((*name)?)).unwrap_or_default().to_owned();
        self.settle_on(name);
    }

    pub(super) fn settle_on(&mut self, name: String) {
        self.host.store_for_tab(&storage_key(&self.id), &name);
        self.player = name;
    }

    /// Reads and writes as another player, with no trace of having done so. Returns the one before.
    pub fn act_as(&mut self, player: String) -> String {
        std::mem::replace(&mut self.player, player)
    }

    /// A new player begins with the settings that are in use, since a language or less motion is needed at once.
    pub fn switch_to(&mut self, name: &str) {
        let known = self.player_called(name).map(str::to_owned);
        if known.is_none() {
            self.copy_records(SETTING, name);
            self.put(&[PLAYER, "@", name].concat(), Some(""));
        }
        let name = known.unwrap_or_else(|| name.to_owned());
        self.set_common(CURRENT, &name);
        self.settle_on(name);
    }

    /// Gives all that the current player has to a name that nobody else has.
    pub fn rename_player(&mut self, name: &str) {
        if name != self.player {
            self.copy_records("", name);
            self.keep_latest("", 0);
            self.put(&[PLAYER, "@", name].concat(), Some(""));
            self.switch_to(name);
        }
    }

    fn copy_records(&mut self, prefix: &str, to_player: &str) {
        let copy = |(name, value): (&str, &str)| ([prefix, name, "@", to_player].concat(), value.to_owned());
        for (key, value) in Vec::from_iter(self.all(prefix).into_iter().map(copy)) {
            self.put(&key, Some(&value));
        }
    }
}
