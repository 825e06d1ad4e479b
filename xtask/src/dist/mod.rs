//! `cargo xtask dist`: builds the player's parts, the maker and the default game.

mod closures;
mod finish;
mod glue;
mod maker;
mod notices;
mod player;
#[path = "../../../build/stamp.rs"]
mod stamp;
mod streams;
mod wasm;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

pub use self::finish::Finish;
use self::stamp::{MAKER, PLAYER, Product};
use crate::setup::rust::Toolchain;
use crate::shell::{Run, cargo, root};

pub const GAME: &str = "memory-match.html";
pub const MAKER_PAGE: &str = MAKER.outputs[0];
/// The crates that are compiled to wasm.
pub const PACKAGES: [&str; 2] = [PLAYER.package, MAKER.package];

#[derive(clap::Args)]
pub struct Arguments {
    /// Build this alone
    only: Option<Piece>,
    /// Build a draft: no link-time optimisation and no minifying, so no Node.js
    #[arg(long)]
    quick: bool,
    /// Stop if the wasm target is missing
    #[arg(long)]
    no_install: bool,
    /// Write here instead of dist/
    #[arg(long, requires = "only")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Piece {
    /// dist/parts
    Player,
    /// dist/maker.html, with the parts as they are
    Maker,
    /// dist/memory-match.html, with the parts as they are
    Game,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let dist = arguments.out.unwrap_or_else(folder);
    let finish = if arguments.quick { Finish::Draft } else { Finish::Final };
    let wanted = |piece| arguments.only.is_none_or(|only| only == piece);
    if arguments.no_install {
        Toolchain::find()?;
    }
    fs::create_dir_all(dist.join("parts"))?;
    if wanted(Piece::Player) {
        player::build_all(&dist, finish)?;
        seal(&PLAYER, &dist, finish)?;
    }
    if wanted(Piece::Maker) {
        fs::write(dist.join(MAKER_PAGE), maker::page(&dist, finish)?)?;
        seal(&MAKER, &dist, finish)?;
    }
    if wanted(Piece::Game) {
        build_game("", &dist.join(GAME))?;
    }
    Ok(())
}

pub fn folder() -> PathBuf {
    root().join("dist")
}

/// With the players as they are in `dist/`.
pub fn build_game(arguments: &str, out: &Path) -> Result<()> {
    cargo(&format!("run --quiet -- build {arguments} -o")).arg(out).env("MEMORY_MATCH_DIST", "as-is").run()
}

fn seal(product: &Product, dist: &Path, finish: Finish) -> Result<()> {
    for output in product.outputs {
        eprintln!("{:>9} bytes  {output}", fs::metadata(dist.join(output))?.len());
    }
    Ok(fs::write(product.stamp(dist), stamp_text(product, dist, finish)?)?)
}

/// The build script reads only the hash. The rest holds a commit to the final finish, and the maker to today's player.
fn stamp_text(product: &Product, dist: &Path, finish: Finish) -> Result<String> {
    let mut text = format!("{} {finish:?}", product.hash(root(), dist)?);
    if product.name == MAKER.name {
        text += &format!(", with the player {}", PLAYER.hash(root(), dist)?);
    }
    Ok(text + "\n")
}

/// Fails unless all of `dist/` is what `cargo xtask dist` makes of today's sources.
pub fn check_fresh() -> Result<()> {
    let dist = folder();
    let advice = "is out of date or a draft; run `cargo xtask dist`";
    for product in [PLAYER, MAKER] {
        let is_final = product.is_fresh(root(), &dist)
            && fs::read_to_string(product.stamp(&dist))? == stamp_text(&product, &dist, Finish::Final)?;
        ensure!(is_final, "the {} in dist/ {advice}", product.name);
    }
    let scratch = tempfile::tempdir()?;
    let game = scratch.path().join(GAME);
    build_game("", &game)?;
    ensure!(fs::read(dist.join(GAME)).ok() == Some(fs::read(game)?), "dist/{GAME} {advice}");
    Ok(())
}
