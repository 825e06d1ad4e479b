//! `cargo xtask package` and `cargo xtask install-check`: the ways in which users get the command.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::dist;
use crate::shell::{self, Run, cargo, command, root};

const COMMAND: &str = "memory-match";
const LIBRARIES: [&str; 6] = [
    "memory-match-deck",
    "memory-match-engine",
    "memory-match-learning",
    "memory-match-game",
    "memory-match-author",
    "memory-match-server",
];

/// Writes the `.crate` files. A package has no sources to rebuild `dist/` from, so it must be fresh.
pub fn package() -> Result<()> {
    dist::check_fresh()?;
    let mut package = cargo("package --locked --no-verify --allow-dirty");
    package.args(LIBRARIES.iter().chain([&COMMAND]).flat_map(|name| ["--package", name])).run()
}

/// Installs from the last commit and from packages, and builds a game with each, away from the checkout.
pub fn check() -> Result<()> {
    package()?;
    let scratch = tempfile::tempdir()?;
    let away = scratch.path();

    let url = format!("file:///{}", root().display().to_string().replace('\\', "/").trim_start_matches('/'));
    install_and_build(cargo("install --locked --git").arg(url), &away.join("from-git"))?;

    let mut from_packages = cargo("install --path");
    from_packages.arg(unpack(COMMAND, away)?);
    for library in LIBRARIES {
        let folder = unpack(library, away)?;
        from_packages.args(["--config", &format!("patch.crates-io.{library}.path='{}'", folder.display())]);
    }
    install_and_build(&mut from_packages, &away.join("from-packages"))
}

fn unpack(package: &str, folder: &Path) -> Result<PathBuf> {
    let name = format!("{package}-{}", env!("CARGO_PKG_VERSION"));
    let archive = shell::target().join("package").join(format!("{name}.crate"));
    // Today's date on the files, or cargo would take them for those of an earlier check.
    command("tar", "-xzmf").arg(archive).current_dir(folder).run()?;
    Ok(folder.join(name))
}

fn install_and_build(install: &mut Command, home: &Path) -> Result<()> {
    fs::create_dir(home)?;
    install.arg("--root").arg(home).arg("--target-dir").arg(shell::target().join("install-check"));
    // An empty cache hides the spare toolchain, and with it the wasm target.
    install.current_dir(home).env("XDG_CACHE_HOME", home).env_remove("MEMORY_MATCH_DIST").run()?;

    // Had the installation compiled any wasm, it would hold a draft, which differs from `dist/`.
    for (verb, page) in [("build", dist::GAME), ("maker", dist::MAKER_PAGE)] {
        command(home.join("bin").join(COMMAND), verb).args(["-o", page]).current_dir(home).run()?;
        let is_same = fs::read(home.join(page))? == fs::read(dist::folder().join(page))?;
        ensure!(is_same, "the installed command's {page} differs from that in dist/; is everything committed?");
    }
    println!("`{}` gives a working command", install.typed());
    Ok(())
}
