//! Keeps the draft and its media in IndexedDB, which every window of the maker shares.
//!
//! A save is written under `draft` and, by its fingerprint, as a head that takes the place of the one it grew from. So
//! two windows that go different ways leave two heads, and neither undoes the other. Saving deletes no medium.

mod opening;
pub mod persistence;

use std::collections::BTreeSet;

use memory_match_author::encode::fingerprint;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Function, Reflect};
use web_sys::{IdbDatabase, IdbObjectStore, IdbTransactionMode};

use super::blobs::Blobs;
use super::{App, send, window, with_app};
use crate::jobs::BlobId;
use crate::model::{Msg, Saved};

const STORE: &str = "draft";
/// The key of the latest draft. A key that is not this and has neither prefix is the id of a blob.
const DRAFT: &str = "draft";
const HEAD: &str = "head:";
/// A draft that could not be read.
const ASIDE: &str = "aside:";
/// Under this the window remembers its own head, through a reload.
const OWN_HEAD: &str = "memory-match-maker";

pub struct Storage {
    database: IdbDatabase,
    /// The keys that it held when last asked.
    keys: BTreeSet<BlobId>,
    /// The heads that the next save grows from.
    parents: Vec<String>,
}

fn key_of(prefix: &str, text: &str) -> String {
    [prefix, &fingerprint([text.as_bytes()])].concat()
}

fn window_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn strings(keys: &JsValue) -> BTreeSet<String> {
    Array::from(keys).iter().filter_map(|key| key.as_string()).collect()
}

impl Storage {
    fn writable(&self) -> Result<IdbObjectStore, JsValue> {
        self.database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?.object_store(STORE)
    }

    /// Writes the draft and the blobs that are not there yet, all or nothing.
    pub fn save(&mut self, saved: &Saved, blobs: &Blobs) -> Result<(), JsValue> {
        let store = self.writable()?;
        let needed =
            BTreeSet::from_iter(saved.blobs().into_iter().map(|(id, _)| id).filter(|id| blobs.bytes(id).is_some()));
        for (id, bytes) in needed.difference(&self.keys).filter_map(|id| Some((id, blobs.bytes(id)?))) {
            store.put_with_key(bytes, &id.into())?;
        }
        self.keys.extend(needed.iter().cloned());

        let text = saved.encode();
        let (head, text) = (key_of(HEAD, &text), JsValue::from(text));
        for parent in &self.parents {
            store.delete(&parent.into())?;
        }
        store.put_with_key(&text, &head.as_str().into())?;
        store.put_with_key(&text, &DRAFT.into())?;
        window_storage().map(|own| own.set_item(OWN_HEAD, &head));
        self.parents.push(head.clone());

        let (transaction, keys) = (store.transaction(), store.get_all_keys()?);
        let done = move || {
            with_app(|app| app.confirm_save(&head, &needed, strings(&keys.result().unwrap_or_default())));
        };
        transaction.set_oncomplete(Some(Closure::once_into_js(done).unchecked_ref()));
        transaction.set_onabort(Some(Closure::once_into_js(refused).unchecked_ref()));
        // Committing at once lets a write that starts as the page closes still land.
        Reflect::get(&transaction, &"commit".into())?.unchecked_into::<Function>().call0(&transaction).map(drop)
    }

    /// Writes that have begun still finish.
    pub fn close(&self) {
        self.database.close();
    }
}

/// After a failed write nothing is known to be stored. It may be for want of room, so room is made for the next.
fn refused() {
    with_app(|app| app.storage.iter_mut().for_each(Storage::make_room));
    send(Msg::Stored(false));
}

impl App {
    /// Another window may have cleared away a medium that only this one still needs. Then it is written again.
    fn confirm_save(&mut self, head: &str, needed: &BTreeSet<BlobId>, keys: BTreeSet<BlobId>) {
        let Some(storage) = &mut self.storage else { return };
        storage.parents.drain(..storage.parents.iter().position(|parent| parent == head).unwrap_or(0));
        storage.keys = keys;
        if needed.is_subset(&storage.keys) {
            self.handle([Msg::Stored(true)]);
        } else {
            self.unsaved = true;
            self.save();
        }
    }
}
