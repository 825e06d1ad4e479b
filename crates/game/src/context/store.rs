//! The save on the device. Each change is made to what is stored at that moment, so tabs add to
//! each other's progress; when storage says no, the copy in memory carries on.

use std::rc::Rc;

use crate::host::Host;
use crate::records::{Format, Records, Unreadable, digits};

/// A release keeps the records that it does not know, so adding one needs no new version.
const FORMAT: Format = Format { heading: "memory-match-save", version: 1 };
/// The ids of the saves that [`Store::list`] has been called on, with spaces between.
const LIST_KEY: &str = "memory-match-lessons";
/// Who played last. A record of one player's is kept under `record@player`.
const CURRENT_PLAYER: &str = "current";

pub(crate) struct Store {
    host: Rc<dyn Host>,
    id: String,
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
    pub fn open(host: Rc<dyn Host>, id: &str, is_on_device: bool) -> Self {
        let mut store = Self {
            host,
            id: id.to_owned(),
            key: is_on_device.then(|| storage_key(id)),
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

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Takes up what another tab has stored.
    pub fn refresh(&mut self) {
        let Some(key) = &self.key else { return };
        let stored = self.host.load(key);
        if stored == self.stored {
            return;
        }
        match stored.as_deref().map(|text| FORMAT.read(text)) {
            None => self.records = Records::default(),
            Some(Ok((records, _))) => self.records = records,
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

    /// A record that all players share.
    pub fn common(&self, record: &str) -> Option<&str> {
        self.records.get(record)
    }

    pub fn set_common(&mut self, record: &str, value: &str) {
        self.refresh();
        if self.common(record) != Some(value) {
            self.records.set(record, value);
            self.write();
        }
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

    /// Every player's name, the empty one first.
    pub fn players(&self) -> Vec<&str> {
        let mut names = vec![""];
        for (key, _) in &self.records.0 {
            names.extend(key.strip_prefix("player@").filter(|name| !name.is_empty()));
        }
        names
    }

    /// Reads and writes as another player, with no trace of having done so. Returns the one before.
    pub fn act_as(&mut self, player: String) -> String {
        std::mem::replace(&mut self.player, player)
    }

    pub fn switch_to(&mut self, player: &str) {
        self.refresh();
        self.player = player.to_owned();
        self.records.set(CURRENT_PLAYER, player);
        self.set("player", Some(""));
    }

    pub fn export(&self) -> String {
        FORMAT.write(&self.records)
    }

    /// Adds an exported save to this one. `merge(key, ours, theirs)` settles each record that both hold.
    pub fn import(&mut self, text: &str, merge: &dyn Fn(&str, &str, &str) -> String) -> Result<(), Unreadable> {
        let (theirs, _) = FORMAT.read(text)?;
        self.refresh();
        for (key, value) in &theirs.0 {
            let merged = self.records.get(key).map(|ours| merge(key, ours, value));
            self.records.set(key, merged.as_ref().unwrap_or(value));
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
        self.list(false);
        self.records = Records::default();
        self.stored = None;
        self.player.clear();
    }

    /// Puts this save among those that [`Store::listed`] finds, or takes it out.
    pub fn list(&self, is_listed: bool) {
        let before = self.host.load(LIST_KEY).unwrap_or_default();
        let others = before.split(' ').filter(|id| !id.is_empty() && *id != self.id);
        let after = Vec::from_iter(others.chain(is_listed.then_some(self.id()))).join(" ");
        if self.key.is_some() && after != before {
            self.host.store(LIST_KEY, Some(after.as_str()).filter(|after| !after.is_empty()));
        }
    }

    /// Shows `visit` the id of each listed save on the device, with one of its common records.
    pub fn listed(host: &dyn Host, record: &str, visit: &mut dyn FnMut(&str, &str)) {
        for id in host.load(LIST_KEY).unwrap_or_default().split(' ') {
            if let Some(Ok((records, _))) = host.load(&storage_key(id)).map(|text| FORMAT.read(&text)) {
                visit(id, records.text(record));
            }
        }
    }

    pub fn exists(host: &dyn Host, id: &str) -> bool {
        host.load(&storage_key(id)).is_some()
    }
}

fn storage_key(id: &str) -> String {
    ["memory-match:", id].concat()
}
