//! Opens dropped folders. Every browser has entries for that, but Chrome refuses them to a page that was opened from
//! a file. It alone has handles, which work there.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Array, AsyncIterator, IteratorNext, Promise};
use web_sys::{Blob, DataTransfer, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

#[wasm_bindgen]
extern "C" {
    type Item;
    #[wasm_bindgen(method, catch, js_name = getAsFileSystemHandle)]
    fn handle(item: &Item) -> Result<Promise, JsValue>;

    type Handle;
    #[wasm_bindgen(method, getter)]
    fn kind(handle: &Handle) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(handle: &Handle) -> String;
    #[wasm_bindgen(method)]
    fn values(folder: &Handle) -> AsyncIterator;
    #[wasm_bindgen(method, js_name = getFile)]
    fn file(file: &Handle) -> Promise;
}

/// Files, with their paths.
type Found = Vec<(String, Blob)>;

/// A drop that holds a folder. Both ways into it have to be taken before the event ends.
pub struct Folders {
    entries: Vec<FileSystemEntry>,
    handles: Result<Vec<Promise>, JsValue>,
}

impl Folders {
    pub fn among(transfer: &DataTransfer) -> Option<Self> {
        let list = transfer.items();
        let items: Vec<_> =
            (0..list.length()).filter_map(|index| list.get(index)).filter(|item| item.kind() == "file").collect();
        let entries: Vec<_> = items.iter().filter_map(|item| item.webkit_get_as_entry().ok()?).collect();
        let handles = || items.iter().map(|item| item.unchecked_ref::<Item>().handle()).collect();
        entries.iter().any(FileSystemEntry::is_directory).then(|| Self { entries, handles: handles() })
    }

    pub async fn walk(self) -> Result<Found, JsValue> {
        match walk_entries(self.entries).await {
            Ok(files) => Ok(files),
            Err(_) => walk_handles(self.handles?).await,
        }
    }
}

async fn walk_entries(mut entries: Vec<FileSystemEntry>) -> Result<Found, JsValue> {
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

async fn walk_handles(dropped: Vec<Promise>) -> Result<Found, JsValue> {
    let (mut files, mut handles) = (Vec::new(), Vec::new());
    for handle in dropped {
        handles.push((String::new(), JsFuture::from(handle).await?));
    }
    while let Some((folder, handle)) = handles.pop() {
        let handle: Handle = Some(handle).filter(JsValue::is_object).ok_or(JsValue::NULL)?.unchecked_into();
        let path = folder + &handle.name();
        if handle.kind() == "file" {
            files.push((path, JsFuture::from(handle.file()).await?.into()));
            continue;
        }
        let children = handle.values();
        loop {
            let child: IteratorNext = JsFuture::from(children.next()?).await?.unchecked_into();
            if child.done() {
                break;
            }
            handles.push((format!("{path}/"), child.value()));
        }
    }
    Ok(files)
}
