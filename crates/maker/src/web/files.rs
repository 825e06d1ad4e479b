//! Files coming in, from a chooser, a drop or a paste, and going out as downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Array, Promise, Reflect};
use web_sys::{Blob, DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

use super::{document, send, with_app};
use crate::model::{Msg, Slot};

pub fn deliver(slot: Option<Slot>, files: Vec<(String, Blob)>) {
    let uploads = with_app(|app| files.into_iter().map(|(path, file)| app.blobs.upload(path, file)).collect());
    send(Msg::Files(slot, uploads.unwrap_or_default()));
}

pub fn listed(list: Option<FileList>) -> Vec<(String, Blob)> {
    let named = |file: File| {
        let path = Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
        (path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name()), file.into())
    };
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).map(named).collect()
}

pub fn dropped(slot: Option<Slot>, transfer: &DataTransfer) {
    let items = transfer.items();
    let entries: Vec<_> =
        (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?).collect();
    if !entries.iter().any(FileSystemEntry::is_directory) {
        return deliver(slot, listed(transfer.files()));
    }
    spawn_local(async move {
        match walk(entries).await {
            Ok(files) => deliver(slot, files),
            Err(_) => send(Msg::Refused("folderRefused")),
        }
    });
}

async fn walk(mut entries: Vec<FileSystemEntry>) -> Result<Vec<(String, Blob)>, JsValue> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        if entry.is_file() {
            let entry: &FileSystemFileEntry = entry.unchecked_ref();
            let file = Promise::new(&mut |resolve, reject| entry.file_with_callback_and_callback(&resolve, &reject));
            files.push((entry.full_path().trim_start_matches('/').into(), JsFuture::from(file).await?.into()));
            continue;
        }
        let reader = entry.unchecked_into::<FileSystemDirectoryEntry>().create_reader();
        // A folder's entries come in batches, and the last batch is empty.
        loop {
            let batch = Promise::new(&mut |resolve, reject| {
                reader.read_entries_with_callback_and_callback(&resolve, &reject).ok();
            });
            let batch: Array = JsFuture::from(batch).await?.unchecked_into();
            if batch.length() == 0 {
                break;
            }
            entries.extend(batch.iter().map(JsCast::unchecked_into));
        }
    }
    Ok(files)
}

pub fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let link: web_sys::HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", address)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
