//! Shows a page to the user.

use std::ffi::OsStr;
use std::path::{self, Path};
use std::{env, io};

use crate::terminal;

/// Opens `page` with the program that `BROWSER` names, else with the system's choice; `BROWSER=none` opens nothing.
/// Having no browser is no failure, since the file is written either way.
pub fn open(page: &Path) {
    if path::absolute(page).and_then(|page| show(page.as_os_str())).is_err() {
        terminal::note("No browser could be started. Open the file by hand.");
    }
}

/// Likewise for a link that has been printed.
pub fn open_link(link: &str) {
    if show(link.as_ref()).is_err() {
        terminal::note("No browser could be started. Open the link by hand.");
    }
}

fn show(page: &OsStr) -> io::Result<()> {
    match env::var("BROWSER").unwrap_or_default().as_str() {
        "none" => Ok(()),
        "" => open::that_detached(page),
        program => open::with_detached(page, program).or_else(|_| open::that_detached(page)),
    }
}
