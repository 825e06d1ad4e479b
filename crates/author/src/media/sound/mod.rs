//! Takes the tags out of a sound: who made it, where, and its cover photo. What is heard stays untouched.

mod flac;
mod mp4;
mod mpeg;
mod ogg;
mod wav;
mod webm;

use super::{medium, mime_of};
use crate::deck::Medium;

/// Taking out one tag may lay bare another. A sound that still changes after so many passes is not understood.
const MOST_PASSES: usize = 4;

/// A sound whose container is not understood is kept as it is, since a browser may play it all the same.
pub fn prepare(bytes: &[u8], mime: &str) -> Medium {
    let original = || medium(mime, bytes.to_vec());
    let mut sound = original();
    for _ in 0..MOST_PASSES {
        match untagged(&sound) {
            Some(bare) if bare != sound => sound = bare,
            _ => return sound,
        }
    }
    original()
}

fn untagged(Medium { mime, bytes, .. }: &Medium) -> Option<Medium> {
    let bare = match mime.as_str() {
        "audio/mp4" => mp4::untagged(bytes),
        "audio/wav" => wav::untagged(bytes),
        "audio/flac" => flac::untagged(mpeg::without_closing_tags(bytes)),
        "audio/ogg" => ogg::untagged(bytes),
        "audio/webm" => webm::untagged(bytes),
        _ => mpeg::untagged(bytes),
    }?;
    // Behind an ID3 tag may lie another kind of sound than MP3.
    Some(medium(sound_mime(&bare)?, bare))
}

fn sound_mime(bytes: &[u8]) -> Option<&'static str> {
    mime_of(bytes).filter(|mime| mime.starts_with("audio/"))
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn little_endian_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
