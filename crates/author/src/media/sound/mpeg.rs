//! MP3 and AAC: bare frames, with ID3, APE and Lyrics3 tags around them.

use memchr::memmem;

use super::{little_endian_at, sound_mime};

/// An ID3v2 tag of nothing but padding.
const EMPTY_TAG: &[u8; 20] = b"ID3\x03\0\0\0\0\0\x0a\0\0\0\0\0\0\0\0\0\0";
const ID3V2_HEADER: usize = 10;

pub fn untagged(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut bare) = (bytes, Vec::new());
    while !rest.is_empty() {
        if let Some(length) = id3v2_length(rest) {
            rest = rest.get(length..)?;
            // Some programs leave more padding than they declare.
            rest = &rest[rest.iter().take_while(|&&byte| byte == 0).count()..];
        } else if bare.is_empty() && sound_mime(rest).is_some_and(|mime| !matches!(mime, "audio/mpeg" | "audio/aac")) {
            return Some(rest.to_vec());
        } else {
            // Files that were joined end to end have tags between their frames.
            let end = memmem::find_iter(rest, b"ID3").find(|&at| is_surely_a_tag(&rest[at..]));
            bare.extend(without_closing_tags(rest.split_off(..end.unwrap_or(rest.len()))?));
        }
    }
    // Frames that do not begin at once are known for a sound only by a tag before them.
    Some(if sound_mime(&bare).is_some() { bare } else { [EMPTY_TAG, &bare[..]].concat() })
}

fn id3v2_length(bytes: &[u8]) -> Option<usize> {
    let [b'I', b'D', b'3', version @ 2..=4, 0, flags, size @ ..] = *bytes.first_chunk::<ID3V2_HEADER>()? else {
        return None;
    };
    let footer = if version == 4 && flags & 0x10 != 0 { ID3V2_HEADER } else { 0 };
    let body = size.iter().try_fold(0, |sum, &byte| (byte < 0x80).then_some(sum << 7 | usize::from(byte)))?;
    Some(ID3V2_HEADER + body + footer)
}

/// The letters `ID3` also occur by chance in the frames, but not with a whole header and a field's name after them.
fn is_surely_a_tag(bytes: &[u8]) -> bool {
    let is_name = |name: &[u8]| name.iter().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    id3v2_length(bytes).and_then(|length| bytes.get(..length)?.get(ID3V2_HEADER..ID3V2_HEADER + 3)).is_some_and(is_name)
}

pub fn without_closing_tags(mut bytes: &[u8]) -> &[u8] {
    while let Some(start) = [id3v1_start, ape_start, lyrics_start].iter().find_map(|start| start(bytes)) {
        bytes = &bytes[..start];
    }
    bytes
}

/// Where the last `length` bytes start, if they start with `mark`.
fn marked_end(bytes: &[u8], length: usize, mark: &[u8]) -> Option<usize> {
    bytes.len().checked_sub(length).filter(|&start| bytes[start..].starts_with(mark))
}

fn id3v1_start(bytes: &[u8]) -> Option<usize> {
    // The `TAG` in `APETAGEX` may stand just where this tag would start.
    let start = marked_end(bytes, 128, b"TAG").filter(|_| marked_end(bytes, 131, b"APETAGEX").is_none())?;
    marked_end(&bytes[..start], 227, b"TAG+").or(Some(start))
}

fn ape_start(bytes: &[u8]) -> Option<usize> {
    const FOOTER: usize = 32;
    let footer = marked_end(bytes, FOOTER, b"APETAGEX")?;
    let start = bytes.len().checked_sub(little_endian_at(bytes, footer + 12)?.max(FOOTER))?;
    let has_header = bytes[footer + 23] & 0x80 != 0;
    marked_end(&bytes[..start], FOOTER, b"APETAGEX").filter(|_| has_header).or(Some(start))
}

fn lyrics_start(bytes: &[u8]) -> Option<usize> {
    const BEGIN: &[u8] = b"LYRICSBEGIN";
    const LONGEST_IN_VERSION_1: usize = 5_100;
    if let Some(lyrics) = bytes.strip_suffix(b"LYRICSEND") {
        let earliest = lyrics.len().saturating_sub(LONGEST_IN_VERSION_1 + BEGIN.len());
        return Some(earliest + memmem::rfind(&lyrics[earliest..], BEGIN)?);
    }
    let (lyrics, length) = bytes.strip_suffix(b"LYRICS200")?.split_last_chunk::<6>()?;
    marked_end(lyrics, str::from_utf8(length).ok()?.parse().ok()?, BEGIN)
}
