//! The tools that come from npm, at the versions in `package-lock.json`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use super::install;
use crate::shell::{self, root};

pub fn ensure() -> Result<()> {
    let wanted = fs::read(root().join("package-lock.json"))?;
    let record = root().join("node_modules/.installed-lock.json");
    if fs::read(&record).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    let npm = shell::find("npm").context("npm is missing; install Node.js 20.19 or later from https://nodejs.org")?;
    install(
        "the tools from npm",
        &mut shell::command(npm, "ci --no-audit --no-fund --ignore-scripts --loglevel error"),
    )?;
    Ok(fs::write(record, wanted)?)
}

/// Node.js, with a script and its arguments.
pub fn node(arguments: &str) -> Result<Command> {
    ensure()?;
    Ok(shell::command("node", arguments))
}
