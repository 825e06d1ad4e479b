//! From a configuration and a deck to the files that destinations take.

mod bundle;
mod config;
mod formats;
mod mistakes;
mod players;
mod reopening;
mod skins;

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Medium, Set};
use memory_match_author::pack::{Format, Player, pack};
use serde_json::Value;

const PLAYER: Player = Player {
    wasm_gz: b"wasm",
    js: "boot()\r\n'</script>'",
    css: "p{margin:0}",
    notices: "Permission is hereby granted",
};

#[track_caller]
fn config(changes: Value) -> Config {
    Config::new(changes).unwrap()
}

fn deck(pairs: &[(&str, &str)]) -> Deck {
    let set = |(front, back): &(&str, &str)| Set {
        faces: vec![Face::of_text(*front), Face::of_text(*back)],
        note: "".into(),
    };
    Deck { title: "Animals".into(), sets: pairs.iter().map(set).collect(), ..Deck::default() }
}

/// Two pairs of words, and a word with a credited picture.
fn illustrated() -> Deck {
    let mut deck = deck(&[("dog", "perro"), ("cat", "gato"), ("", "zorro")]);
    let picture = Medium { mime: "image/png".into(), bytes: b"pixels".to_vec(), credit: "Fox: CC BY 4.0".into() };
    deck.sets[2].faces[0].image = Some(deck.add_medium("photos/red_fox.png", picture));
    deck
}

/// The files of a build, by name. One that is not a zip counts as `index.html`.
fn files(format: Format, config: &Config, deck: Option<&Deck>) -> BTreeMap<String, Vec<u8>> {
    let bytes = pack(format, &PLAYER, config, deck).unwrap();
    if format.extension() == "html" {
        return [("index.html".into(), bytes)].into();
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entry = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((file.name().unwrap().into(), bytes))
    };
    (0..).map_while(entry).collect()
}

fn page(format: Format, config: &Config, deck: Option<&Deck>) -> String {
    String::from_utf8(files(format, config, deck).remove("index.html").unwrap()).unwrap()
}

/// Each piece of `text` that lies between `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split_once(end).unwrap().0).collect()
}
