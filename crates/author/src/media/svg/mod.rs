//! Drawings with nothing in them but what is drawn. Shown as a picture, an SVG runs no script and fetches nothing.

mod cleaner;
mod embedded;
mod entities;
mod shapes;
pub(crate) mod style;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use self::cleaner::Cleaner;
use super::{MediaError, unreadable};
use crate::limits::Limit;

const TOO_MANY_SHAPES: MediaError = MediaError::TooLarge { limit: Limit::Depth };
/// Drawings inside drawings.
const MOST_LAYERS: usize = 8;

struct Bare<T> {
    content: T,
    /// How many shapes a browser draws for it.
    shapes: usize,
}

/// A whole document, or some elements of one.
pub fn bare(bytes: &[u8]) -> Result<String, MediaError> {
    Ok(bare_within(bytes, 0)?.content)
}

/// The `data:` address of a picture.
pub fn bare_address(address: &str) -> Result<String, MediaError> {
    Ok(embedded::bare(address, 0)?.content.unwrap_or_else(|| address.into()))
}

/// `layers` is the number of drawings around this one.
fn bare_within(bytes: &[u8], layers: usize) -> Result<Bare<String>, MediaError> {
    if layers > MOST_LAYERS {
        return Err(TOO_MANY_SHAPES);
    }
    Cleaner::clean(&entities::expanded(&decoded(bytes)?)?, layers)
}

/// Text that was not UTF-8 loses the declaration of its encoding.
fn decoded(bytes: &[u8]) -> Result<Cow<'_, str>, MediaError> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(text.trim_start_matches('\u{feff}').into());
    }
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let label = start.split_once("encoding").and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    match label.and_then(|label| Encoding::for_label(label.as_bytes())).unwrap_or(UTF_8).decode(bytes) {
        (_, _, true) => Err(unreadable("the drawing's text is not in the encoding that it names")),
        (text, ..) => {
            let undeclared = text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
            Ok(undeclared.map_or(&*text, |(_, rest)| rest).to_owned().into())
        }
    }
}
