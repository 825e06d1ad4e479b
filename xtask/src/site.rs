//! `cargo xtask site`: the pages that are published on the web.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::Result;

use crate::setup::browsers::Engine;
use crate::shell::{Run, cargo, root};
use crate::{browser, dist};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to fill
    out: PathBuf,
    /// Where the folder will be on the web. A copy of the maker that is saved from there still shares through it
    #[arg(long)]
    address: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    gather(&arguments.out, arguments.address.as_deref())
}

/// Gathers the site, and plays every page of it.
pub fn check() -> Result<()> {
    const ADDRESS: &str = "https://school.example/games";
    let scratch = tempfile::tempdir()?;
    gather(scratch.path(), Some(ADDRESS))?;
    let mut test = browser::command(Engine::Chromium)?;
    test.env("MEMORY_MATCH_SITE_FOLDER", scratch.path()).env("MEMORY_MATCH_SITE_ADDRESS", ADDRESS);
    test.arg("--ignored").run()
}

fn gather(out: &Path, address: Option<&str>) -> Result<()> {
    dist::check_fresh()?;
    let out = path::absolute(out)?;
    let examples = out.join("examples");
    fs::create_dir_all(&examples)?;
    for name in ["index.html", dist::GAME] {
        fs::copy(dist::folder().join(dist::GAME), out.join(name))?;
    }
    let game = address.map(|address| format!("--site={}/{}", address.trim_end_matches('/'), dist::GAME));
    cargo("run --quiet -- maker -o").arg(out.join(dist::MAKER_PAGE)).args(game).run()?;

    let build = || cargo("run --quiet -- build -o");
    build().arg(examples.join("reskin.html")).args(["--config", "examples/reskin/config.json"]).run()?;
    for entry in fs::read_dir(root().join("examples/decks"))? {
        let entry = entry?;
        if entry.file_name() != "README.md" {
            build().arg(examples.join(entry.file_name()).with_extension("html")).arg(entry.path()).run()?;
        }
    }
    Ok(())
}
