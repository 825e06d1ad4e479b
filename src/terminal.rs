//! Results go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::failure::{Failure, Result};

/// Prints a result and a line break.
pub fn print(text: impl Display) -> Result {
    write(format!("{text}\n").as_bytes())
}

/// A reader that has left, as `head` does, is no failure.
pub fn write(bytes: &[u8]) -> Result {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::file("write to", Path::new("standard output"), &error))
        }
        _ => Ok(()),
    }
}

/// Prints a warning, an error or progress.
pub fn note(text: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "{text}");
}
