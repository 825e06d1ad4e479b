//! Assembles the maker page: its wasm, its page files, and the player that it packs into games.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use memory_match_author::config::Config;
use memory_match_author::encode::{base64, escape, sha256};
use memory_match_author::pack::{self, Player};

use super::finish::Finish;
use super::player::{FULL, LESSON, Parts};
use super::stamp::MAKER;
use super::{streams, wasm};
use crate::shell::root;

const STYLES: [&str; 11] =
    ["base", "controls", "start", "layout", "table", "dialogs", "pictures", "library", "results", "class", "projector"];
const MOST_BYTES: usize = 3_400_000;

pub fn page(dist: &Path, finish: Finish) -> Result<String> {
    // The full player is for the plain game that opens share links.
    let (parts, full) = (Parts::read(dist, LESSON)?, Parts::read(dist, FULL)?);
    let source = |name: &str| fs::read_to_string(root().join("crates/maker/page").join(name));
    let built = wasm::build(MAKER.package, "maker", finish)?;
    let unpacker = wasm::build("memory-match-unpack", "maker", finish)?;
    let script = finish.script(&format!(
        "(() => {{\nconst unpacker = (() => {{\n{}\nreturn wasm_bindgen;\n}})();\n{}\n{}\n{}\n}})();\n",
        unpacker.glue,
        built.glue,
        streams::SCRIPT,
        source("loader.js")?
    ))?;
    let emoji_licence = source("../data/emoji-licence.txt")?;
    let notices = format!("{}\n{}\nThe names of emoji, from CLDR: {emoji_licence}", built.notices, unpacker.notices);
    ensure!(!script.contains("</script") && !notices.contains("-->"), "the maker's page would end early");

    // The preview inherits the page's policy, so that has to allow a game's scripts too.
    let player = Player { wasm_gz: &parts.wasm_gz, js: &parts.script, css: &parts.style, notices: &parts.notices };
    let scripts = format!("'sha256-{}' {}", base64(&sha256(script.as_bytes())), pack::script_hashes(&player));

    let config = Config::builtin();
    let themes = config.themes_in_game(true);
    let styles: String = STYLES.iter().map(|name| source(&format!("style/{name}.css"))).collect::<Result<_, _>>()?;
    let style = finish.style(&styles)? + &pack::typeset_rules() + &pack::theme_rules(&themes);

    // Packed together, the players' scripts and style sheets cost little more than one player's.
    let players = [&parts, &full].map(|it| [&it.wasm_gz[..], it.script.as_bytes(), it.style.as_bytes()]);
    let players = [players.as_flattened(), &[parts.notices.as_bytes()]].concat();
    let packed = |bytes: &[u8]| lzma(bytes, finish).map(|packed| memory_match_unpack::text::encode(&packed));
    let blocks = [
        ("wasm", packed(&streams::split(&finish.wasm(built.wasm)?)?)?),
        ("unpacker", base64(&finish.gzip(&finish.wasm(unpacker.wasm)?)?)),
        ("players", packed(&players.concat())?),
        ("lengths", format!("{:?}", Vec::from_iter(players.iter().map(|part| part.len())))),
    ];
    let block = |(id, text)| format!("<script type=\"application/octet-stream\" id=\"{id}\">{text}</script>\n");
    let blocks = blocks.map(block).concat();

    let fillings = [
        ("{{theme}}", &config.theme),
        ("{{scripts}}", &scripts),
        ("{{icon}}", &escape(&pack::favicon(themes[0]))),
        ("{{style}}", &style),
        ("{{script}}", &script),
        ("{{notices}}", &notices),
        ("{{blocks}}", &blocks),
    ];
    let template = source("page.html")?.replace('\r', "");
    let page = fillings.iter().fold(template, |page, (blank, filling)| page.replacen(blank, filling, 1));
    ensure!(
        finish == Finish::Draft || page.len() <= MOST_BYTES,
        "the maker has {} bytes, over {MOST_BYTES}",
        page.len()
    );
    Ok(page)
}

fn lzma(bytes: &[u8], finish: Finish) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(if finish == Finish::Draft { 0 } else { 6 });
    // Nothing in wasm is aligned, so a byte's position says nothing of it.
    options.pb = 0;
    options.nice_len = if finish == Finish::Draft { options.nice_len } else { LzmaOptions::NICE_LEN_MAX };
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    packer.write_all(bytes)?;
    Ok(packer.finish()?)
}
