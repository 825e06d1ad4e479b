//! Between the save in memory and the one on the device, which other tabs write too.

use super::{FORMAT, Store};
use crate::host::Host;
use crate::records::{Records, digits};

/// The ids of the saves that [`Store::list`] has been called on, with spaces between.
const LIST_KEY: &str = "memory-match-lessons";
const PROBE_KEY: &str = "memory-match-probe";

pub(super) struct Link {
    /// None when nothing may be kept on the device.
    key: Option<String>,
    /// What the device held when last read or written.
    stored: Option<String>,
    /// The keys of the records that have changed since.
    unwritten: Vec<String>,
    is_refused: bool,
}

impl Link {
    pub fn new(host: &dyn Host, id: &str, is_on_device: bool) -> Self {
        // The menu says that nothing is kept before anything has been lost.
        let is_refused = is_on_device && !(host.store(PROBE_KEY, Some(id)) && host.store(PROBE_KEY, None));
        Self { key: is_on_device.then(|| storage_key(id)), stored: None, unwritten: Vec::new(), is_refused }
    }

    pub fn note_change(&mut self, key: &str) {
        if !self.unwritten.iter().any(|changed| changed == key) {
            self.unwritten.push(key.to_owned());
        }
    }
}

impl Store {
    /// Whether the device should be keeping the save, and is not.
    pub fn is_unkept(&self) -> bool {
        self.device.is_refused && !self.host.is_a_preview()
    }

    pub(super) fn is_on_device(&self) -> bool {
        self.device.key.is_some() && !self.device.is_refused
    }

    /// Takes up what another tab has stored, and says whether there was anything.
    pub fn refresh(&mut self) -> bool {
        let Some(key) = &self.device.key else { return false };
        let stored = self.host.load(key);
        if stored == self.device.stored {
            return false;
        }
        match stored.as_deref().map(|text| FORMAT.read(text)) {
            None => self.take_up(Records::default()),
            Some(Ok((records, _))) => self.take_up(records),
            Some(Err(_)) => {
                self.was_set_aside = true;
                if !self.set_aside(stored.as_deref()) {
                    // With no room for the copy, the original must stay where it is.
                    (self.device.key, self.device.is_refused) = (None, true);
                }
            }
        }
        self.device.stored = stored;
        true
    }

    /// What the device has yet to accept from this tab stays.
    fn take_up(&mut self, theirs: Records) {
        let ours = std::mem::replace(&mut self.records, theirs);
        for key in std::mem::take(&mut self.device.unwritten) {
            let merged =
                ours.get(&key).zip(self.records.get(&key)).map(|(ours, theirs)| (self.merge)(&key, ours, theirs));
            self.put(&key, merged.as_deref().or(ours.get(&key)));
        }
    }

    /// Writes what has changed, and tries again what was refused.
    pub fn flush(&mut self) {
        let link = &mut self.device;
        let Some(key) = link.key.as_ref().filter(|_| !link.unwritten.is_empty()) else { return };
        let text = (!self.records.0.is_empty()).then(|| FORMAT.write(&self.records));
        let is_written = self.host.store(key, text.as_deref());
        // Full storage lets a save be removed, which shows nothing.
        link.is_refused = !is_written || link.is_refused && text.is_none();
        if is_written {
            link.stored = text;
            link.unwritten.clear();
        }
    }

    /// Copies an unreadable save to a key beside this one's.
    pub(super) fn set_aside(&self, text: Option<&str>) -> bool {
        let mut number = 1;
        while self.host.load(&self.aside_key(number)).is_some_and(|earlier| Some(earlier.as_str()) != text) {
            number += 1;
        }
        self.host.store(&self.aside_key(number), text)
    }

    /// Takes those copies off the device.
    pub(super) fn take_those_aside(&self) -> Vec<String> {
        let mut texts = Vec::new();
        while let key = self.aside_key(texts.len() as u64 + 1)
            && let Some(text) = self.host.load(&key).filter(|_| self.host.store(&key, None))
        {
            texts.push(text);
        }
        texts
    }

    fn aside_key(&self, number: u64) -> String {
        [&storage_key(&self.id), ":aside:", &digits(number)].concat()
    }

    /// Puts this save among those that [`Store::listed`] finds, or takes it out.
    pub fn list(&self, is_listed: bool) {
        let before = self.host.load(LIST_KEY).unwrap_or_default();
        let others = before.split(' ').filter(|id| !id.is_empty() && *id != self.id);
        let after = Vec::from_iter(others.chain(is_listed.then_some(self.id()))).join(" ");
        if self.device.key.is_some() && after != before {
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

pub(super) fn storage_key(id: &str) -> String {
    ["memory-match:", id].concat()
}
