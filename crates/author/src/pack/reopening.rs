//! A game may be its author's only copy of the deck, so none is built that the readers would refuse.

use std::io::Cursor;

use serde_json::Value;
use zip::ZipArchive;

use crate::config::{Config, Mistake, Mistakes};
use crate::deck::Deck;
use crate::limits::{MAX_BYTES, MAX_CELLS};

/// Of the values that a reader takes in one JSON text, the sets and their media may need the rest.
const MOST_VALUES: usize = MAX_CELLS / 4;

/// Refuses before the work what is sure to be too large.
pub(super) fn check_parts(config: &Config, deck: Option<&Deck>) -> Result<(), Mistakes> {
    if values(config.changes()) + deck.map_or(0, |deck| deck.credits.len()) > MOST_VALUES {
        return Err(refusal(format!("its configuration and credits hold more than the limit of {MOST_VALUES} values")));
    }
    let media = deck.iter().flat_map(|deck| deck.media.values());
    check_size(media.map(|medium| medium.bytes.len() as u64 * 4 / 3).sum())
}

/// A page, or a zip, which is also held to the limit by what it unpacks to.
pub(super) fn checked(game: Vec<u8>) -> Result<Vec<u8>, Mistakes> {
    let archive = game.starts_with(b"PK").then(|| ZipArchive::new(Cursor::new(&game[..])).ok()).flatten();
    let unpacked = archive.and_then(|archive| archive.decompressed_size()).unwrap_or(0);
    check_size((unpacked as u64).max(game.len() as u64)).map(|()| game)
}

fn check_size(bytes: u64) -> Result<(), Mistakes> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let [size, limit] = [bytes, MAX_BYTES].map(|bytes| bytes.div_ceil(1_000_000));
    Err(refusal(format!(
        "it takes {size} MB, more than the limit of {limit} MB; split the deck, or use shorter sounds"
    )))
}

fn refusal(cause: String) -> Mistakes {
    Mistake::new("", format!("the game would be too large to reopen: {cause}")).into()
}

/// As a reader counts them, at most.
fn values(value: &Value) -> usize {
    match value {
        Value::Array(items) => 3 + items.iter().map(values).sum::<usize>(),
        Value::Object(entries) => 3 + entries.values().map(values).sum::<usize>(),
        _ => 1,
    }
}
