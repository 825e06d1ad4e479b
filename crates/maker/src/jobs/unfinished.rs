//! Rows that cannot be played yet. A download is the teacher's backup, so a game file carries them where the game never
//! looks, and a JSON deck among its other sets. The author's readers leave them out; this brings them back.

use std::collections::BTreeMap;

use memory_match_author::deck::{Medium, Set};
use memory_match_author::{deck_json, media};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Browser, Failure, open};
use crate::draft::Draft;

const OPENING: &str = r#"<script type="application/json" id="unfinished">"#;
const CLOSING: &str = "</script>";
const END_OF_BODY: &[u8] = b"</body>";

/// A deck in its own format, as far as it is needed here.
#[derive(Deserialize)]
pub(super) struct Backup {
    #[serde(default)]
    version: u64,
    sets: Vec<Set>,
    #[serde(default)]
    media: BTreeMap<String, Value>,
    /// For each set, how many of the game's pairs stood above it. Empty in a JSON deck.
    #[serde(default)]
    places: Vec<usize>,
}

/// Adds the draft's unfinished rows to its game. With none, the page stays byte for byte what the command builds.
pub(super) fn add_to(page: &mut Vec<u8>, draft: &Draft, browser: &dyn Browser) -> Result<(), Failure> {
    let verdict = draft.judge();
    let rows = Vec::from_iter(verdict.faults.into_keys());
    let end = page.windows(END_OF_BODY.len()).rposition(|window| window == END_OF_BODY);
    let Some(end) = end.filter(|_| !rows.is_empty()) else { return Ok(()) };
    let deck = deck_json::write(&open(&draft.only(&rows), browser)?.1);
    let mut backup: Value = deck.parse().expect("a deck is written as JSON");
    backup["places"] = json!(Vec::from_iter(rows.iter().map(|row| verdict.playable.partition_point(|it| it < row))));
    // Without a `<`, no text can end the element.
    page.splice(end..end, [OPENING, &backup.to_string().replace('<', "\\u003c"), CLOSING].concat().into_bytes());
    Ok(())
}

impl Backup {
    pub fn in_game(page: &[u8]) -> Option<Self> {
        let page = String::from_utf8_lossy(page);
        Self::in_deck(page.rsplit_once(OPENING)?.1.split_once(CLOSING)?.0.as_bytes())
    }

    pub fn in_deck(json: &[u8]) -> Option<Self> {
        let mut backup: Self = serde_json::from_slice(json).ok()?;
        backup.sets.iter_mut().for_each(|set| _ = deck_json::upgrade(set, backup.version));
        Some(backup)
    }

    /// The set on a line of a JSON deck.
    pub fn on_line(&self, line: usize) -> Option<&Set> {
        self.sets.get(line.checked_sub(1)?).filter(|_| self.places.is_empty())
    }

    /// The sets from a game, each with the line that it follows.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &Set)> {
        self.places.iter().copied().zip(&self.sets)
    }

    pub fn medium(&self, key: &str) -> Option<Medium> {
        let written = self.media.get(key)?;
        let medium = media::prepare(&media::from_data_address(written["data"].as_str()?)?).ok()?;
        Some(Medium { credit: written["credit"].as_str().unwrap_or_default().into(), ..medium })
    }
}
