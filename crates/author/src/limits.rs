//! How much a deck may hold. Each limit lies well above real use and is checked before the work
//! that it guards, so a hostile file is refused at once.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const MIN_SETS: usize = 2;
pub const MAX_SETS: usize = 20_000;
/// A column with more values than this names no units.
pub const MAX_UNITS: usize = 500;
/// Rows and cells that hold something. Both leave room for what a reader skips.
pub const MAX_ROWS: usize = 10 * MAX_SETS;
pub const MAX_CELLS: usize = 2_000_000;
pub const MAX_COLUMNS: usize = 1_000;
/// A file, or everything unpacked from it.
pub const MAX_BYTES: u64 = 500_000_000;
/// A list, a sheet or a document, without its pictures and sounds.
pub const MAX_TEXT_BYTES: u64 = 50_000_000;
/// One picture or sound.
pub const MAX_MEDIUM_BYTES: u64 = 100_000_000;
pub const MAX_PIXELS: u64 = 100_000_000;
/// One face, its description or a note. A card cannot show a tenth of it.
pub const MAX_FACE_CHARACTERS: usize = 8_000;
/// The most that JPEG and GIF can hold. Scaling takes memory by the length of a side, however thin the picture.
pub(crate) const MAX_SIDE: u32 = 65_535;
/// The elements of a drawing, each as often as it is drawn.
pub(crate) const MAX_SHAPES: usize = 250_000;
/// Mail makes a file more than a third larger, and common services stop at 25 MB.
pub const MAX_MAIL_BYTES: u64 = 18_000_000;
/// Files in an archive or a folder.
pub const MAX_FILES: usize = 100_000;
/// Brackets within brackets in JSON.
pub const MAX_DEPTH: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    Sets,
    Cells,
    Bytes,
    Text,
    Medium,
    Pixels,
    Files,
    Depth,
}

impl Limit {
    /// The size at which unpacking stops.
    pub(crate) fn bytes(self) -> u64 {
        match self {
            Self::Text => MAX_TEXT_BYTES,
            Self::Medium => MAX_MEDIUM_BYTES,
            _ => MAX_BYTES,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MILLION: u64 = 1_000_000;
        match self {
            Self::Sets => write!(f, "has more than the limit of {MAX_SETS} sets; split it into smaller decks"),
            Self::Cells => write!(
                f,
                "has more than the limit of {MAX_CELLS} cells or {MAX_COLUMNS} columns; copy the list alone into a new sheet"
            ),
            Self::Bytes => {
                write!(f, "holds or unpacks to more than the limit of {} MB; split it", MAX_BYTES / MILLION)
            }
            Self::Text => {
                write!(
                    f,
                    "holds or unpacks to more than the limit of {} MB of text; split it",
                    MAX_TEXT_BYTES / MILLION
                )
            }
            Self::Medium => {
                write!(
                    f,
                    "is or unpacks to more than the limit of {} MB for one file; use a smaller one",
                    MAX_MEDIUM_BYTES / MILLION
                )
            }
            Self::Pixels => write!(
                f,
                "has more than the limit of {} megapixels, or of {MAX_SIDE} pixels on a side; scale it down",
                MAX_PIXELS / MILLION
            ),
            Self::Files => write!(f, "holds more than the limit of {MAX_FILES} files; keep only the deck's own"),
            Self::Depth => write!(f, "is JSON nested deeper than the limit of {MAX_DEPTH} levels, which no deck is"),
        }
    }
}
