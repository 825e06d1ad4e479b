//! Installs what is missing, saying so first, or stops with the command to run.

pub mod browsers;
pub mod node;
pub mod rust;

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::{self, Run};

/// Announces and runs an installation.
fn install(what: &str, command: &mut Command) -> Result<()> {
    eprintln!("Installing {what}: {}", command.typed());
    command.run()
}

/// Installs Debian's `packages` unless one of `programs` is there.
pub fn system_package(programs: &[&str], packages: &str) -> Result<()> {
    if programs.iter().any(|program| shell::find(program).is_some()) {
        return Ok(());
    }
    from_debian(programs[0], packages)
}

/// Installs Debian's `packages` for what is `missing`. It never asks for a password.
fn from_debian(missing: &str, packages: &str) -> Result<()> {
    let arguments = format!("install --yes --no-install-recommends {packages}");
    if shell::find("apt-get").is_none() {
        bail!("{missing} is missing; install your system's equivalent of Debian's {packages}");
    }
    if shell::command("id", "-u").read()?.trim() != "0" {
        bail!("{missing} is missing; run `sudo apt-get {arguments}`");
    }
    install("the list of packages", &mut shell::command("apt-get", "update"))?;
    install(packages, shell::command("apt-get", &arguments).env("DEBIAN_FRONTEND", "noninteractive"))
}

/// `cargo deny`, ready built where conda-forge can be had, since compiling it takes minutes.
pub fn cargo_deny(arguments: &str) -> Result<Command> {
    const DENY: Conda = Conda { folder: "cargo-deny-0.19.0", packages: "cargo-deny=0.19.0", proof: "bin/cargo-deny" };
    let mut deny = shell::cargo(&format!("deny {arguments}"));
    DENY.provide("cargo-deny", &mut deny)?;
    Ok(deny)
}

/// From conda-forge, or else from its makers' release. It also runs `shellcheck` on each step, where there is one.
pub fn actionlint() -> Result<Command> {
    const VERSION: &str = "1.7.12";
    const LINT: Conda =
        Conda { folder: "actionlint-1.7.12", packages: "actionlint=1.7.12 shellcheck=0.11.0", proof: "bin/actionlint" };
    if shell::find("actionlint").is_some() {
        return Ok(shell::command("actionlint", ""));
    }
    let folder = LINT.installed().map_or_else(|| LINT.install(), Ok).or_else(|_| -> Result<PathBuf> {
        let folder = LINT.prefix().context("there is no home folder")?.join("bin");
        fs::create_dir_all(&folder)?;
        let processor = if ARCH == "aarch64" { "arm64" } else { "amd64" };
        let (system, ending) = (OS.replace("macos", "darwin"), if cfg!(windows) { "zip" } else { "tar.gz" });
        let archive = format!("actionlint_{VERSION}_{system}_{processor}.{ending}");
        let mut fetch = shell::command("curl", "--fail --silent --show-error --location --remote-name");
        fetch.arg(format!("https://github.com/rhysd/actionlint/releases/download/v{VERSION}/{archive}"));
        install("actionlint", fetch.current_dir(&folder))?;
        shell::command("tar", "-xf").arg(archive).current_dir(&folder).run()?;
        Ok(folder)
    })?;
    let mut lint = shell::command(folder.join("actionlint"), "");
    lint.prefer(&folder);
    Ok(lint)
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

    /// Lets `command` find `program`: the user's own, else this folder's, else the same version compiled from its
    /// crate.
    fn provide(&self, program: &str, command: &mut Command) -> Result<()> {
        if shell::find(program).is_some() {
            return Ok(());
        }
        match self.installed().map_or_else(|| self.install(), Ok) {
            Ok(folder) => _ = command.prefer(&folder),
            Err(_) => install(program, shell::cargo("install --locked").arg(self.packages.replace('=', "@")))?,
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
