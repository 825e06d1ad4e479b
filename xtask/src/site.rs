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
}

pub fn run(arguments: Arguments) -> Result<()> {
    dist::check_fresh()?;
    let out = path::absolute(arguments.out)?;
    let examples = out.join("examples");
    fs::create_dir_all(&examples)?;
    for (page, name) in [(dist::GAME, "index.html"), (dist::GAME, dist::GAME), (dist::MAKER_PAGE, dist::MAKER_PAGE)] {
        fs::copy(dist::folder().join(page), out.join(name))?;
    }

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
