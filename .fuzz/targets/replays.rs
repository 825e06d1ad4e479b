//! Replay codes, as they are and under a right checksum. One that opens must survive being written again.

#![no_main]

use memory_match_engine::Replay;

/// A second reckoning of the code's checksum, which the engine keeps to itself.
fn sealed(body: &str) -> String {
    const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let sum = body.bytes().fold(1, |sum, byte| (sum * 131 + usize::from(byte)) % 14_776_331);
    body.chars().chain((0..4).map(|place| char::from(DIGITS[sum / 62_usize.pow(place) % 62]))).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for replay in [text, &sealed(text)].into_iter().flat_map(Replay::decode) {
        assert_eq!(Replay::decode(&replay.encode()), Ok(replay));
    }
});
