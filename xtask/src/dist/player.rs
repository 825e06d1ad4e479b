//! The player's parts, which the packer puts into every game.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::finish::Finish;
use super::stamp::PLAYER;
use super::{glue, panics, wasm};
use crate::shell::root;

pub struct Parts {
    pub wasm_gz: Vec<u8>,
    pub script: String,
    pub style: String,
    pub notices: String,
}

impl Parts {
    pub fn build(finish: Finish) -> Result<Self> {
        let built = wasm::build_with(PLAYER.package, "player", finish, |output| {
            panics::trap_at_once(output);
            glue::shorten(output)
        })?;
        let source = |name: &str| fs::read_to_string(root().join("crates/player/page").join(name));
        // One scope, so that the glue is no global and the minifier may rename all of it.
        let script = format!("(() => {{\n{}\n{}\n}})();\n", built.glue, source("loader.js")?);
        let mut style = String::new();
        for sheet in
            source("style.css")?.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"))
        {
            style += &source(sheet)?;
        }
        Ok(Self {
            wasm_gz: finish.gzip(&finish.wasm(built.wasm)?)?,
            script: finish.script(&script)?,
            style: finish.style(&style)?,
            notices: built.notices,
        })
    }

    pub fn write(&self, dist: &Path) -> Result<()> {
        let contents = [&self.wasm_gz, self.script.as_bytes(), self.style.as_bytes(), self.notices.as_bytes()];
        for (output, bytes) in PLAYER.outputs.iter().zip(contents) {
            fs::write(dist.join(output), bytes)?;
        }
        Ok(())
    }

    pub fn read(dist: &Path) -> Result<Self> {
        let bytes = |index: usize| {
            fs::read(dist.join(PLAYER.outputs[index])).context("the player is missing; run `cargo xtask dist player`")
        };
        let text = |index| anyhow::Ok(String::from_utf8(bytes(index)?)?);
        Ok(Self { wasm_gz: bytes(0)?, script: text(1)?, style: text(2)?, notices: text(3)? })
    }
}
