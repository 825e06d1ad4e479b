//! The block in a built game from which its deck and configuration are restored.

use std::cell::LazyCell;
use std::collections::HashMap;

use memchr::memmem;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::deck::{Deck, Units};
use crate::deck_json;
use crate::encode::fingerprint;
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

/// Stands for an address that the page holds elsewhere, and is followed by its fingerprint.
const REFERENCE: &str = "data:#";
/// A shorter address is simply written twice.
const LEAST_REFERRED_BYTES: usize = 2_000;

/// Replaces the configuration's pictures, sounds and fonts with references, where the page holds them already.
pub(crate) fn refer_to_page(config: &mut Value, page: &str) {
    let held = LazyCell::new(|| addresses(page.as_bytes()));
    for_each_text(config, &mut |text| {
        if text.len() >= LEAST_REFERRED_BYTES && text.starts_with("data:") && held.contains_key(&reference(text)) {
            *text = reference(text);
        }
    });
}

/// The inverse of [`refer_to_page`]. False if the page has lost one of them.
pub(crate) fn take_from_page(config: &mut Value, page: &[u8]) -> bool {
    let (held, mut is_whole) = (LazyCell::new(|| addresses(page)), true);
    let is_reference =
        |text: &str| text.strip_prefix(REFERENCE).is_some_and(|rest| rest.len() == fingerprint([]).len());
    for_each_text(config, &mut |text| match is_reference(text).then(|| held.get(text)) {
        Some(Some(address)) => *text = (*address).to_owned(),
        Some(None) => is_whole = false,
        None => {}
    });
    is_whole
}

fn reference(address: &str) -> String {
    [REFERENCE, &fingerprint([address.as_bytes()])].concat()
}

/// The page's long `data:` addresses in base64, by their references.
fn addresses(page: &[u8]) -> HashMap<String, &str> {
    let mut found = HashMap::new();
    let mut rest = page;
    while let Some(start) = memmem::find(rest, b"data:") {
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b":/+-;,=".contains(byte);
        let (address, after) = rest[start..].split_at(rest[start..].iter().take_while(is_plain).count());
        let address = str::from_utf8(address).ok().filter(|address| address.len() >= LEAST_REFERRED_BYTES);
        found.extend(address.map(|address| (reference(address), address)));
        rest = after;
    }
    found
}

fn for_each_text(value: &mut Value, visit: &mut dyn FnMut(&mut String)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter_mut().for_each(|item| for_each_text(item, visit)),
        Value::Object(entries) => entries.values_mut().for_each(|entry| for_each_text(entry, visit)),
        _ => {}
    }
}
