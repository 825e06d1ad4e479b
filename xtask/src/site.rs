//! `cargo xtask site`: the pages that are published on the web.

use std::fs;
use std::path::{self, PathBuf};

use anyhow::Result;

use crate::dist;
use crate::shell::{Run, cargo, root};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to fill
    out: PathBuf,
    /// Where the folder will be on the web. A copy of the maker that is saved from there still shares through it
    #[arg(long)]
    address: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    dist::check_fresh()?;
    let out = path::absolute(arguments.out)?;
    let examples = out.join("examples");
    fs::create_dir_all(&examples)?;
    for name in ["index.html", dist::GAME] {
        fs::copy(dist::folder().join(dist::GAME), out.join(name))?;
    }
    let game = arguments.address.map(|address| format!("--site={}/{}", address.trim_end_matches('/'), dist::GAME));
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
