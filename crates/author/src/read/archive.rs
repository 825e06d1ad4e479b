//! Zip archives, unpacked within the limits.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Error, Files};
use crate::limits::{Limit, MAX_BYTES, MAX_FILES};
use crate::media::MediaError;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The number of each file.
    entries: BTreeMap<String, usize>,
}

impl<'a> Archive<'a> {
    /// Refuses by the sizes that the archive declares; `zip` fails on a file that outgrows its own.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| Error::damaged("the zip archive is incomplete or broken"))?;
        if zip.len() > MAX_FILES {
            return Err(Limit::Files.into());
        }
        let (mut entries, mut total) = (BTreeMap::new(), 0_u64);
        for number in 0..zip.len() {
            let entry = zip.by_index_data(number).map_err(Error::damaged)?;
            total = total.saturating_add(entry.size());
            if entry.encrypted() {
                return Err(Error::Locked);
            }
            // A Mac writes UTF-8 names without saying so.
            let name =
                str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name()).map_err(Error::damaged)?;
            if !entry.is_dir() {
                entries.insert(name.replace('\\', "/"), number);
            }
        }
        if total > MAX_BYTES { Err(Limit::Bytes.into()) } else { Ok(Self { zip, entries }) }
    }

    /// The name by which it holds a file that Office may spell in another case.
    pub fn spelt(&self, name: &str) -> Option<&str> {
        let loosely = || self.entries.keys().find(|entry| entry.eq_ignore_ascii_case(name));
        self.entries.get_key_value(name).map(|(name, _)| name).or_else(loosely).map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    pub fn unpack(&self, name: &str, limit: Limit) -> Result<Vec<u8>, Error> {
        let number =
            *self.entries.get(name).ok_or_else(|| Error::damaged(format_args!("{name} is missing from it")))?;
        let mut zip = self.zip.clone();
        let file = zip.by_index(number).map_err(|error| Error::damaged(format_args!("{name}: {error}")))?;
        let declared = file.size();
        if declared > limit.bytes() {
            return Err(limit.into());
        }
        let mut bytes = Vec::with_capacity(declared as usize + 1);
        file.take(declared + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::damaged(format_args!("{name} in the archive: {error}")))?;
        Ok(bytes)
    }
}

impl Files for Archive<'_> {
    fn names(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        if self.has(name) {
            self.unpack(name, Limit::Medium).map_err(MediaError::from)
        } else {
            Err(MediaError::Missing)
        }
    }
}

/// A document's own pictures, and beyond them the files beside it.
pub struct Layered<'a>(pub &'a dyn Files, pub &'a dyn Files);

impl Files for Layered<'_> {
    fn names(&self) -> Vec<String> {
        [self.0.names(), self.1.names()].concat()
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        match self.0.open(name) {
            Err(MediaError::Missing) => self.1.open(name),
            found => found,
        }
    }
}

/// The files of one folder among `files`.
pub struct Within<'a> {
    pub files: &'a dyn Files,
    /// Empty, or with a `/` at its end.
    pub folder: &'a str,
}

impl Files for Within<'_> {
    fn names(&self) -> Vec<String> {
        self.files.names().iter().filter_map(|name| name.strip_prefix(self.folder)).map(String::from).collect()
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        self.files.open(&joined(self.folder, name))
    }
}

/// `path` as seen from `folder`, with the steps up that stay inside resolved.
pub fn joined(mut folder: &str, mut path: &str) -> String {
    while let Some(rest) = path.strip_prefix("../")
        && !folder.is_empty()
    {
        (folder, path) = (parent(folder.trim_end_matches('/')), rest);
    }
    if path.starts_with('/') { path.into() } else { format!("{folder}{path}") }
}

/// Empty, or with a `/` at its end.
pub fn parent(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

impl From<Error> for MediaError {
    fn from(error: Error) -> Self {
        match error {
            Error::TooLarge { limit } => Self::TooLarge { limit },
            Error::Damaged { detail } => Self::Unreadable { detail },
            other => Self::Unreadable { detail: other.to_string() },
        }
    }
}
