//! `init`: a configuration to start a reskin from.

use std::fs;
use std::path::PathBuf;

use memory_match_author::config;

use crate::failure::{Failure, Result};
use crate::recipe::CONFIG_FILE;
use crate::{output, terminal};

const SCHEMA_FILE: &str = "config.schema.json";

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Replace a configuration that is already there
    #[arg(long)]
    force: bool,
    /// Write only the keys that most reskins change
    #[arg(long)]
    short: bool,
}

pub fn run(Arguments { folder, force, short }: Arguments) -> Result {
    let (file, schema) = (folder.join(CONFIG_FILE), folder.join(SCHEMA_FILE));
    if file.exists() && !force {
        return Err(Failure::input(format_args!("{} already exists; pass --force to replace it", file.display())));
    }
    fs::create_dir_all(&folder).map_err(|error| Failure::file("make the folder", &folder, &error))?;
    output::write(&schema, format!("{:#}\n", config::schema()).as_bytes())?;
    let starter = if short { config::short_starter } else { config::starter };
    output::write(&file, starter(SCHEMA_FILE).as_bytes())?;
    terminal::print(format_args!("{}\n{}", file.display(), schema.display()))?;
    terminal::note(format_args!("Edit it, then try it with: memory-match play --config {}", file.display()));
    Ok(())
}
