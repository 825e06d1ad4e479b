//! `maker`: the page that makes games in a browser.

use std::env;
use std::path::PathBuf;

use memory_match_author::encode::fingerprint;

use crate::failure::Result;
use crate::{browser, embedded, output, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// Write the page to this file, instead of opening it; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result {
    let path = arguments.output.clone().unwrap_or_else(temporary_file);
    output::write(&path, embedded::MAKER_PAGE.as_bytes())?;
    if output::is_standard_stream(&path) {
        return Ok(());
    }
    terminal::print(path.display())?;
    if arguments.output.is_none() {
        browser::open(&path);
    }
    Ok(())
}

/// Always the same for one user, because some browsers keep the draft by the page's path.
fn temporary_file() -> PathBuf {
    let user = fingerprint([env::home_dir().unwrap_or_default().as_os_str().as_encoded_bytes()]);
    env::temp_dir().join(format!("memory-match-maker-{user}.html"))
}
