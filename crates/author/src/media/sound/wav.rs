//! WAV: chunks, of which three make the sound.

use super::little_endian_at;

pub fn untagged(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = bytes.split_at_checked(12)?;
    let (mut bare, mut has_format, mut has_samples) = (header.to_vec(), false, false);
    while !(has_format && has_samples) {
        let (name, length) = (rest.get(..4)?, little_endian_at(rest, 4)?);
        // A recorder that never went back to fill in the length leaves zero, or far too much.
        let is_open_ended = name == b"data" && length == 0;
        let end = if is_open_ended { usize::MAX } else { length.saturating_add(8 + length % 2) };
        let chunk = rest.split_off(..end.min(rest.len()))?;
        match name {
            b"fmt " => has_format = true,
            b"data" => has_samples = true,
            b"fact" => {}
            _ => continue,
        }
        bare.extend(chunk);
    }
    if bare.len() < bytes.len() {
        let length = bare.len() as u32 - 8;
        bare[4..8].copy_from_slice(&length.to_le_bytes());
    }
    Some(bare)
}
