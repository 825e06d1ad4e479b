//! Turns whatever holds a list into a deck, judging by content and never by name.

mod options;
mod report;
mod surroundings;

pub use options::Options;
pub use report::{Assumed, Column, Error, Format, Reading};
pub use surroundings::{Files, InTurn, NoFiles, Workers};

use crate::deck::{Face, Set};

/// Reads one file. Its `name` serves only as the title of a deck that has none.
pub fn file(name: &str, bytes: &[u8], _: &Options, _: &dyn Files, _: &dyn Workers) -> Result<Reading, Error> {
    if bytes.starts_with(b"%PDF") {
        return Err(Error::Pdf);
    }
    let mut reading = Reading::default();
    reading.deck.title = name.into();
    for (index, line) in str::from_utf8(bytes).map_err(Error::damaged)?.lines().enumerate() {
        let Some((front, back)) = line.split_once(['\t', ',']) else { continue };
        let faces = vec![Face::of_text(front.trim()), Face::of_text(back.trim())];
        reading.deck.sets.push(Set { faces, note: String::new() });
        reading.lines.push(index + 1);
    }
    reading.problems = crate::validate::problems(&reading.deck);
    Ok(reading)
}

/// Reads a folder: the list in it if there is one, else its pictures and sounds.
pub fn folder(_: &str, _: &Options, _: &dyn Files, _: &dyn Workers) -> Result<Reading, Error> {
    Err(Error::unsupported("folder"))
}
