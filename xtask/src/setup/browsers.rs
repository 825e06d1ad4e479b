//! The browsers and their drivers.

use std::process::Command;

use anyhow::Result;

use super::{Conda, from_debian, node, system_package};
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
        if cfg!(target_os = "linux") {
            fonts()?;
        }
        Ok(cargo)
    }
}

/// Players' devices draw emoji and Japanese, and the tests measure both, but a bare Linux has no font for either.
fn fonts() -> Result<()> {
    system_package(&["fc-list"], "fontconfig")?;
    for (missing, pattern, package) in [
        ("an emoji font", ":color=true", "fonts-noto-color-emoji"),
        ("a Japanese font", ":lang=ja", "fonts-droid-fallback"),
    ] {
        if shell::command("fc-list", pattern).read()?.trim().is_empty() {
            from_debian(missing, package)?;
        }
    }
    Ok(())
}
