//! The files that a game is made from, none of which it may replace.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use memory_match_author::pack::Format;
use memory_match_author::read;
use same_file::Handle;

use super::disk;
use crate::failure::{Failure, Result};
use crate::output::is_standard_stream;

/// Every path that has been read: the deck's first, even if that is `-`. Pictures are read on several threads.
#[derive(Default)]
pub struct Originals(Mutex<Vec<PathBuf>>);

impl Originals {
    pub fn note(&self, path: &Path) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
    }

    /// Refuses an output that is one of them, under whatever name. What was built before may give way, unless it is the
    /// deck and would give way to paper, from which no deck can be had back.
    pub fn spare(&self, output: &Path, format: Format) -> Result {
        let is_file = !is_standard_stream(output) && output.is_file();
        let Some(target) = is_file.then(|| Handle::from_path(output).ok()).flatten() else { return Ok(()) };
        let is_target = |path: &PathBuf| match is_standard_stream(path) {
            true => Handle::stdin().is_ok_and(|input| input == target),
            // Opening a pipe again would wait for ever.
            false => path.is_file() && Handle::from_path(path).is_ok_and(|input| input == target),
        };
        let paths = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_replaceable = |place| (place > 0 || format != Format::Print) && is_built(output);
        if paths.iter().position(is_target).is_some_and(|place| !is_replaceable(place)) {
            let output = output.display();
            return Err(Failure::usage(format_args!("the game would replace {output}, which it is made from")));
        }
        Ok(())
    }
}

fn is_built(path: &Path) -> bool {
    disk::open_deck(path).is_ok_and(|bytes| read::is_built(&bytes))
}
