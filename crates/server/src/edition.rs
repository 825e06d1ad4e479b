//! One edition of a lesson, ready to be served, and the form in which it is stored.

use std::collections::BTreeMap;

use memory_match_author::classroom::upload::Lesson;
use memory_match_author::classroom::{About, Refusal};
use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Medium, Set, Units};
use memory_match_author::encode::{fingerprint, hexadecimal, sha256};
use memory_match_author::{deck_json, pack};
use memory_match_deck::Roster;
use memory_match_game::lesson::class::{Retired, Syllabus};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Settings;
use crate::http::Asset;
use crate::store::lessons::Contents;

pub struct Edition {
    pub syllabus: Syllabus,
    pub page: Asset,
    pub about: About,
    /// It changes only with the cards, whose places a race has.
    pub cards: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    /// Of the deck format, which says how its texts are read.
    version: u64,
    title: String,
    instructions: String,
    credits: Vec<String>,
    sets: Vec<Set>,
    units: Units,
    /// The file and the credit of each name that the sets use.
    media: BTreeMap<String, (String, String)>,
    config: Value,
    /// With the corrections that led to it.
    roster: String,
    retired: Vec<Retired>,
}

/// Of a deck's media, in its order. Named by its content, a file can be cached for ever.
fn file_names(deck: &Deck) -> Vec<String> {
    deck.media.values().map(|medium| hexadecimal(&sha256(&medium.bytes)[..16])).collect()
}

impl Edition {
    /// `earlier` is the edition that it corrects.
    pub fn new(
        lesson: Lesson,
        code: &str,
        earlier: Option<&Self>,
        settings: &Settings,
    ) -> Result<(Self, Contents), Refusal> {
        let file_names = file_names(&lesson.deck);
        let mut edition = Self::build(&lesson, &file_names, code, settings)?;
        if let Some(earlier) = earlier {
            edition.syllabus.follow(&earlier.syllabus);
        }
        let Lesson { config, deck: Deck { title, instructions, credits, sets, media }, units } = lesson;
        let (mut names, mut files) = (BTreeMap::new(), BTreeMap::new());
        for ((name, medium), file) in media.into_iter().zip(file_names) {
            names.insert(name, (file.clone(), medium.credit.clone()));
            files.insert(file, medium);
        }
        let (roster, retired) = (edition.syllabus.roster.to_text(), edition.syllabus.retired.clone());
        let (version, config) = (deck_json::VERSION, config.changes().clone());
        let stored =
            Stored { version, title, instructions, credits, sets, units, media: names, config, roster, retired };
        let json = serde_json::to_string(&stored).expect("a deck holds only plain data");
        Ok((edition, Contents { json, media: files }))
    }

    /// It is packed with today's player, whichever release stored it.
    pub fn restore(contents: Contents, code: &str, settings: &Settings) -> Result<Self, Refusal> {
        let (lesson, roster, retired) = read(contents)?;
        let mut edition = Self::build(&lesson, &file_names(&lesson.deck), code, settings)?;
        edition.syllabus.roster.follow(&roster);
        edition.syllabus.retired = retired;
        Ok(edition)
    }

    fn build(lesson: &Lesson, files: &[String], code: &str, settings: &Settings) -> Result<Self, Refusal> {
        let (Lesson { config, deck, units }, player) = (lesson, &settings.pages.class_player);
        let packed = pack::packed_for_class(lesson);
        let (encoded, changes) = (packed.encode(), config.changes().to_string());
        let edition = fingerprint([player.wasm_gz, player.js.as_bytes(), &encoded, changes.as_bytes()]);
        let paths = Vec::from_iter(files.iter().map(|file| format!("/{code}/media/{file}")));
        let page = pack::page_for_class(player, lesson, code, &format!("/{code}/line/{edition}"), &paths);
        let page = page.map_err(|mistakes| Refusal::BadInput(mistakes.to_string()))?;
        let about = About {
            edition,
            title: pack::title(config, Some(deck)).into(),
            join: format!("{}/{code}", settings.pupils_address),
            sets: deck.sets.clone(),
            media: deck.media.keys().cloned().zip(paths).collect(),
            units: units.names().into_iter().map(str::to_owned).collect(),
            keep_days: settings.limits.keep_days,
        };
        Ok(Self { syllabus: Syllabus::of(&packed), page: Asset::page(&page), about, cards: packed.bundle.id })
    }
}

pub fn lesson_in(contents: Contents) -> Result<Lesson, Refusal> {
    read(contents).map(|(lesson, ..)| lesson)
}

fn read(Contents { json, media: files }: Contents) -> Result<(Lesson, Roster, Vec<Retired>), Refusal> {
    let unreadable = || {
        tracing::error!("a stored lesson cannot be read");
        Refusal::Broken
    };
    let Stored { version, title, instructions, credits, mut sets, units, media, config, roster, retired } =
        serde_json::from_str(&json).map_err(|_| unreadable())?;
    for set in &mut sets {
        deck_json::upgrade(set, version);
    }
    let with_bytes = |(name, (file, credit)): (String, (String, String))| {
        Some((name, Medium { credit, ..files.get(&file)?.clone() }))
    };
    let media = media.into_iter().map(with_bytes).collect::<Option<_>>().ok_or_else(unreadable)?;
    let (config, deck) =
        (Config::new(config).map_err(|_| unreadable())?, Deck { title, instructions, credits, sets, media });
    Ok((Lesson { config, deck, units }, Roster::parse(&roster), retired))
}
