//! Reading a deck from a file, a folder or standard input.

mod arguments;
mod disk;
mod lists;
mod originals;
mod remarks;
mod threads;

use std::io::{self, IsTerminal};
use std::path::Path;

use memory_match_author::read::{self, Examined};

pub use self::arguments::{ReadArguments, separator_name};
use self::disk::Folder;
pub use self::disk::{open_deck as read_file, read_medium};
pub use self::lists::{Contents, List, join, read_all, report};
pub use self::originals::Originals;
pub use self::remarks::{Remark, remarks};
use self::threads::Threads;
use crate::failure::{Failure, Result};
use crate::output::is_standard_stream;
use crate::terminal;

/// The bytes of a file, or of standard input.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    if is_standard_stream(path) && io::stdin().is_terminal() {
        terminal::note("Type or paste it, then press Ctrl+D (Windows: Ctrl+Z, Enter).");
    }
    let bytes = if is_standard_stream(path) { disk::read_deck(io::stdin().lock()) } else { disk::open_deck(path) };
    bytes.map_err(|error| Failure::file("read", Path::new(&label(path)), &error))
}

fn examine(path: &Path, arguments: &ReadArguments, options: read::Options, originals: &Originals) -> Result<Examined> {
    originals.note(path);
    if options.columns.len() > 3 {
        return Err(Failure::usage("--columns takes at most three, one for each face; join others with +"));
    }
    let failure = |error| Failure::file("read", Path::new(&label(path)), &error);
    let folder = |root: &Path| Folder::new(root, arguments.allow_outside, originals).map_err(failure);
    let reading = if is_standard_stream(path) {
        read::examine_file("", &bytes(path)?, &options, &folder(Path::new("."))?, &Threads)
    } else if path.is_dir() {
        let folder = folder(path)?;
        read::examine_folder(&folder.name(), &options, &folder, &Threads)
    } else {
        let bytes = bytes(path)?;
        let beside = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        read::examine_file(&name, &bytes, &options, &folder(beside)?, &Threads)
    };
    reading.map_err(|error| Failure::input(format_args!("{}: {error}", label(path))))
}

pub fn label(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}
