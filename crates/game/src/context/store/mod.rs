//! The save. Each event begins by taking up what is on the device and ends by writing its changes in one go, so tabs
//! add to each other's progress. When storage says no, the copy in memory carries on.

mod backup;
mod device;
mod players;
mod removal;
mod transfer;
mod undo;

use std::rc::Rc;

pub(crate) use undo::UNTOUCHED;

use crate::host::Host;
use crate::records::{Format, Records, digits};

/// A release keeps the records that it does not know, so adding one needs no new version.
const FORMAT: Format = Format { heading: "memory-match-save", version: 1 };
/// The latest number that [`Store::new_id`] gave.
const LATEST_ID: &str = "id";

/// What a record becomes when two saves have it, from its key, our value and theirs.
pub(crate) type Merge = fn(&str, &str, &str) -> String;

pub(crate) struct Store {
    host: Rc<dyn Host>,
    id: String,
    merge: Merge,
    /// In the order of their latest change. One of a player's is kept under `record@player`.
    records: Records,
    /// Empty for the player who gave no name.
    player: String,
    undo_prefix: String,
    device: device::Link,
    /// What this tab has taken off the device, and can bring back.
    removed: Records,
    pub was_set_aside: bool,
}

impl Store {
    pub fn open(host: Rc<dyn Host>, id: &str, merge: Merge, is_on_device: bool) -> Self {
        let mut store = Self {
            device: device::Link::new(&*host, id, is_on_device),
            host,
            id: id.to_owned(),
            merge,
            records: Records::default(),
            player: String::new(),
            undo_prefix: String::new(),
            removed: Records::default(),
            was_set_aside: false,
        };
        store.keep_undo_apart("");
        store.recall_removed();
        store.refresh();
        store.find_player();
        store
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    fn own(&self, record: &str) -> String {
        [record, "@", &self.player].concat()
    }

    pub fn get(&self, record: &str) -> Option<&str> {
        self.records.get(&self.own(record))
    }

    /// The named fields in a record, of which there are none if it is missing.
    pub fn fields(&self, record: &str) -> Records {
        Records::from_line(self.get(record).unwrap_or_default())
    }

    /// Sets one of the current player's records, or removes it.
    pub fn set(&mut self, record: &str, value: Option<&str>) {
        self.put(&self.own(record), value);
    }

    /// A record that all players share.
    pub fn common(&self, record: &str) -> Option<&str> {
        self.records.get(record)
    }

    pub fn set_common(&mut self, record: &str, value: &str) {
        if self.common(record) != Some(value) {
            self.put(record, Some(value));
        }
    }

    fn put(&mut self, key: &str, value: Option<&str>) {
        self.records.remove(key);
        value.into_iter().for_each(|value| self.records.push(key, value));
        self.device.note_change(key);
    }

    /// The current player's records whose names start with `prefix`, the latest last, without the prefix.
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

    /// Removes all but the latest few of [`Store::all`].
    pub fn keep_latest(&mut self, prefix: &str, count: usize) {
        while let records = self.all(prefix)
            && records.len() > count
        {
            self.set(&[prefix, records[0].0].concat(), None);
        }
    }

    /// A number that nothing in this save has yet. Taken from the clock, it is unlikely to be one of another device's.
    pub fn new_id(&mut self) -> u64 {
        let id = self.records.number(LATEST_ID).wrapping_add(1).max(self.host.local_seconds()).max(1);
        self.set_common(LATEST_ID, &digits(id));
        id
    }
}
