//! The three layouts of an `.apkg` file.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::atomic::{AtomicU64, Ordering};

use ruzstd::decoding::StreamingDecoder;

use super::protobuf::fields;
use crate::limits::{Limit, MAX_BYTES, MAX_FILES};
use crate::media::MediaError;
use crate::read::archive::Archive;
use crate::read::{Error, Files, json};

/// The newest first: a newer package also holds the oldest, with one note that asks for an update.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];
const ZSTD_MARK: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];

pub struct Package<'a> {
    archive: &'a Archive<'a>,
    collection: &'static str,
    /// The archive's entry for each file name.
    entries: BTreeMap<String, String>,
    unpacked: AtomicU64,
}

impl<'a> Package<'a> {
    pub fn new(archive: &'a Archive<'a>) -> Option<Result<Self, Error>> {
        let collection = COLLECTIONS.into_iter().find(|name| archive.has(name))?;
        let package = Self { archive, collection, entries: BTreeMap::new(), unpacked: AtomicU64::new(0) };
        Some(package.media_list().map(|entries| Self { entries, ..package }))
    }

    pub fn collection(&self) -> Result<Vec<u8>, Error> {
        self.unpack(self.collection, Limit::Medium)
    }

    fn media_list(&self) -> Result<BTreeMap<String, String>, Error> {
        let list = if self.archive.has("media") { self.unpack("media", Limit::Text)? } else { Vec::new() };
        if list.trim_ascii_start().starts_with(b"{") && self.collection != COLLECTIONS[0] {
            let names: BTreeMap<String, String> = json::parse(&list)?;
            return Ok(names.into_iter().map(|(entry, name)| (name, entry)).collect());
        }
        // The files are field 1 of the list, and a name is field 1 of its file.
        let name = |file: &[u8]| String::from_utf8_lossy(fields(file, 1).next().unwrap_or_default()).into_owned();
        Ok(fields(&list, 1).take(MAX_FILES).map(name).zip((0..).map(|entry: usize| entry.to_string())).collect())
    }

    /// The newest layout packs each entry once more, with zstd, which declares no size.
    fn unpack(&self, entry: &str, limit: Limit) -> Result<Vec<u8>, Error> {
        let packed = self.archive.unpack(entry, limit)?;
        if !packed.starts_with(&ZSTD_MARK) {
            return Ok(packed);
        }
        let mut bytes = Vec::new();
        let decoder = StreamingDecoder::new(&packed[..]).map_err(Error::damaged)?;
        decoder.take(limit.bytes() + 1).read_to_end(&mut bytes).map_err(Error::damaged)?;
        let size = bytes.len() as u64;
        match self.unpacked.fetch_add(size, Ordering::Relaxed) + size {
            total if total > MAX_BYTES => Err(Limit::Bytes.into()),
            _ if size > limit.bytes() => Err(limit.into()),
            _ => Ok(bytes),
        }
    }
}

impl Files for Package<'_> {
    fn names(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        let entry = self.entries.get(name).filter(|entry| self.archive.has(entry)).ok_or(MediaError::Missing)?;
        Ok(self.unpack(entry, Limit::Medium)?)
    }
}
