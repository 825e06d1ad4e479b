//! A Rust that can build wasm.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Conda, install};
use crate::shell::{self, Run};

pub const WASM: &str = "wasm32-unknown-unknown";

/// For machines whose own Rust cannot get the target.
const SPARE: Conda = Conda {
    folder: "rust-1.96.0-with-source",
    packages: "rust=1.96.0 rust-src=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0",
    proof: "lib/rustlib/wasm32-unknown-unknown",
};

pub struct Toolchain {
    /// The spare toolchain's programs; `None` for the user's own.
    spare: Option<PathBuf>,
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let libraries = shell::command("rustc", "--print target-libdir --target").arg(WASM).read()?;
        if Path::new(libraries.trim()).exists() {
            return Ok(Self { spare: None });
        }
        Ok(Self { spare: Some(SPARE.installed().with_context(advice)?) })
    }

    pub fn find_or_install() -> Result<Self> {
        Self::find().or_else(|_| {
            if install("the wasm target", shell::command("rustup", "target add").arg(WASM)).is_ok() {
                return Self::find();
            }
            Ok(Self { spare: Some(SPARE.install().with_context(advice)?) })
        })
    }

    /// Cargo with an output folder of its own, so that two compilers never undo each other's work.
    pub fn cargo(&self, arguments: &str) -> Command {
        let mut cargo = self.program("cargo", arguments);
        let target = shell::target().join("wasm");
        cargo.args(["--target", WASM]).env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        for outer in ["CARGO", "RUSTC", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"] {
            cargo.env_remove(outer);
        }
        cargo
    }

    /// The spare toolchain comes with it.
    pub fn ensure_library_source(&self) -> Result<()> {
        if self.sysroot()?.join("lib/rustlib/src/rust/library").exists() {
            return Ok(());
        }
        install("the standard library's source", &mut shell::command("rustup", "component add rust-src"))
    }

    pub fn sysroot(&self) -> Result<PathBuf> {
        Ok(self.program("rustc", "--print sysroot").read()?.trim().into())
    }

    fn program(&self, name: &str, arguments: &str) -> Command {
        let Some(folder) = &self.spare else { return shell::command(name, arguments) };
        let mut command = shell::command(folder.join(format!("{name}{EXE_SUFFIX}")), arguments);
        command.prefer(folder);
        command
    }
}

/// Cargo's `subcommand`, which belongs to a component that a minimal installation of Rust lacks.
pub fn with_component(component: &str, subcommand: &str, arguments: &str) -> Result<Command> {
    if !shell::cargo(subcommand).arg("--version").output()?.status.success() {
        install(component, shell::command("rustup", "component add").arg(component))?;
    }
    Ok(shell::cargo(&format!("{subcommand} {arguments}")))
}

fn advice() -> String {
    format!("Rust cannot build wasm here; run `rustup target add {WASM}`")
}
