//! SQLite files, and the list of media in Anki's newest packages.

#![no_main]

use memory_match_author::read::Options;
use memory_match_fuzz::{read_deck, zipped};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let media = if bytes.starts_with(b"SQLite") { &[] } else { bytes };
    read_deck(&zipped(&[("collection.anki21b", bytes), ("media", media)]), &Options::default());
});
