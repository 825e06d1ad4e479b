//! Turning a configuration and a deck into what the player reads.

use std::collections::{BTreeMap, BTreeSet};

use memory_match_game::bundle::{Art, Bundle, Language, Packed};
use memory_match_game::lesson::{self, Lesson};

use super::identity::{edition_id, lesson_id, medium_id, reskin_id};
use super::skin::skin;
use super::wording::keys;
use crate::config::{Config, Phrase};
use crate::deck::{Deck, Face};
use crate::notation::{self, plain};

/// What the player is handed. A lesson leaves out the symbols and the levels.
pub fn bundle(config: &Config, deck: Option<&Deck>) -> Bundle {
    bundle_with(config, deck, &|key| !key.starts_with("class."))
}

/// Likewise for a class, whose pupils hand in no codes and carry no saves about.
pub(super) fn bundle_for_class(config: &Config, deck: &Deck) -> Bundle {
    const NOT_IN_A_CLASS: [&str; 16] = [
        "handIn",
        "about.handIn",
        "copyCode",
        "guest",
        "addPlayer",
        "rename",
        "remove",
        "removed",
        "about.saves",
        "export",
        "import",
        "erase",
        "reallyErase",
        "notice.imported",
        "notice.notKept",
        "notice.erased",
    ];
    bundle_with(config, Some(deck), &|key| !NOT_IN_A_CLASS.contains(&key))
}

fn bundle_with(config: &Config, deck: Option<&Deck>, has_string: &dyn Fn(&str) -> bool) -> Bundle {
    let art = config.art_in_game().into_iter().filter(|_| deck.is_none());
    let names = |art: &crate::config::Art| art.symbols.iter().map(|symbol| symbol.name.clone()).collect();
    let art: Vec<Art> = art.map(|art| Art { id: art.id.clone(), symbols: names(art) }).collect();
    let themes: Vec<String> = config.themes_in_game(deck.is_some()).iter().map(|theme| theme.id.clone()).collect();
    let board = if deck.is_some() { 0 } else { config.largest_board() };
    let mut keys = keys(config, deck, &themes, &art);
    keys.retain(|key| has_string(key));
    Bundle {
        id: deck.map_or_else(|| reskin_id(config), |deck| edition_id(config, deck)),
        title: either(&config.title, deck.map_or("", |deck| &deck.title)),
        credits: credits(config, deck).join("\n"),
        themes,
        art,
        timings: config.timings,
        scoring: config.scoring,
        sounds: config.sounds.clone(),
        options: config.options.clone(),
        levels: config.levels.iter().filter(|level| usize::from(level.pairs) <= board).cloned().collect(),
        keys: keys.join("\n"),
        languages: config.shipped_languages().into_iter().map(|tag| language(config, tag, &keys)).collect(),
        lesson: deck.map(|deck| lesson(config, deck)),
    }
}

/// The [`bundle`], with its skin and what identifies its lesson.
pub fn packed(config: &Config, deck: Option<&Deck>) -> Packed {
    with_identity(bundle(config, deck), config, deck)
}

pub(super) fn with_identity(bundle: Bundle, config: &Config, deck: Option<&Deck>) -> Packed {
    let mut packed = Packed::from(bundle);
    packed.skin = skin(config, deck, &packed.bundle);
    if let Some(deck) = deck {
        packed.lesson_id = lesson_id(config, deck);
        packed.details = notation::details(deck);
        packed.media = deck.media.values().map(|medium| medium_id(config, medium)).collect();
    }
    packed
}

/// A deck as the player holds it. Media are numbered in the order of [`Deck::media`].
pub fn lesson(config: &Config, deck: &Deck) -> Lesson {
    let numbers: BTreeMap<&String, u32> = deck.media.keys().zip(0..).collect();
    let number = |name: &Option<String>| numbers.get(name.as_ref()?).copied();
    let face = |face: &Face| lesson::Face {
        text: plain(&face.text).into(),
        alt: alt(face),
        lang: face.lang.clone(),
        image: number(&face.image),
        audio: number(&face.audio),
    };
    let sets = deck.sets.iter();
    Lesson {
        instructions: either(&config.instructions, &deck.instructions),
        credits: credits(config, Some(deck)).join("\n"),
        sets: sets
            .map(|set| lesson::Set { faces: set.faces.iter().map(face).collect(), note: plain(&set.note).into() })
            .collect(),
    }
}

/// The credits of the configuration, the deck and its media, each once.
pub(super) fn credits<'a>(config: &'a Config, deck: Option<&'a Deck>) -> Vec<&'a str> {
    let of_deck = |deck: &'a Deck| deck.credits.iter().chain(deck.media.values().map(|medium| &medium.credit));
    let all = config.credits.iter().chain(deck.into_iter().flat_map(of_deck)).map(|credit| credit.trim());
    let mut seen = BTreeSet::new();
    all.filter(|credit| !credit.is_empty() && seen.insert(*credit)).collect()
}

fn either(first: &str, second: &str) -> String {
    if first.trim().is_empty() { second } else { first }.to_owned()
}

/// A face with no words at all is called after its file: `red fox` for `photos/red_fox.jpg`.
fn alt(face: &Face) -> String {
    match face.image.as_ref().or(face.audio.as_ref()) {
        Some(path) if face.text.is_empty() && face.alt.is_empty() => {
            let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
            let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            either(stem.replace(['_', '-'], " ").trim(), path)
        }
        _ => face.alt.clone(),
    }
}

fn language(config: &Config, tag: &str, keys: &[String]) -> Language {
    let line = |key: &String| {
        let forms = config.phrase(tag, key).map(Phrase::forms).unwrap_or_default();
        // Without a deck, instructions take the tagline's place.
        let text = either(if key == "tagline" { &config.instructions } else { "" }, config.text(tag, key));
        let cells = [text.as_str()].into_iter().chain(forms.into_iter().flat_map(<[&str; 2]>::from));
        cells.map(|cell| cell.replace(['\t', '\n', '\r'], " ")).collect::<Vec<_>>().join("\t")
    };
    Language {
        tag: tag.to_owned(),
        name: either(&config.languages[tag].name, tag),
        right_to_left: config.right_to_left(tag),
        strings: keys.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}
