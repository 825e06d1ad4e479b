//! Shows a page to the user.

use std::env;
use std::path::{self, Path};

use crate::terminal;

/// Opens `page` with the program that `BROWSER` names, else with the system's choice; `BROWSER=none` opens nothing.
/// Having no browser is no failure, since the file is written either way.
pub fn open(page: &Path) {
    let opened = path::absolute(page).and_then(|page| match env::var("BROWSER").unwrap_or_default().as_str() {
        "none" => Ok(()),
        "" => open::that_detached(&page),
        program => open::with_detached(&page, program).or_else(|_| open::that_detached(&page)),
    });
    if opened.is_err() {
        terminal::note("No browser could be started. Open the file by hand.");
    }
}
