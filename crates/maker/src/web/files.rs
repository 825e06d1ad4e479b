//! Files coming in, from a chooser, a drop or a paste, and going out as downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::js_sys::Reflect;
use web_sys::{Blob, DataTransfer, File, FileList};

use super::folders::Folders;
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
