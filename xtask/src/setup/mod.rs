//! Installs what is missing, saying so first, or stops with the command to run.

pub mod browsers;
pub mod node;
pub mod rust;

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run};

/// Announces and runs an installation.
fn install(what: &str, command: &mut Command) -> Result<()> {
    eprintln!("Installing {what}: {}", command.typed());
    command.run()
}

/// A folder of programs from conda-forge, kept in the user's cache and shared by all checkouts.
struct Conda {
    folder: &'static str,
    packages: &'static str,
    /// A file inside the folder that shows it is complete.
    proof: &'static str,
}

impl Conda {
    fn prefix(&self) -> Option<PathBuf> {
        let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
        Some(cache?.join("memory-match").join(self.folder))
    }

    /// The folder that holds the programs, if they are installed.
    fn installed(&self) -> Option<PathBuf> {
        self.prefix().filter(|prefix| prefix.join(self.proof).exists()).map(|prefix| prefix.join("bin"))
    }

    /// Lets `command` find `program`: the user's own if there is one, else this folder's.
    fn provide(&self, program: &str, command: &mut Command) -> Result<()> {
        if shell::find(program).is_none() {
            let folder = self.installed().map_or_else(|| self.install(), Ok);
            command.prefer(
                &folder.with_context(|| format!("{program} is missing; run `cargo install --locked {program}`"))?,
            );
        }
        Ok(())
    }

    fn install(&self) -> Result<PathBuf> {
        let micromamba = shell::find("micromamba").context("micromamba is not installed")?;
        let mut create = shell::command(micromamba, "create --yes --quiet --channel conda-forge --prefix");
        create.arg(self.prefix().context("there is no home folder")?).args(self.packages.split(' '));
        install(self.folder, &mut create)?;
        self.installed().with_context(|| format!("the installation lacks {}", self.proof))
    }
}
