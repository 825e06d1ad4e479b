//! The files that a reader borrows from its caller.

use std::collections::BTreeMap;

use crate::media::MediaError;

/// The files beside a list, or those of a folder.
pub trait Files: Sync {
    /// Every file, in any order, with `/` between folders.
    fn names(&self) -> Vec<String>;

    /// `name` comes from the deck, so it may point anywhere.
    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError>;
}

pub struct NoFiles;

impl Files for NoFiles {
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn open(&self, _: &str) -> Result<Vec<u8>, MediaError> {
        Err(MediaError::Missing)
    }
}

impl Files for BTreeMap<String, Vec<u8>> {
    fn names(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        self.get(name).cloned().ok_or(MediaError::Missing)
    }
}
