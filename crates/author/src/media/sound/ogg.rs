//! Ogg: pages that carry the packets of Vorbis, Opus, Speex or FLAC. Comments give way to empty ones, and every other
//! packet stays on its page, whose position in time says where the sound starts and ends.

use std::collections::BTreeMap;

use super::{flac, little_endian_at};

const HEADER: usize = 27;
const FLAGS: usize = 5;
const SERIAL: usize = 14;
const SEQUENCE: usize = 18;
const CHECKSUM: usize = 22;
const CONTINUES_A_PACKET: u8 = 1;
const BEGINS_A_STREAM: u8 = 2;
/// A shorter segment ends its packet.
const FULL_SEGMENT: u8 = 255;
/// No vendor's name, and no comments.
const NO_COMMENTS: &[u8] = &[0; 8];

#[derive(Default)]
struct Stream<'a> {
    /// The start of its first packet, which names the codec.
    codec: &'a [u8],
    packets_begun: usize,
    is_inside_packet: bool,
    /// What takes the place of the packet that is being read.
    replacement: Option<Vec<u8>>,
    pages_dropped: u32,
}

pub fn untagged(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut bare, mut streams) = (bytes, Vec::new(), BTreeMap::new());
    while let Some(page) = split_page(&mut rest) {
        let stream = streams.entry(little_endian_at(page, SERIAL)?).or_insert_with(Stream::default);
        if page[FLAGS] & BEGINS_A_STREAM != 0 {
            *stream = Stream::default();
        }
        bare.extend(stream.untagged(page)?);
    }
    bare.extend(super::mpeg::without_closing_tags(rest));
    Some(bare)
}

fn split_page<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let count = usize::from(*rest.get(HEADER - 1).filter(|_| rest.starts_with(b"OggS"))?);
    let body: usize = rest.get(HEADER..HEADER + count)?.iter().map(|&length| usize::from(length)).sum();
    rest.split_off(..HEADER + count + body)
}

impl<'a> Stream<'a> {
    /// Empty for a page that held only a part of the comments.
    fn untagged(&mut self, page: &'a [u8]) -> Option<Vec<u8>> {
        let (lengths, mut body) = page[HEADER..].split_at(page[HEADER - 1].into());
        let (mut bare, mut bare_body) = (page[..HEADER].to_vec(), Vec::<u8>::new());
        if self.is_inside_packet && self.replacement.is_some() {
            bare[FLAGS] &= !CONTINUES_A_PACKET;
        }
        for &length in lengths {
            let segment = body.split_off(..usize::from(length))?;
            if !self.is_inside_packet {
                self.begin_packet(segment);
            }
            self.is_inside_packet = length == FULL_SEGMENT;
            if self.replacement.is_none() || !self.is_inside_packet {
                let segment = self.replacement.as_deref().unwrap_or(segment);
                bare.push(segment.len() as u8);
                bare_body.extend(segment);
            }
        }
        if bare.len() == HEADER && !lengths.is_empty() {
            self.pages_dropped += 1;
            return Some(Vec::new());
        }
        bare[HEADER - 1] = (bare.len() - HEADER) as u8;
        bare.extend(bare_body);
        let sequence = (little_endian_at(page, SEQUENCE)? as u32).wrapping_sub(self.pages_dropped);
        bare[SEQUENCE..][..4].copy_from_slice(&sequence.to_le_bytes());
        if bare != page {
            seal(&mut bare);
        }
        Some(bare)
    }

    fn begin_packet(&mut self, start: &'a [u8]) {
        const FLAC_PADDING: u8 = 1;
        const FLAC_COMMENTS: u8 = 4;
        self.packets_begun += 1;
        let is = |codec: &[u8]| self.codec.starts_with(codec);
        self.replacement = match (self.packets_begun, start) {
            (1, _) => {
                self.codec = start;
                None
            }
            (2, _) if is(b"\x01vorbis") => Some([b"\x03vorbis", NO_COMMENTS, &[1]].concat()),
            (2, _) if is(b"OpusHead") => Some([b"OpusTags", NO_COMMENTS].concat()),
            (2, _) if is(b"Speex   ") => Some(NO_COMMENTS.to_vec()),
            // The first packet gives the number of FLAC's blocks, so none may go. Frames start with 0xff.
            (_, [kind @ ..=0xfe, ..]) if is(b"\x7fFLAC") => Some(match kind & !flac::LAST {
                FLAC_COMMENTS => [&[*kind, 0, 0, 8], NO_COMMENTS].concat(),
                _ => vec![kind & flac::LAST | FLAC_PADDING, 0, 0, 0],
            }),
            _ => None,
        };
    }
}

/// Fills in a page's checksum.
fn seal(page: &mut [u8]) {
    const POLYNOMIAL: u32 = 0x04c1_1db7;
    page[CHECKSUM..][..4].fill(0);
    let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * POLYNOMIAL);
    let sum = page.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ u32::from(byte) << 24, shift));
    page[CHECKSUM..][..4].copy_from_slice(&sum.to_le_bytes());
}
