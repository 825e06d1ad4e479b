//! `cargo xtask emoji`: the maker's list of emoji, with their names from Unicode's CLDR.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use memory_match_author::config::Config;
use serde_json::Value;

use crate::shell::{self, Run, root, target};

/// The names, and Unicode's groups and versions. They unpack to 57 MB, so `package.json` does not make everyone fetch them.
const PACKAGES: &str = "cldr-annotations-full@48.2.0 unicode-emoji-json@0.9.0";
/// Later emoji are empty boxes on many phones that are still in use.
const NEWEST_VERSION: f32 = 13.0;
/// Unicode's groups, each with the shelf of the picker that it goes on.
const SHELVES: [(&str, &str); 8] = [
    ("animals_nature", "animals"),
    ("food_drink", "food"),
    ("objects", "things"),
    ("travel_places", "places"),
    ("activities", "play"),
    ("smileys_emotion", "people"),
    ("people_body", "people"),
    ("symbols", "colours"),
];
const JOINER: char = '\u{200d}';
const AS_PICTURE: char = '\u{fe0f}';

#[derive(clap::Args)]
pub struct Arguments {
    /// Change nothing, and fail if the files are out of date
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let folder = target().join("emoji");
    fs::create_dir_all(&folder)?;
    let npm = shell::find("npm").context("npm is missing; install Node.js 20.19 or later")?;
    let install = format!("install --no-save --no-audit --no-fund --ignore-scripts --loglevel error {PACKAGES}");
    shell::command(npm, &install).arg("--prefix").arg(&folder).run()?;

    let packages = folder.join("node_modules");
    let licence = fs::read_to_string(packages.join("cldr-annotations-full/LICENSE"))?;
    for (name, text) in [("emoji.txt", list(&packages)?), ("emoji-licence.txt", licence)] {
        let path = root().join("crates/maker/data").join(name);
        if arguments.check {
            ensure!(fs::read_to_string(&path)? == text, "{name} is out of date; run `cargo xtask emoji`");
        } else {
            fs::write(path, text)?;
        }
    }
    Ok(())
}

/// The emoji by shelf, then their names in the same order. A language's names stand together, where they pack best.
fn list(packages: &Path) -> Result<String> {
    let read = |path: &str| -> Result<Value> { Ok(fs::read_to_string(packages.join(path))?.parse()?) };
    let groups = read("unicode-emoji-json/data-by-group.json")?;
    let mut text = format!("// Written by `cargo xtask emoji` from {PACKAGES}. See emoji-licence.txt.\n");
    let mut all = Vec::new();
    for (slug, shelf) in SHELVES {
        let group = groups.as_array().into_iter().flatten().find(|group| group["slug"] == slug);
        let members = group.and_then(|group| group["emojis"].as_array()).with_context(|| format!("no group {slug}"))?;
        let is_old = |it: &&Value| it["emoji_version"].as_str().and_then(|it| it.parse().ok()) <= Some(NEWEST_VERSION);
        let members = members.iter().filter(is_old).filter_map(|member| member["emoji"].as_str());
        let members = Vec::from_iter(members.filter(|emoji| suits_a_card(slug, emoji)));
        let heading = format!("[{shelf}]\n");
        text += &format!("{}{}\n", if text.contains(&heading) { "" } else { &heading }, members.join("\n"));
        all.extend(members);
    }
    for tag in Config::builtin().languages.keys() {
        let names = read(&format!("cldr-annotations-full/annotations/{tag}/annotations.json"))?;
        text += &format!("[{tag}]\n");
        for emoji in &all {
            let name = names["annotations"]["annotations"][emoji.replace(AS_PICTURE, "")]["tts"][0].as_str();
            let name = name.with_context(|| format!("{emoji} has no name in {tag}"))?;
            // Many Hindi names run on into a list of keywords.
            text.extend([name.split(", ").next().filter(|_| tag == "hi").unwrap_or(name), "\n"]);
        }
    }
    Ok(text)
}

/// Leaves out signs and buttons, clock faces, the variants of people, and a rude gesture.
fn suits_a_card(group: &str, emoji: &str) -> bool {
    let first = emoji.chars().next().unwrap_or_default();
    match group {
        "symbols" => matches!(first, '🔴'..='🔷' | '🔺' | '🟠'..='🟫' | '⚪' | '⚫' | '⬛' | '⬜'),
        "people_body" if emoji.contains(JOINER) => first == '🧑' && !emoji.ends_with(['🦰', '🦱', '🦲', '🦳']),
        _ => !matches!(first, '🕐'..='🕧' | '🖕'),
    }
}
