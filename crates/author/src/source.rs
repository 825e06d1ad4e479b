//! The block in a built game from which its deck and configuration are restored.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::deck::{Deck, Units};
use crate::deck_json;
use crate::media::data_address;

pub(crate) const OPENING: &str = r#"<script type="application/json" id="source">"#;

#[derive(Serialize, Deserialize)]
pub(crate) struct Source<D, C> {
    pub version: u64,
    pub deck: Option<D>,
    pub config: C,
}

/// The whole element. `media[n]` is the key of the medium that the page holds in `#m{n}`.
pub fn block(deck: Option<&Deck>, media: &[&str], config: &Value) -> String {
    block_with_units(deck, &Units::default(), media, config)
}

pub(crate) fn block_with_units(deck: Option<&Deck>, units: &Units, media: &[&str], config: &Value) -> String {
    let numbers: HashMap<&str, usize> = media.iter().copied().zip(0..).collect();
    let deck = deck.map(|deck| {
        deck_json::written(deck, units, |key, medium| {
            numbers.get(key).map_or_else(|| data_address(medium), |n| format!("#m{n}"))
        })
    });
    let version = deck.as_ref().map_or(1, |deck| deck.version);
    let json = serde_json::to_string(&Source { version, deck, config }).expect("a deck holds only plain data");
    // Without a `<`, no text can end the element or open a comment.
    format!("{OPENING}{}</script>", json.replace('<', "\\u003c"))
}
