//! `maker`: the page that makes games in a browser.

use std::env;
use std::path::PathBuf;

use memory_match_author::encode::fingerprint;
use memory_match_author::pack;

use crate::failure::{Failure, Result};
use crate::{browser, embedded, output, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// Write the page to this file, instead of opening it; - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Where the plain game is on the web, so that share links lead there unasked
    #[arg(long, value_name = "ADDRESS")]
    site: Option<String>,
}

pub fn run(arguments: Arguments) -> Result {
    let path = arguments.output.clone().unwrap_or_else(temporary_file);
    let site = arguments.site.as_deref().or(option_env!("MEMORY_MATCH_SITE")).unwrap_or_default();
    if !site.is_empty() && !["https://", "http://"].iter().any(|scheme| site.starts_with(scheme)) {
        return Err(Failure::usage("--site takes a web address, starting with https://"));
    }
    let page = pack::maker_for_site(embedded::MAKER_PAGE, site);
    output::write(&path, page.as_bytes())?;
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
