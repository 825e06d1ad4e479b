//! The players' parts, of which the packer puts one set into each game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use memory_match_author::pack::AUDIENCES_MARK;

use super::finish::Finish;
use super::stamp::PLAYER;
use super::{closures, glue, streams, wasm};
use crate::shell::root;

pub const FULL: &str = "player";
pub const LESSON: &str = "lesson";
/// Each player's name in `dist/parts`, and its features. The full one comes last, so that its notices stand for all.
const PLAYERS: [(&str, &[&str]); 4] =
    [(LESSON, &["lesson"]), ("class", &["lesson", "class"]), ("arcade", &["arcade"]), (FULL, &["arcade", "lesson"])];
const NOTICES: &str = "parts/notices.txt";

pub struct Parts {
    pub wasm_gz: Vec<u8>,
    pub script: String,
    pub style: String,
    pub notices: String,
}

pub fn build_all(dist: &Path, finish: Finish) -> Result<()> {
    PLAYERS.into_iter().try_for_each(|(name, features)| Parts::build(features, finish)?.write(dist, name))
}

impl Parts {
    fn build(features: &[&str], finish: Finish) -> Result<Self> {
        let built = wasm::build_with(PLAYER.package, features, wasm::PLAYER_PROFILE, finish, |output| {
            closures::drop_unused_shims(output);
            glue::shorten(output)
        })?;
        let source = |name: &str| fs::read_to_string(root().join("crates/player/page").join(name));
        // One scope, so that the glue is no global and the minifier may rename all of it.
        let line = if features.contains(&"class") { source("class.js")? } else { String::new() };
        let script =
            format!("(() => {{\n{}\n{}\n{}\n{line}}})();\n", built.glue, streams::SCRIPT, source("loader.js")?);
        let mut style = String::new();
        for sheet in
            source("style.css")?.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"))
        {
            // A sheet that is named after a feature goes only with it.
            let feature = sheet.split(['/', '-', '.']).nth(1).unwrap_or_default();
            if features.contains(&feature) || !PLAYERS.iter().any(|(_, features)| features.contains(&feature)) {
                let mark = if feature == "audiences" { AUDIENCES_MARK } else { "" };
                style += &[mark, finish.style(&source(sheet)?)?.trim_end(), mark].concat();
            }
        }
        Ok(Self {
            wasm_gz: finish.gzip(&streams::split(&finish.tightest_wasm(built.wasm)?)?)?,
            script: finish.script(&script)?,
            style,
            notices: built.notices,
        })
    }

    fn write(&self, dist: &Path, name: &str) -> Result<()> {
        let contents = [&self.wasm_gz, self.script.as_bytes(), self.style.as_bytes(), self.notices.as_bytes()];
        Ok(files(name).iter().zip(contents).try_for_each(|(file, bytes)| fs::write(dist.join(file), bytes))?)
    }

    pub fn read(dist: &Path, name: &str) -> Result<Self> {
        let [wasm_gz, script, style, notices] = files(name)
            .map(|file| fs::read(dist.join(file)).context("the player is missing; run `cargo xtask dist player`"));
        let text = |bytes: Result<Vec<u8>>| anyhow::Ok(String::from_utf8(bytes?)?);
        Ok(Self { wasm_gz: wasm_gz?, script: text(script)?, style: text(style)?, notices: text(notices)? })
    }
}

fn files(name: &str) -> [String; 4] {
    [format!("parts/{name}.wasm.gz"), format!("parts/{name}.js"), format!("parts/{name}.css"), NOTICES.into()]
}
