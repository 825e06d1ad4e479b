//! Files coming in, from a chooser, a drop or a paste, and going out as downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Reflect, Uint8Array};
use web_sys::{Blob, DataTransfer, File, FileList};

use super::folders::Folders;
use super::{document, send, with_app};
use crate::jobs::BlobId;
use crate::model::{Msg, Slot};

/// Of the lists, spreadsheets and packages that are given together.
const MOST_KEPT_BYTES: f64 = 25e6;

pub fn deliver(slot: Option<Slot>, files: Vec<(String, Blob)>) {
    let uploads: Vec<_> =
        with_app(|app| files.iter().map(|(path, file)| app.blobs.upload(path.clone(), file.clone())).collect())
            .unwrap_or_default();
    let mut room = MOST_KEPT_BYTES;
    for (upload, (_, file)) in uploads.iter().zip(files).filter(|(upload, _)| !upload.is_no_list()) {
        if file.size() <= room {
            room -= file.size();
            spawn_local(keep(upload.blob.clone(), file));
        }
    }
    send(Msg::Files(slot, uploads));
}

/// Takes a copy of a list, which can then be stored, and read again though the file has changed or the page is reloaded.
async fn keep(id: BlobId, file: Blob) {
    if let Ok(bytes) = JsFuture::from(file.array_buffer()).await {
        with_app(|app| app.blobs.keep(id, &file.type_(), Uint8Array::new(&bytes)));
    }
}

pub fn listed(list: Option<FileList>) -> Vec<(String, Blob)> {
    let named = |file: File| {
        let path = Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
        (path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file.into())
    };
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).map(named).collect()
}

pub fn dropped(slot: Option<Slot>, transfer: &DataTransfer) {
    let Some(folders) = Folders::among(transfer) else { return deliver(slot, listed(transfer.files())) };
    spawn_local(async move {
        match folders.walk().await {
            Ok(files) => deliver(slot, files),
            Err(_) => send(Msg::Refused("folderRefused")),
        }
    });
}

pub fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link: web_sys::HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
