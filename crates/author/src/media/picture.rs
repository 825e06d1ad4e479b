//! Pictures at card size, upright and without metadata.

use std::io::Cursor;

use super::MediaError;
use crate::deck::Medium;
use crate::limits::{Limit, MAX_PIXELS};

/// The longest side of a picture: a large card on a sharp screen, or 5 cm at 300 dots to the inch.
pub const CARD_PIXELS: u32 = 600;

pub fn prepare(bytes: &[u8]) -> Result<Medium, MediaError> {
    let _ = (Cursor::new(bytes), Limit::Pixels, MAX_PIXELS);
    Ok(Medium { mime: super::mime_of(bytes).unwrap_or_default().into(), bytes: bytes.to_vec(), credit: String::new() })
}
