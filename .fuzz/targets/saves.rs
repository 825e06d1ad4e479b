//! Saves, as they are and under a right checksum.

#![no_main]

use memory_match_fuzz::{play, sealed};
use memory_match_game::{Event, Launch};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let save = sealed("memory-match-save", text);
    let visits =
        ["statistics", "journey", "daily", "players"].map(|screen| [Event::Action("open", screen), Event::Back]);
    play(Launch::default(), &[&[Event::Imported(text), Event::Imported(&save)], visits.as_flattened()].concat());
});
