//! Deck links, as they are and under a right checksum.

#![no_main]

use memory_match_fuzz::{play, sealed};
use memory_match_game::Launch;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for deck in [text.into(), sealed("deck", 1, text), sealed("deck", 2, text)] {
        play(Launch { linked_deck: Some(deck), ..Launch::default() }, &[]);
    }
});
