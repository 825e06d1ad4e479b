//! What is wrong with a row or a deck that could be read all the same.

use std::fmt;

use serde::{Deserialize, Serialize};

pub use crate::excerpt::excerpt;
use crate::limits::{Limit, MIN_SETS};
use crate::media::MediaError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// Counted from 1: a line of text, a row of a sheet, or a note, card or set where there are no lines.
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fault {
    /// Skipped: a side is empty. `cells` holds the text of each side.
    OneSide { cells: Vec<String> },
    /// Skipped: a heading, a comment, or a note that cannot become cards.
    NotAPair { text: String },
    /// Skipped: the same as the set on line `first`.
    Repeated { first: usize },
    /// Kept, but the separator stands in it more than once, so it may be split in the wrong place.
    UnsureSplit { cells: Vec<String> },
    /// Kept, but some characters were lost before or while it was read.
    Garbled { text: String },
    /// Kept without a picture or sound, or a file that is neither was passed over.
    FileLeftOut { name: String, error: MediaError },
    /// Fatal: a picture or sound cannot be used.
    File { name: String, error: MediaError },
    /// Fatal: a set has `found` faces where the deck's have `expected`.
    FaceCount { found: usize, expected: usize },
    /// Fatal.
    TooFewPairs { found: usize },
    /// Fatal.
    TooManySets,
}

impl Problem {
    pub fn at(line: usize, fault: Fault) -> Self {
        Self { line: Some(line).filter(|&line| line > 0), fault }
    }
}

impl Fault {
    /// Whether no game can be built until this is mended.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::File { .. } | Self::FaceCount { .. } | Self::TooFewPairs { .. } | Self::TooManySets)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OneSide { cells } => match cells.iter().find(|cell| !cell.is_empty()) {
                Some(text) => write!(f, "skipped “{}”, which has only one side; fill in the other", excerpt(text, 40)),
                None => write!(f, "skipped a row with nothing to show on a card"),
            },
            Self::NotAPair { text } => write!(f, "skipped “{}”, which is not a pair", excerpt(text, 40)),
            Self::Repeated { first } => write!(f, "skipped a repeat of line {first}"),
            Self::UnsureSplit { cells } => {
                let sides: Vec<_> = cells.iter().map(|cell| format!("“{}”", excerpt(cell, 40))).collect();
                write!(f, "read as {}; if that is wrong, put each side in double quotes", sides.join(" and "))
            }
            Self::Garbled { text } => {
                write!(f, "“{}” has lost characters; save the list as UTF-8, or name its encoding", excerpt(text, 40))
            }
            Self::FileLeftOut { name, error } => write!(f, "left out “{name}”, which {error}"),
            Self::File { name, error } => write!(f, "“{name}” {error}"),
            Self::FaceCount { found, expected } => {
                write!(f, "this set has {found} faces, not {expected}; give every set two, or every set three")
            }
            Self::TooFewPairs { found } => write!(
                f,
                "too few pairs: found {found}, and a game needs at least {MIN_SETS}; add more, one on each line like “dog,perro”"
            ),
            Self::TooManySets => write!(f, "the deck {}", Limit::Sets),
        }
    }
}
