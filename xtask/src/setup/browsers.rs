//! The browsers and their drivers.

use std::process::Command;

use anyhow::{Result, bail};

use super::{Conda, install, node};
use crate::shell::{self, Run};

/// Debian has no package of it.
const GECKODRIVER: Conda =
    Conda { folder: "geckodriver-0.37.1", packages: "geckodriver=0.37.1", proof: "bin/geckodriver" };

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Engine {
    Chromium,
    Firefox,
    Webkit,
}

impl Engine {
    /// Cargo, with everything in place for the harness to drive this engine.
    pub fn cargo(self, arguments: &str) -> Result<Command> {
        node::ensure()?;
        let mut cargo = shell::cargo(arguments);
        cargo.env("MEMORY_MATCH_BROWSER", format!("{self:?}").to_lowercase());
        match self {
            Self::Chromium => system_package(&["chromedriver"], "chromium chromium-driver")?,
            Self::Firefox => {
                if cfg!(target_os = "linux") {
                    system_package(&["firefox", "firefox-esr"], "firefox-esr")?;
                }
                GECKODRIVER.provide("geckodriver", &mut cargo)?;
            }
            Self::Webkit => {
                system_package(&["WebKitWebDriver"], "webkit2gtk-driver")?;
                system_package(&["xvfb-run"], "xvfb xauth")?;
            }
        }
        Ok(cargo)
    }
}

/// Installs Debian's `packages` unless one of `programs` is there. It never asks for a password.
pub fn system_package(programs: &[&str], packages: &str) -> Result<()> {
    if programs.iter().any(|program| shell::find(program).is_some()) {
        return Ok(());
    }
    let arguments = format!("install --yes --no-install-recommends {packages}");
    if shell::find("apt-get").is_none() {
        bail!("{} is not on the PATH; install your system's equivalent of Debian's {packages}", programs[0]);
    }
    if shell::command("id", "-u").read()?.trim() != "0" {
        bail!("{} is missing; run `sudo apt-get {arguments}`", programs[0]);
    }
    install("the list of packages", &mut shell::command("apt-get", "update"))?;
    install(packages, shell::command("apt-get", &arguments).env("DEBIAN_FRONTEND", "noninteractive"))
}
