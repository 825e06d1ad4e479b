//! Text in any encoding and JSON, with and without named separators.

#![no_main]

use memory_match_author::read::Options;
use memory_match_fuzz::read_deck;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_deck(bytes, &Options::default());
    // The first two lines name the separators for the rest.
    if let Ok(text) = str::from_utf8(bytes)
        && let [separator, row_separator, list] = text.splitn(3, '\n').collect::<Vec<_>>()[..]
    {
        let (separator, row_separator) = (Some(separator.into()), Some(row_separator.into()));
        read_deck(list.as_bytes(), &Options { separator, row_separator, header: Some(true), ..Options::default() });
    }
});
