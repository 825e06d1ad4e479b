//! A game that was built before, restored from its source block.

use std::collections::HashMap;

use memchr::memmem;
use serde_json::Value;

use super::archive::Archive;
use super::{Error, Examined, Format, Job, NoFiles, Reading, json};
use crate::limits::Limit;
use crate::media::from_data_address;
use crate::pack::keep_ids;
use crate::source::{OPENING, Source, take_from_page};

/// Whether a file is one that the packer wrote: a page, or a package of one.
pub fn is_built(bytes: &[u8]) -> bool {
    let page = || Archive::new(bytes).ok()?.unpack("index.html", Limit::Bytes).ok();
    is_built_page(bytes) || bytes.starts_with(b"PK") && page().is_some_and(|page| is_built_page(&page))
}

/// Every page that has been packed begins alike.
fn is_built_page(bytes: &[u8]) -> bool {
    let tag =
        bytes.strip_prefix(b"<!doctype html><html lang=\"").and_then(|rest| rest.split(|&byte| byte == b'>').next());
    tag.is_some_and(|tag| memmem::find(tag, b" data-theme=").is_some())
}

/// Nothing, if `page` is not a game. One that has lost only what follows its deck is read whole.
pub(super) fn read(page: &[u8], job: Job) -> Option<Result<Examined, Error>> {
    let start = page[..page.len().min(64)].to_ascii_lowercase();
    memmem::find(&start, b"<!doctype html")?;
    match memmem::rfind(page, OPENING.as_bytes()) {
        Some(at) => Some(restore(page, &page[at + OPENING.len()..], job)),
        None if is_built_page(page) && memmem::rfind(page, b"</html>").is_none() => Some(Err(Error::incomplete())),
        None if memmem::find(page, br#"id="bundle">"#).is_none() => None,
        None => Some(Err(Error::unsupported("a game that holds no deck"))),
    }
}

fn restore(page: &[u8], block: &[u8], job: Job) -> Result<Examined, Error> {
    let end = memmem::find(block, b"</script>").ok_or_else(Error::incomplete)?;
    let value: Value = json::parse(&block[..end]).map_err(|_| Error::damaged("the game's deck is broken"))?;
    json::version(&value)?;
    let mut source: Source<Value, Value> = serde_json::from_value(value).map_err(Error::damaged)?;
    if !take_from_page(&mut source.config, page) {
        return Err(Error::damaged("one of the game's pictures, sounds or fonts is broken"));
    }
    let media = media_elements(page);
    let element = |reference: &str| media.get(reference.strip_prefix("#m")?).copied();
    let stored = source.deck.as_ref().map(|deck| deck["media"].clone()).unwrap_or_default();
    let mut examined = match source.deck {
        Some(deck) => json::deck(deck, &element, Format::Game, Job { files: &NoFiles, ..job })?,
        None => Reading::of(Format::Game).into(),
    };
    let bytes_of = |key: &str| from_data_address(element(stored[key]["data"].as_str()?)?);
    keep_ids(&mut source.config, &examined.reading.deck, &bytes_of);
    examined.reading.config = Some(source.config);
    Ok(examined)
}

/// The `data:` address in each element `#mN`, by its number.
fn media_elements(page: &[u8]) -> HashMap<&str, &str> {
    const ID: &[u8] = br#" id="m"#;
    let tags = page.split(|&byte| byte == b'<').filter(|tag| tag.starts_with(b"script"));
    tags.filter_map(|tag| str::from_utf8(&tag[memmem::find(tag, ID)? + ID.len()..]).ok()?.split_once("\">")).collect()
}
