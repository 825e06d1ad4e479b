//! Workbooks and web pages, and the XML inside Word and OpenDocument files.

#![no_main]

use memory_match_author::read::Options;
use memory_match_fuzz::{read_deck, zipped};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = Options::default();
    read_deck(bytes, &options);
    if bytes.starts_with(b"<") {
        read_deck(&zipped(&[("content.xml", bytes)]), &options);
        read_deck(&zipped(&[("[Content_Types].xml", b""), ("word/document.xml", bytes)]), &options);
    }
});
