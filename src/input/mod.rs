//! Reading a deck from a file, a folder or standard input.

mod arguments;
mod disk;
mod originals;
mod remarks;
mod threads;

use std::io::{self, IsTerminal};
use std::path::Path;

use memory_match_author::read::{self, Examined};

pub use self::arguments::{ReadArguments, separator_name};
use self::disk::Folder;
pub use self::disk::{open_deck as read_file, read_medium};
pub use self::originals::Originals;
pub use self::remarks::{Remark, remarks};
use self::threads::Threads;
use crate::failure::{Failure, Result};
use crate::output::is_standard_stream;
use crate::terminal;

/// All that can be read of `path`, whatever its problems.
pub fn read(path: &Path, arguments: &ReadArguments, originals: &Originals) -> Result<Examined> {
    originals.note(path);
    let options = arguments.options();
    if options.columns.len() > 3 {
        return Err(Failure::usage("--columns takes at most three, one for each face; join others with +"));
    }
    let failure = |error| Failure::file("read", Path::new(&label(path)), &error);
    let folder = |root: &Path| Folder::new(root, arguments.allow_outside, originals).map_err(failure);
    let reading = if is_standard_stream(path) {
        if io::stdin().is_terminal() {
            terminal::note("Type or paste the list, then press Ctrl+D (Windows: Ctrl+Z, Enter).");
        }
        let bytes = disk::read_deck(io::stdin().lock()).map_err(failure)?;
        read::examine_file("", &bytes, &options, &folder(Path::new("."))?, &Threads)
    } else if path.is_dir() {
        let folder = folder(path)?;
        read::examine_folder(&folder.name(), &options, &folder, &Threads)
    } else {
        let bytes = disk::open_deck(path).map_err(failure)?;
        let beside = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        read::examine_file(&name, &bytes, &options, &folder(beside)?, &Threads)
    };
    reading.map_err(|error| Failure::input(format_args!("{}: {error}", label(path))))
}

/// Prints every remark, and fails if one is fatal.
pub fn report(path: &Path, examined: &Examined) -> Result {
    let (label, mut remarks) = (label(path), remarks(examined));
    let failure = remarks.pop_if(|last| last.is_fatal);
    for remark in remarks {
        terminal::note(format_args!("{}: {label}: {remark}", if remark.is_fatal { "error" } else { "warning" }));
    }
    failure.map_or(Ok(()), |last| Err(Failure::input(format_args!("{label}: {last}"))))
}

fn label(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}
