//! Reads the pictures and their names from `data/` and from the game's built-in art.

use std::sync::LazyLock;

use memory_match_author::notation::is_colour;

use super::spelling::plain;
use super::{Name, Picture, PictureId, SHELVES};
use crate::choices::BUILTIN;
use crate::strings::LANGUAGES;

const EMOJI: &str = include_str!("../../data/emoji.txt");
const WORDS: &str = include_str!("../../data/words.txt");

/// For a deck whose words are the names of emoji.
pub const CREDIT: &str = "Words adapted from Unicode CLDR, © Unicode, Inc., under the Unicode License v3";

pub fn all() -> &'static [Picture] {
    static ALL: LazyLock<Vec<Picture>> = LazyLock::new(|| {
        let mut all = Vec::from_iter(emoji().into_iter().chain(symbols()));
        WORDS.lines().filter(|line| !line.starts_with(['/', '['])).for_each(|line| add_words(&mut all, line));
        all
    });
    &ALL
}

/// The pictures in a section of the everyday words, in its order.
pub fn in_section(key: &str) -> Vec<PictureId> {
    let place = |line: &str| all().iter().position(|picture| line.split('|').next() == Some(picture.text));
    section(WORDS, key).filter_map(place).collect()
}

fn section(file: &'static str, key: &str) -> impl Iterator<Item = &'static str> + use<> {
    let rest = file.split_once(&format!("\n[{key}]\n")).map_or("", |(_, rest)| rest);
    rest.lines().take_while(|line| !line.starts_with('['))
}

impl Name {
    fn new(language: &'static str, text: &'static str) -> Self {
        Self { language, text, plain: plain(text), is_everyday: false }
    }
}

fn emoji() -> Vec<Picture> {
    let on = |shelf| section(EMOJI, shelf).map(move |text| Picture { text, symbol: None, shelf, names: Vec::new() });
    let mut emoji = Vec::from_iter(SHELVES.into_iter().flat_map(on));
    for (language, _) in LANGUAGES {
        for (picture, name) in emoji.iter_mut().zip(section(EMOJI, language)) {
            picture.names.push(Name::new(language, name));
        }
    }
    emoji
}

fn symbols() -> impl Iterator<Item = Picture> {
    BUILTIN.art.iter().rev().flat_map(|art| &art.symbols).map(|symbol| {
        let key = format!("symbol.{}", symbol.name);
        let name = |&(language, _)| Some(Name::new(language, BUILTIN.phrase(language, &key)?.text()));
        let names = LANGUAGES.iter().filter_map(name).collect();
        Picture { text: &symbol.name, symbol: Some(symbol), shelf: "drawings", names }
    })
}

/// A line names an emoji, or brings a colour.
fn add_words(all: &mut Vec<Picture>, line: &'static str) {
    let Some((text, cells)) = line.split_once('|') else { return };
    if is_colour(text) {
        all.push(Picture { text, symbol: None, shelf: "colours", names: Vec::new() });
    }
    let Some(picture) = all.iter_mut().find(|picture| picture.text == text) else { return };
    let mut names = Vec::new();
    for ((language, _), cell) in LANGUAGES.into_iter().zip(cells.split('|')) {
        names.extend(cell.split(',').map(|word| Name { is_everyday: true, ..Name::new(language, word) }));
    }
    names.append(&mut picture.names);
    picture.names = names;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_words_has_a_picture_and_a_word_in_each_language() {
        for line in WORDS.lines().filter(|line| !line.starts_with(['/', '['])) {
            let cells = Vec::from_iter(line.split('|'));
            assert!(cells.len() == 13 && cells.iter().all(|cell| !cell.is_empty()), "{line}");
            let picture = all().iter().find(|picture| picture.text == cells[0]).expect(line);
            assert!(cells[1].starts_with(picture.name("en")), "{line} stands twice");
        }
    }

    #[test]
    fn each_language_names_the_emoji_in_the_order_of_the_shelves() {
        let count = emoji().len();
        assert!(LANGUAGES.iter().all(|(language, _)| section(EMOJI, language).count() == count));
        let named = |text, language| all().iter().find(|picture| picture.text == text).unwrap().name(language);
        assert_eq!(
            [named("🦓", "es"), named("🚀", "de"), named("🔺", "xx")],
            ["cebra", "Rakete", "red triangle pointed up"]
        );
    }
}
