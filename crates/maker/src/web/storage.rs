//! Keeps the draft and its media in IndexedDB.

use std::collections::BTreeSet;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Promise, Reflect};
use web_sys::{IdbDatabase, IdbRequest, IdbTransactionMode};

use super::blobs::Blobs;
use super::{send, window};
use crate::jobs::BlobId;
use crate::model::{Model, Msg, Saved};

const STORE: &str = "draft";
/// The draft's key. Every other key is the id of a medium.
const DRAFT: &str = "draft";
/// Some browsers never answer when storage is blocked.
const PATIENCE_MS: i32 = 4000;

pub struct Storage {
    database: IdbDatabase,
    media: BTreeSet<BlobId>,
}

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    request.result()
}

impl Storage {
    pub async fn open() -> Result<Self, JsValue> {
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
        Ok(Self { database: request.result()?.unchecked_into(), media: BTreeSet::new() })
    }

    pub async fn load(&mut self, blobs: &mut Blobs) -> Result<Option<Saved>, JsValue> {
        let store = self.database.transaction_with_str(STORE)?.object_store(STORE)?;
        let text = answer(&store.get(&DRAFT.into())?).await?.as_string();
        let Some(saved) = text.as_deref().and_then(Saved::decode) else { return Ok(None) };
        for asset in saved.state.draft.assets() {
            let bytes = answer(&store.get(&asset.blob.as_str().into())?).await?;
            if bytes.is_object() {
                blobs.keep(asset.blob.clone(), &asset.mime, bytes.unchecked_into());
                self.media.insert(asset.blob.clone());
            }
        }
        Ok(Some(saved))
    }

    /// Writes the draft and the media that it has gained or lost, all or nothing.
    pub fn save(&mut self, model: &Model, blobs: &Blobs) -> Result<(), JsValue> {
        let transaction = self.database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
        let store = transaction.object_store(STORE)?;
        let media: BTreeSet<_> = model.draft().assets().map(|asset| asset.blob.clone()).collect();
        if self.media.is_empty() {
            store.clear()?;
        }
        for gone in self.media.difference(&media) {
            store.delete(&gone.into())?;
        }
        for (id, bytes) in media.difference(&self.media).filter_map(|id| Some((id, blobs.bytes(id)?))) {
            store.put_with_key(bytes, &id.into())?;
        }
        store.put_with_key(&model.saved().encode().into(), &DRAFT.into())?;
        self.media = media;
        let report = |stored| Closure::once_into_js(move || send(Msg::Stored(stored)));
        transaction.set_oncomplete(Some(report(true).unchecked_ref()));
        transaction.set_onabort(Some(report(false).unchecked_ref()));
        // Committing at once lets a write that starts as the page closes still land.
        Reflect::get(&transaction, &"commit".into())?
            .unchecked_into::<web_sys::js_sys::Function>()
            .call0(&transaction)?;
        Ok(())
    }

    /// Writes that have begun still finish.
    pub fn close(&self) {
        self.database.close();
    }

    /// After a failed write, or while another tab may have written, nothing is known to be stored.
    pub fn forget(&mut self) {
        self.media.clear();
    }
}
