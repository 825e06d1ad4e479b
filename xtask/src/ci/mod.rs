//! `cargo xtask ci`: every check that a change must pass.

mod scripts;
mod size;

use std::path::{self, Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::setup::browsers::Engine;
use crate::setup::rust::{self, Toolchain};
use crate::setup::{self, system_package};
use crate::shell::{Run, cargo};
use crate::{browser, dist, site};

/// The browser tests are checks of their own.
const NATIVE_TESTS: &str = "test --locked --workspace --exclude memory-match-browser-tests --no-fail-fast";

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only these
    checks: Vec<Check>,
    /// Also test against this folder of other people's decks and SCORM schemas
    #[arg(long, value_name = "PATH")]
    shared: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Check {
    Format,
    Clippy,
    Scripts,
    Workflows,
    Licences,
    Tests,
    Chromium,
    Firefox,
    Webkit,
    Fresh,
    Size,
    Site,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let checks = if arguments.checks.is_empty() { Check::value_variants() } else { &arguments.checks };
    let mut report = String::new();
    let mut failures = 0;
    for check in checks {
        eprintln!("\n== {check:?}");
        let began = Instant::now();
        let verdict = check.run(arguments.shared.as_deref()).map_or_else(
            |error| {
                failures += 1;
                format!("FAILED: {error:#}")
            },
            |()| "ok".to_owned(),
        );
        report += &format!("{:<9}{:>5} s  {verdict}\n", format!("{check:?}"), began.elapsed().as_secs());
    }
    eprint!("\n{report}");
    ensure!(failures == 0, "{failures} of {} checks failed", checks.len());
    Ok(())
}

impl Check {
    fn run(self, shared: Option<&Path>) -> Result<()> {
        match self {
            Self::Format => rust::with_component("rustfmt", "fmt", "--all --check")?.run(),
            Self::Clippy => clippy(),
            Self::Scripts => scripts::check(),
            Self::Workflows => setup::actionlint()?.run(),
            Self::Licences => setup::cargo_deny("--workspace --locked check licenses sources")?.run(),
            Self::Tests => tests(shared),
            Self::Chromium => browser::test(Engine::Chromium, &[]),
            Self::Firefox => browser::test(Engine::Firefox, &[]),
            Self::Webkit => browser::test(Engine::Webkit, &[]),
            Self::Fresh => dist::check_fresh(),
            Self::Size => size::check(),
            Self::Site => site::check(),
        }
    }
}

fn clippy() -> Result<()> {
    let mut native = rust::with_component("clippy", "clippy", "--locked --workspace --all-targets -- -D warnings")?;
    // Lints do not depend on the pages, so a stale one need not be rebuilt for them.
    native.env("MEMORY_MATCH_DIST", "as-is").run()?;
    let mut wasm = Toolchain::find_or_install()?.cargo("clippy --locked");
    wasm.args(dist::PACKAGES.iter().flat_map(|package| ["--package", package])).args(["--", "-D", "warnings"]).run()
}

fn tests(shared: Option<&Path>) -> Result<()> {
    cargo(NATIVE_TESTS).run()?;
    let Some(shared) = shared else {
        eprintln!("The tests against other people's files were not run: they need --shared.");
        return Ok(());
    };
    ensure!(shared.is_dir(), "{} is not a folder", shared.display());
    system_package(&["xmllint"], "libxml2-utils")?;
    let mut outside = cargo(NATIVE_TESTS);
    outside.args(["--tests", "--", "--ignored", "shared"]).env("MEMORY_MATCH_SHARED", path::absolute(shared)?).run()
}
