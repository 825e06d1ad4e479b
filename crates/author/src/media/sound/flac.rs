//! FLAC: blocks of metadata, then the frames.

use super::big_endian;

/// In a block's first byte, beside its kind.
pub const LAST: u8 = 0x80;
const STREAM_INFO: u8 = 0;
const SEEK_TABLE: u8 = 3;

pub fn untagged(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mark, mut rest) = bytes.split_at_checked(4)?;
    let (mut bare, mut last_kept) = (mark.to_vec(), None);
    loop {
        let block = rest.split_off(..4 + big_endian(rest.get(1..4)?) as usize)?;
        if matches!(block[0] & !LAST, STREAM_INFO | SEEK_TABLE) {
            last_kept = Some(bare.len());
            bare.extend(block);
        }
        if block[0] & LAST != 0 {
            bare[last_kept?] |= LAST;
            bare.extend(rest);
            return Some(bare);
        }
    }
}
