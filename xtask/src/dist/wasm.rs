//! Compiles a crate to wasm and binds it to JavaScript.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::finish::Finish;
use super::notices;
use crate::setup::rust::{Toolchain, WASM};
use crate::shell::{Run, root};

pub const PLAYER_PROFILE: &str = "player";

pub struct Built {
    /// A classic script that defines `wasm_bindgen`.
    pub glue: String,
    pub wasm: Vec<u8>,
    /// The licences of the crates inside.
    pub notices: String,
}

pub fn build(package: &str, profile: &str, finish: Finish) -> Result<Built> {
    build_with(package, &[], profile, finish, |output| Ok(output.js().to_owned()))
}

/// `glue` gives the script, and may change the module to suit.
pub fn build_with(
    package: &str,
    features: &[&str],
    profile: &str,
    finish: Finish,
    glue: fn(&mut Output) -> Result<String>,
) -> Result<Built> {
    let (module, crates) = compile(package, features, profile, finish)?;
    let is_final = finish == Finish::Final;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.remove_name_section(is_final).remove_producers_section(true);
    bindgen.omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    let glue = glue(&mut output)?;
    let wasm = output.wasm_mut().emit_wasm();
    for folder in [root().join("crates"), registries()?] {
        let path = folder.display().to_string();
        ensure!(!String::from_utf8_lossy(&wasm).contains(&path), "{package} holds a path of this machine: {path}");
    }
    Ok(Built { glue, wasm, notices: notices::of(&crates)? })
}

/// Returns the module, and the folders of the other people's crates that went into it.
fn compile(package: &str, features: &[&str], profile: &str, finish: Finish) -> Result<(PathBuf, BTreeSet<PathBuf>)> {
    let toolchain = Toolchain::find_or_install()?;
    let mut cargo = toolchain.cargo("build --lib --message-format json-render-diagnostics");
    cargo.args(["--package", package, "--profile", profile]);
    let mut flags = remapping(&toolchain)?;
    cargo.args(["--no-default-features", "--features", &features.join(",")]);
    if finish == Finish::Draft {
        for setting in ["lto='off'", "codegen-units=16", "incremental=true", "strip='debuginfo'"] {
            cargo.args(["--config", &format!("profile.{profile}.{setting}")]);
        }
    } else {
        // A panic in a browser prints nothing and ends in a trap, so its messages are dead weight. Only a standard
        // library that is compiled for it leaves them out, and stable Rust keeps that behind this variable.
        toolchain.ensure_library_source()?;
        // The maker sorts and searches long lists, so it keeps the library's fast forms.
        let features = if profile == PLAYER_PROFILE { "optimize_for_size" } else { "" };
        cargo
            .arg("-Zbuild-std=std,panic_abort")
            .arg(format!("-Zbuild-std-features={features}"))
            .env("RUSTC_BOOTSTRAP", "1");
        flags.extend(["-Zunstable-options", "-Cpanic=immediate-abort"].map(String::from));
    }
    if profile == PLAYER_PROFILE {
        // With the data below the stack, their addresses are half as long. No depth of the player's calls depends on input.
        flags.extend(["-Clink-arg=--no-stack-first", "-Clink-arg=--global-base=1024"].map(String::from));
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));

    let (mut module, mut crates) = (None, BTreeSet::new());
    for line in cargo.read()?.lines() {
        let message: Value = serde_json::from_str(line)?;
        let files = message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str).map(Path::new);
        // Macros and build scripts are built for this machine, and stay out of the module.
        for file in files.filter(|file| file.iter().any(|folder| folder == WASM)) {
            if file.extension().is_some_and(|extension| extension == "wasm") {
                module = Some(file.to_owned());
            }
            if message["package_id"].as_str().is_some_and(|id| !id.starts_with("path+")) {
                crates.extend(
                    message["manifest_path"].as_str().and_then(|path| Path::new(path).parent()).map(Into::into),
                );
            }
        }
    }
    Ok((module.with_context(|| format!("{package} is not a cdylib"))?, crates))
}

/// Flags that keep this machine's folders out of panic messages, so that every machine builds the same bytes.
fn remapping(toolchain: &Toolchain) -> Result<Vec<String>> {
    let mut folders = vec![root().to_owned(), toolchain.sysroot()?.join("lib/rustlib/src/rust")];
    folders.extend(fs::read_dir(registries()?).into_iter().flatten().flatten().map(|registry| registry.path()));
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

/// The folder in which cargo unpacks each registry's crates.
fn registries() -> Result<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    Ok(home.context("there is no home folder")?.join("registry").join("src"))
}
