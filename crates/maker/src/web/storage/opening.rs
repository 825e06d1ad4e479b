//! Finds this window's draft, and puts the storage in order.

use std::collections::BTreeSet;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Promise;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest};

use super::{ASIDE, DRAFT, HEAD, OWN_HEAD, STORE, Storage, key_of, strings, window_storage};
use crate::model::Saved;
use crate::web::blobs::Blobs;
use crate::web::window;

/// Some browsers never answer when storage is blocked.
const PATIENCE_MS: i32 = 4000;

pub struct Opened {
    pub storage: Storage,
    pub saved: Option<Saved>,
    /// Whether the latest draft could not be read.
    pub was_set_aside: bool,
}

async fn answer(request: IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    request.result()
}

fn is_a_draft(key: &str) -> bool {
    key == DRAFT || key.starts_with(HEAD) || key.starts_with(ASIDE)
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32("memory-match-maker", 1)?;
    let upgrading = request.clone();
    let upgrade = move || upgrading.result()?.unchecked_into::<IdbDatabase>().create_object_store(STORE).map(drop);
    request.set_onupgradeneeded(Some(Closure::once_into_js(upgrade).unchecked_ref()));
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, PATIENCE_MS).ok();
    }))
    .await?;
    Ok(request.result()?.unchecked_into())
}

impl Storage {
    /// Fails rather than give a storage whose next save could write over a draft that was not read.
    pub async fn open(blobs: &mut Blobs) -> Result<Opened, JsValue> {
        let mut storage = Self { database: connect().await?, keys: BTreeSet::new(), parents: Vec::new() };
        let store = storage.writable()?;
        let was_set_aside = set_aside_if_unreadable(&store).await?;
        storage.keys = sweep(&store).await?;

        let mut drafts = Vec::new();
        for key in storage.keys.iter().filter(|key| *key == DRAFT || key.starts_with(HEAD)) {
            let text = answer(store.get(&key.into())?).await?.as_string().unwrap_or_default();
            drafts.extend(Saved::decode(&text).map(|saved| (key_of(HEAD, &text), saved)));
        }
        storage.parents = drafts.iter().map(|(head, _)| head.clone()).collect();
        let own_head = window_storage().and_then(|own| own.get_item(OWN_HEAD).ok()?);
        // By the order of the keys, the latest comes first.
        let own = drafts.iter().position(|(head, _)| Some(head) == own_head.as_ref()).unwrap_or(0);
        let mut saved = (!drafts.is_empty()).then(|| drafts.remove(own).1);
        if let Some(saved) = &mut saved {
            drafts.into_iter().for_each(|(_, other)| saved.offer(other));
            saved.forget_files(&|id| storage.keys.contains(id));
            for (id, mime) in saved.blobs().into_iter().filter(|(id, _)| storage.keys.contains(id)) {
                blobs.keep(id.clone(), &mime, answer(store.get(&id.into())?).await?.unchecked_into());
            }
        }
        Ok(Opened { storage, saved, was_set_aside })
    }

    pub(super) fn make_room(&mut self) {
        self.keys.clear();
        if let Ok(store) = self.writable() {
            spawn_local(async move { drop(sweep(&store).await) });
        }
    }
}

/// A draft that is damaged, or of a later release, moves to a key of its own.
async fn set_aside_if_unreadable(store: &IdbObjectStore) -> Result<bool, JsValue> {
    let draft = answer(store.get(&DRAFT.into())?).await?;
    let text = draft.as_string().unwrap_or_default();
    if draft.is_undefined() || Saved::decode(&text).is_some() {
        return Ok(false);
    }
    answer(store.put_with_key(&draft, &key_of(ASIDE, &text).into())?).await?;
    store.delete(&DRAFT.into()).map(|_| true)
}

/// Deletes the blobs that no draft mentions, and gives the keys that are left.
async fn sweep(store: &IdbObjectStore) -> Result<BTreeSet<String>, JsValue> {
    let keys = strings(&answer(store.get_all_keys()?).await?);
    let mut unused = BTreeSet::from_iter(keys.iter().map(String::as_str).filter(|key| !is_a_draft(key)));
    for key in keys.iter().filter(|key| is_a_draft(key)) {
        match answer(store.get(&key.into())?).await?.as_string().filter(|text| Saved::decode(text).is_some()) {
            Some(text) => {
                let words = BTreeSet::from_iter(text.split('"'));
                unused.retain(|id| !words.contains(id));
            }
            // There is no telling what it needs.
            None => return Ok(keys),
        }
    }
    for key in &unused {
        store.delete(&(*key).into())?;
    }
    Ok(keys.iter().filter(|key| !unused.contains(key.as_str())).cloned().collect())
}
