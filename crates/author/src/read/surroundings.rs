//! What a reader borrows from its caller: the files beside a list, and hands to prepare pictures.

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

/// Runs the slow part of reading, one job for each picture or sound, and shows how far it has come.
pub trait Workers {
    /// Calls `job` once with each number below `count`, in any order and on any thread.
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync));
}

/// Runs the jobs one after another, and tells its function how many of how many are done.
pub struct InTurn<F: Fn(usize, usize)>(pub F);

impl<F: Fn(usize, usize)> Workers for InTurn<F> {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        for index in 0..count {
            job(index);
            self.0(index + 1, count);
        }
    }
}
