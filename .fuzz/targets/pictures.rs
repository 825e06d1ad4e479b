//! Pictures and sounds. What has been prepared once must come through again unchanged.

#![no_main]

use memory_match_author::media::prepare;
use memory_match_fuzz::drawings;

/// How each kind of sound starts, so that the input lands where its tags are looked for.
const SOUNDS: [&[u8]; 7] = [
    b"ID3\x04\0\0\0\0\0",
    b"\xff\xfb\x90\0",
    b"RIFF\0\0\0\0WAVEfmt \0\0\0\0",
    b"fLaC\0\0\0\0",
    b"\x1a\x45\xdf\xa3\x80\x18\x53\x80\x67\xff",
    b"OggS\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\x08",
    // A movie that is still open, with a track of sound whose one chunk starts at byte 20.
    b"\0\0\0\x0cftypM4A \0\0\0\x0cmdat1234\0\0\0\0moov\0\0\0\x48trak\0\0\0\x40mdia\0\0\0\x14hdlr\0\0\0\0\0\0\0\0soun\
      \0\0\0\x24minf\0\0\0\x1cstbl\0\0\0\x14stco\0\0\0\0\0\0\0\x01\0\0\0\x14",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sounds = SOUNDS.map(|start| [start, bytes].concat());
    let files = sounds.into_iter().chain(drawings(bytes).map(String::into_bytes)).chain([bytes.to_vec()]);
    for medium in files.filter_map(|file| prepare(&file).ok()) {
        assert!(prepare(&medium.bytes) == Ok(medium));
    }
});
