//! Reading a deck from a file, a folder or standard input.

mod arguments;
mod disk;
mod originals;
mod threads;

use std::io::{self, IsTerminal};
use std::path::Path;

use memory_match_author::problem::{Fault, Problem};
use memory_match_author::read::{self, Reading};

pub use self::arguments::{ReadArguments, separator_name};
use self::disk::Folder;
pub use self::originals::Originals;
use self::threads::Threads;
use crate::failure::{Failure, Result};
use crate::output::is_standard_stream;
use crate::terminal;

/// All that can be read of `path`, whatever its problems.
pub fn read(path: &Path, arguments: &ReadArguments, originals: &Originals) -> Result<Reading> {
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
        read::file("", &bytes, &options, &folder(Path::new("."))?, &Threads)
    } else if path.is_dir() {
        let folder = folder(path)?;
        read::folder(&folder.name(), &options, &folder, &Threads)
    } else {
        let bytes = disk::open_deck(path).map_err(failure)?;
        let beside = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        read::file(&name, &bytes, &options, &folder(beside)?, &Threads)
    };
    reading.map_err(|error| Failure::input(format_args!("{}: {error}", label(path))))
}

/// Prints every problem, and fails if one is fatal.
pub fn report(path: &Path, problems: &[Problem]) -> Result {
    let label = label(path);
    let (errors, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|problem| problem.fault.is_fatal());
    for warning in warnings {
        terminal::note(format_args!("warning: {label}: {warning}"));
    }
    let Some((last, others)) = errors.split_last() else { return Ok(()) };
    for error in others {
        terminal::note(format_args!("error: {label}: {error}"));
    }
    let is_one_piece = matches!(last.fault, Fault::TooFewPairs { found: 1 });
    let advice = if is_one_piece { ", or name your own separators with --separator and --row-separator" } else { "" };
    Err(Failure::input(format_args!("{label}: {last}{advice}")))
}

fn label(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".into() } else { path.display().to_string() }
}
