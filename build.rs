//! Puts the player and the maker in `OUT_DIR`, for the command to embed.
//!
//! Many machines cannot build wasm, so both are committed in `dist/` and rebuilt only when their sources have changed.

#[path = "build/stamp.rs"]
mod stamp;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use stamp::{MAKER, PLAYER, Product};

/// Set to `as-is`, takes `dist/` unchecked: for work that does not concern the pages.
const SWITCH: &str = "MEMORY_MATCH_DIST";

fn main() {
    if let Err(error) = gather() {
        println!("cargo::error={error}");
    }
}

fn gather() -> Result<(), Box<dyn Error>> {
    let folder = |name| env::var(name).map(PathBuf::from);
    let (root, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
    let dist = root.join("dist");
    // A package lacks the sources, and `cargo xtask package` refuses a stale `dist/`.
    let trusted = root.join("Cargo.toml.orig").exists() || env::var(SWITCH).is_ok_and(|value| value == "as-is");
    println!("cargo::rerun-if-env-changed={SWITCH}");

    fs::create_dir_all(out.join("parts"))?;
    for product in [PLAYER, MAKER] {
        for output in product.outputs {
            println!("cargo::rerun-if-changed=dist/{output}");
            fs::write(out.join(output), fs::read(dist.join(output)).unwrap_or_default())?;
        }
        if trusted {
            continue;
        }
        for source in product.source_files(&root).iter().map(String::as_str).chain(["Cargo.toml", "Cargo.lock"]) {
            println!("cargo::rerun-if-changed={source}");
        }
        println!("cargo::rerun-if-changed={}", product.stamp(&dist).display());
        if !product.is_fresh(&root, &dist) {
            rebuild(&product, &out)?;
        }
    }
    Ok(())
}

fn rebuild(product: &Product, out: &Path) -> Result<(), Box<dyn Error>> {
    let name = product.name;
    // The outer cargo holds the lock on its own folder.
    let target = out.join("target");
    let mut xtask = Command::new(env::var("CARGO")?);
    xtask.args(["xtask", "dist", name, "--quick", "--no-install", "--out"]).arg(out);
    xtask.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
    for outer in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"] {
        xtask.env_remove(outer);
    }
    let output = xtask.output()?;
    if !output.status.success() {
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            println!("cargo::warning={line}");
        }
        return Err(format!("the {name} in dist/ is out of date and was not rebuilt; run `cargo xtask dist`").into());
    }
    println!("cargo::warning=the {name} in dist/ is out of date, so this build has a draft; run `cargo xtask dist`");
    Ok(())
}
