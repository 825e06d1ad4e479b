//! Saves, as they are and under a right checksum, and a course platform's state.

#![no_main]

use memory_match_fuzz::{play, sealed};
use memory_match_game::{Event, Launch};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let save = sealed("memory-match-save", 1, text);
    let visits =
        ["statistics", "journey", "daily", "players"].map(|screen| [Event::Action("open", screen), Event::Back]);
    play(Launch::default(), &[&[Event::Imported(text), Event::Imported(&save)], visits.as_flattened()].concat());
    let lesson = Some(sealed("deck", 2, "a\tdog\nb\tperro\na\tcat\nb\tgato\na\tfox\nb\tzorro"));
    play(Launch { linked_deck: lesson.clone(), ..Launch::default() }, &[Event::Imported(&save)]);
    play(Launch { linked_deck: lesson, progress: Some(text.into()), ..Launch::default() }, &[]);
});
