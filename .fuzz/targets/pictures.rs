//! Pictures and sounds. What has been prepared once must come through again unchanged.

#![no_main]

use memory_match_author::media::prepare;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(medium) = prepare(bytes) {
        assert!(prepare(&medium.bytes) == Ok(medium));
    }
});
