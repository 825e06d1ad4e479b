//! The bytes behind the model's blob ids: files that the user gave, and pictures and sounds made from them.

use std::collections::HashMap;

use web_sys::js_sys::{Array, Math, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, Url};

use crate::jobs::{BlobId, DOWNLOAD, Upload};

#[derive(Default)]
pub struct Blobs {
    blobs: HashMap<BlobId, Blob>,
    /// What is stored is plain bytes, since Safari will not always store a `Blob`.
    bytes: HashMap<BlobId, Uint8Array>,
    addresses: HashMap<BlobId, String>,
}

impl Blobs {
    pub fn upload(&mut self, path: String, file: Blob) -> Upload {
        // It may be stored, beside those of other visits and windows.
        let id = format!("upload-{:x}", Math::random().to_bits());
        let is_medium = ["image/", "audio/"].iter().any(|kind| file.type_().starts_with(kind));
        self.blobs.insert(id.clone(), file);
        Upload { path, blob: id, is_medium }
    }

    pub fn keep(&mut self, id: BlobId, mime: &str, bytes: Uint8Array) {
        if id == DOWNLOAD {
            self.addresses.remove(&id).map(|last| Url::revoke_object_url(&last));
        }
        let options = BlobPropertyBag::new();
        options.set_type(mime);
        let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&bytes), &options);
        self.blobs.insert(id.clone(), blob.expect("bytes make a blob"));
        self.bytes.insert(id, bytes);
    }

    pub fn get(&self, id: &str) -> Option<&Blob> {
        self.blobs.get(id)
    }

    pub fn bytes(&self, id: &str) -> Option<&Uint8Array> {
        self.bytes.get(id)
    }

    pub fn address(&mut self, id: &str) -> &str {
        let make =
            || self.blobs.get(id).and_then(|blob| Url::create_object_url_with_blob(blob).ok()).unwrap_or_default();
        self.addresses.entry(id.into()).or_insert_with(make)
    }
}
