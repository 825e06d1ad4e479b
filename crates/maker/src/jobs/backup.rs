//! The whole library as one file: the stored JSON, and every picture, sound and list that it names.

use std::collections::BTreeMap;

use memory_match_author::deck::Medium;
use memory_match_author::media::{self, data_address, from_data_address};
use memory_match_author::read::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BlobId, Browser, DOWNLOAD, Failure, Reply};

pub const FILE_NAME: &str = "memory-match-library.json";
const MARK: &str = "memoryMatchLibrary";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "memoryMatchLibrary")]
    version: u64,
    saved: Value,
    /// As `data:` addresses. That of a list has no type.
    blobs: BTreeMap<BlobId, String>,
}

pub(super) fn write(saved: &str, blobs: &[(BlobId, String)], browser: &dyn Browser) -> Reply {
    let address = |(id, mime): &(BlobId, String)| {
        Some((id.clone(), data_address(&Medium { mime: mime.clone(), bytes: browser.load(id)?, ..Medium::default() })))
    };
    let saved = saved.parse().expect("a library is stored as JSON");
    let backup = Backup { version: VERSION, saved, blobs: blobs.iter().filter_map(address).collect() };
    let bytes = serde_json::to_vec(&backup).expect("a library is plain data");
    browser.keep(DOWNLOAD, "application/json", &bytes);
    Reply::Exported { size: bytes.len() }
}

/// Nothing, for a file that is no backup. Its pictures and sounds are cleaned as any others are.
pub(super) fn read(file: &[u8], browser: &dyn Browser) -> Option<Result<Reply, Failure>> {
    let start = String::from_utf8_lossy(&file[..file.len().min(64)]);
    let version =
        start.split_once(MARK)?.1.split(|letter: char| !letter.is_ascii_digit()).find_map(|it| it.parse().ok());
    Some(match version {
        Some(version) if version > VERSION => Err(Failure::Read(Error::Newer { version })),
        _ => restore(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file), browser),
    })
}

fn restore(file: &[u8], browser: &dyn Browser) -> Result<Reply, Failure> {
    let damaged = |detail: String| Failure::Read(Error::Damaged { detail });
    let backup: Backup = serde_json::from_slice(file).map_err(|error| damaged(error.to_string()))?;
    for (id, address) in &backup.blobs {
        let bytes = from_data_address(address).ok_or_else(|| damaged(id.clone()))?;
        if address.starts_with("data:;") {
            browser.keep(id, "", &bytes);
        } else {
            let medium = media::prepare(&bytes).map_err(|error| Failure::Medium(id.clone(), error))?;
            browser.keep(id, &medium.mime, &medium.bytes);
        }
    }
    Ok(Reply::Restored(backup.saved.to_string()))
}
