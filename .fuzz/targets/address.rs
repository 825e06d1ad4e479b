//! The part of the game's address after its #.

#![no_main]

use memory_match_game::Launch;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    memory_match_fuzz::play(Launch { fragment: fragment.into(), ..Launch::default() }, &[]);
});
