//! The save on the device. Each change is made to what is stored at that moment, so tabs add to
//! each other's progress; when storage says no, the copy in memory carries on.

use std::rc::Rc;

use crate::host::Host;
use crate::records::{Records, Unreadable, digits};

const HEADING: &str = "memory-match-save";
/// Who played last. Every other key reads `record@player`.
const CURRENT_PLAYER: &str = "current";
const PLAYER: &str = "player";

pub(crate) struct Store {
    host: Rc<dyn Host>,
    /// None when nothing may be kept on the device.
    key: Option<String>,
    records: Records,
    /// What the device held when last read or written.
    stored: Option<String>,
    /// Empty for the player who gave no name.
    player: String,
    pub was_set_aside: bool,
    pub last_write_failed: bool,
}

impl Store {
    pub fn open(host: Rc<dyn Host>, game_id: Option<&str>) -> Self {
        let mut store = Self {
            host,
            key: game_id.map(|id| ["memory-match:", id].concat()),
            records: Records::default(),
            stored: None,
            player: String::new(),
            was_set_aside: false,
            last_write_failed: false,
        };
        store.refresh();
        store.player = store.records.get(CURRENT_PLAYER).unwrap_or_default().to_owned();
        store
    }

    /// Takes up what another tab has stored.
    pub fn refresh(&mut self) {
        let Some(key) = &self.key else { return };
        let stored = self.host.load(key);
        if stored == self.stored {
            return;
        }
        match stored.as_deref().map(|text| Records::parse(HEADING, text)) {
            None => self.records = Records::default(),
            Some(Ok(records)) => self.records = records,
            Some(Err(_)) => self.set_aside(stored.as_deref()),
        }
        self.stored = stored;
    }

    fn set_aside(&mut self, text: Option<&str>) {
        self.was_set_aside = true;
        let mut number = 1;
        while self.host.load(&self.aside_key(number)).is_some_and(|earlier| Some(earlier.as_str()) != text) {
            number += 1;
        }
        if !self.host.store(&self.aside_key(number), text) {
            // With no room for the copy, the original must stay where it is.
            self.key = None;
        }
    }

    fn aside_key(&self, number: u64) -> String {
        [self.key.as_deref().unwrap_or_default(), ":aside:", &digits(number)].concat()
    }

    fn write(&mut self) {
        let text = self.export();
        self.last_write_failed = !self.key.as_ref().is_some_and(|key| self.host.store(key, Some(&text)));
        if !self.last_write_failed {
            self.stored = Some(text);
        }
    }

    fn own(&self, record: &str) -> String {
        [record, "@", &self.player].concat()
    }

    pub fn get(&self, record: &str) -> Option<&str> {
        self.records.get(&self.own(record))
    }

    /// Sets one of the current player's records, or removes it.
    pub fn set(&mut self, record: &str, value: Option<&str>) {
        self.refresh();
        let key = self.own(record);
        match value {
            Some(value) => self.records.set(&key, value),
            None => self.records.remove(&key),
        }
        self.write();
    }

    /// The current player's records whose names start with `prefix`, oldest first, without the prefix.
    pub fn all(&self, prefix: &str) -> Vec<(&str, &str)> {
        let mut found = Vec::new();
        for (key, value) in &self.records.0 {
            match key.strip_prefix(prefix).and_then(|rest| rest.split_once('@')) {
                Some((name, player)) if player == self.player => found.push((name, value.as_str())),
                _ => {}
            }
        }
        found
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    pub fn named_players(&self) -> impl Iterator<Item = &str> {
        let names = self.records.0.iter().filter_map(|(key, _)| key.strip_prefix(PLAYER)?.strip_prefix('@'));
        names.filter(|name| !name.is_empty())
    }

    pub fn switch_to(&mut self, player: &str) {
        self.refresh();
        self.player = player.to_owned();
        self.records.set(CURRENT_PLAYER, player);
        self.set(PLAYER, Some(""));
    }

    pub fn export(&self) -> String {
        self.records.to_text(HEADING)
    }

    /// Adds an exported save to this one. `replaces(key, ours, theirs)` settles each record that both hold.
    pub fn import(&mut self, text: &str, replaces: fn(&str, &str, &str) -> bool) -> Result<(), Unreadable> {
        let theirs = Records::parse(HEADING, text)?;
        self.refresh();
        for (key, value) in &theirs.0 {
            if self.records.get(key).is_none_or(|ours| replaces(key, ours, value)) {
                self.records.set(key, value);
            }
        }
        self.player = self.records.get(CURRENT_PLAYER).unwrap_or_default().to_owned();
        self.write();
        Ok(())
    }

    /// Erases every player's records, and the saves that were set aside.
    pub fn erase(&mut self) {
        if let Some(key) = &self.key {
            self.host.store(key, None);
            let mut number = 1;
            while self.host.load(&self.aside_key(number)).is_some() && self.host.store(&self.aside_key(number), None) {
                number += 1;
            }
        }
        self.records = Records::default();
        self.stored = None;
        self.player.clear();
    }
}
