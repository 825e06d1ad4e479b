//! WebM: nested elements that point at each other by position. Tags are therefore blanked where they stand.

use super::big_endian;

const SEGMENT: u64 = 0x1853_8067;
const SEEK_HEAD: u64 = 0x114d_9b74;
const SEEK: u64 = 0x4dbb;
const INFO: u64 = 0x1549_a966;
const TRACKS: u64 = 0x1654_ae6b;
const TRACK: u64 = 0xae;
const VOID: u8 = 0xec;
/// Tags, attachments and chapters.
const SECTIONS: [u64; 3] = [0x1254_c367, 0x1941_a469, 0x1043_a770];
/// The title, the date, three file names, a track's name, and a checksum that would no longer hold.
const FIELDS: [u64; 7] = [0x7ba9, 0x4461, 0x7384, 0x3c_83ab, 0x3e_83bb, 0x536e, 0xbf];

pub fn untagged(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut bare, mut start) = (bytes.to_vec(), 0);
    while let Some((id, body, length)) = header(bytes, start) {
        // A recording that was written as it went along has parts of unknown length.
        let Some(length) = length.filter(|_| ![SEGMENT, SEEK_HEAD, INFO, TRACKS, TRACK].contains(&id)) else {
            start = body;
            continue;
        };
        let Some(content) = usize::try_from(length).ok().and_then(|length| bytes[body..].get(..length)) else { break };
        let points_at_tags = id == SEEK && content.windows(4).any(|id| SECTIONS.contains(&big_endian(id)));
        let end = body + content.len();
        if id == u64::from(VOID) {
            bare[body..end].fill(0);
        } else if points_at_tags || SECTIONS.contains(&id) || FIELDS.contains(&id) {
            blank(&mut bare[start..end]);
        }
        start = end;
    }
    (start > 0).then_some(bare)
}

/// An element's id, where its content starts, and that content's length if it is known.
fn header(bytes: &[u8], start: usize) -> Option<(u64, usize, Option<u64>)> {
    let number = |at: usize| bytes.get(at..=at + bytes.get(at).filter(|&&first| first != 0)?.leading_zeros() as usize);
    let id = number(start)?;
    let size = number(start + id.len())?;
    let unknown = (1 << (7 * size.len())) - 1;
    let length = Some(big_endian(size) & unknown).filter(|&length| length != unknown);
    Some((big_endian(id), start + id.len() + size.len(), length))
}

fn blank(element: &mut [u8]) {
    let width = (element.len() - 1).min(8);
    let size = (1 << (7 * width)) | (element.len() - 1 - width) as u64;
    element.fill(0);
    element[0] = VOID;
    element[1..=width].copy_from_slice(&size.to_be_bytes()[8 - width..]);
}
