//! A QR code (ISO/IEC 18004) for a result. A crate for every mode, level and mask would burden the player, so this
//! writes bytes at level L under mask 0, which suits a text with no pattern in it.

/// For each version from 1: the bytes that correct each block, and the number of blocks. A camera could not read a
/// larger one from a phone.
#[rustfmt::skip]
const BLOCKS: [(u8, u8); 25] = [
    (7, 1), (10, 1), (15, 1), (20, 1), (26, 1), (18, 2), (20, 2), (24, 2), (30, 2), (18, 4), (20, 4), (24, 4), (26, 4),
    (30, 4), (22, 6), (24, 6), (28, 6), (30, 6), (28, 7), (28, 8), (28, 8), (28, 9), (30, 9), (30, 10), (26, 12),
];
/// Level L and mask 0, with their own correction.
const FORMAT_BITS: usize = 0b111_0111_1100_0100;
const BYTE_MODE: usize = 0b0100;
/// The row and the column of alternating modules.
const TIMING: usize = 6;

pub(crate) struct Qr {
    pub size: usize,
    /// By row. Nothing, where no module has been set yet.
    modules: Vec<Option<bool>>,
}

impl Qr {
    /// Nothing, for a text that is too long.
    pub fn of(text: &str) -> Option<Self> {
        (1..).zip(BLOCKS).find_map(|(version, (correcting, blocks))| {
            let mut code = Self::frame(version);
            let room = code.modules.iter().filter(|module| module.is_none()).count() / 8;
            let data = data(text.as_bytes(), version, room - usize::from(correcting) * usize::from(blocks))?;
            code.fill(&interleaved(&data, correcting.into(), blocks.into()));
            Some(code)
        })
    }

    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        self.modules[y * self.size + x] == Some(true)
    }

    fn set(&mut self, x: usize, y: usize, is_dark: bool) {
        self.modules[y * self.size + x] = Some(is_dark);
    }

    /// Squares within squares. Bit `n` of `dark` is for the one that is `n` modules from the middle.
    fn target(&mut self, (middle_x, middle_y): (usize, usize), reach: usize, dark: u8) {
        for y in middle_y.saturating_sub(reach)..self.size.min(middle_y + reach + 1) {
            for x in middle_x.saturating_sub(reach)..self.size.min(middle_x + reach + 1) {
                self.set(x, y, dark >> x.abs_diff(middle_x).max(y.abs_diff(middle_y)) & 1 == 1);
            }
        }
    }

    /// All that does not depend on the text.
    fn frame(version: usize) -> Self {
        let size = 17 + 4 * version;
        let mut code = Self { size, modules: vec![None; size * size] };
        for middle in [(3, 3), (size - 4, 3), (3, size - 4)] {
            code.target(middle, 4, 0b1011);
        }
        let gaps = version / 7 + 1;
        let step = (size - 13).div_ceil(2 * gaps) * 2;
        let line = |index: usize| if index == gaps { TIMING } else { size - 7 - index * step };
        for index in 0..(gaps + 1) * (gaps + 1) {
            let (x, y) = (line(index % (gaps + 1)), line(index / (gaps + 1)));
            if version > 1 && code.modules[y * size + x].is_none() {
                code.target((x, y), 2, 0b101);
            }
        }
        for at in 8..size - 8 {
            code.set(at, TIMING, at % 2 == 0);
            code.set(TIMING, at, at % 2 == 0);
        }
        code.label(version);
        code
    }

    /// Says twice which level, mask and version it has.
    fn label(&mut self, version: usize) {
        let size = self.size;
        let past_timing = |at: usize| at + usize::from(at >= TIMING);
        for bit in 0..15 {
            let places = match bit {
                ..8 => [(8, past_timing(bit)), (size - 1 - bit, 8)],
                _ => [(past_timing(14 - bit), 8), (8, size - 15 + bit)],
            };
            places.into_iter().for_each(|(x, y)| self.set(x, y, FORMAT_BITS >> bit & 1 == 1));
        }
        self.set(8, size - 8, true);
        let remainder = (0..12).fold(version, |rest, _| (rest << 1) ^ ((rest >> 11) * 0x1f25));
        for bit in 0..if version >= 7 { 18 } else { 0 } {
            let (along, across, is_dark) = (size - 11 + bit % 3, bit / 3, (version << 12 | remainder) >> bit & 1 == 1);
            self.set(along, across, is_dark);
            self.set(across, along, is_dark);
        }
    }

    /// Two columns at a time from the right, up and down in turn.
    fn fill(&mut self, bytes: &[u8]) {
        let (size, mut bit) = (self.size, 0);
        for strip in 0..size / 2 {
            let right = size - 1 - 2 * strip;
            for step in 0..2 * size {
                let x = right - usize::from(right <= TIMING) - step % 2;
                let y = if strip % 2 == 0 { size - 1 - step / 2 } else { step / 2 };
                if self.modules[y * size + x].is_none() {
                    let is_set = bytes.get(bit / 8).is_some_and(|byte| byte << (bit % 8) >= 0x80);
                    self.set(x, y, is_set != ((x + y) % 2 == 0));
                    bit += 1;
                }
            }
        }
    }
}

/// The mode, the length, the text and the padding, unless they need more than `room` bytes.
fn data(text: &[u8], version: usize, room: usize) -> Option<Vec<u8>> {
    let length = (text.len() as u16).to_be_bytes();
    let (mut data, mut before) = (Vec::new(), BYTE_MODE as u8);
    // The mode takes half a byte, so all that follows lies across two.
    for &byte in [&length[usize::from(version < 10)..], text, &[0]].concat().iter() {
        data.push(before << 4 | byte >> 4);
        before = byte;
    }
    for index in 0..room.checked_sub(data.len())? {
        data.push([0xec, 0x11][index % 2]);
    }
    Some(data)
}

/// A byte of each block in turn, and then likewise of their corrections. The later blocks may be one byte longer.
fn interleaved(mut data: &[u8], correcting: usize, blocks: usize) -> Vec<u8> {
    let (mut parts, mut bytes) = ([Vec::new(), Vec::new()], Vec::new());
    for left in (1..=blocks).rev() {
        let (block, rest) = data.split_at(data.len() / left);
        parts[0].push(block.to_vec());
        parts[1].push(correction(block, correcting));
        data = rest;
    }
    for part in &parts {
        for index in 0..part[blocks - 1].len() {
            part.iter().filter_map(|block| block.get(index)).for_each(|byte| bytes.push(*byte));
        }
    }
    bytes
}

/// Reed and Solomon's: the remainder after dividing by (x − 1)(x − 2)(x − 4)…
fn correction(block: &[u8], length: usize) -> Vec<u8> {
    let (mut divisor, mut root) = (vec![1], 1);
    for _ in 0..length {
        divisor.push(0);
        (1..divisor.len()).rev().for_each(|at| divisor[at] ^= product(divisor[at - 1], root));
        root = product(root, 2);
    }
    let mut rest = [block, &vec![0; length]].concat();
    for at in 0..block.len() {
        let factor = rest[at];
        (0..=length).for_each(|step| rest[at + step] ^= product(divisor[step], factor));
    }
    rest[block.len()..].to_vec()
}

/// In the field of 256 elements that QR codes use.
fn product(one: u8, other: u8) -> u8 {
    (0..8).rev().fold(0, |sum: u8, bit| (sum << 1) ^ ((sum >> 7) * 0x1d) ^ ((other >> bit & 1) * one))
}

#[cfg(test)]
mod tests {
    use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

    use super::*;

    #[test]
    fn every_size_is_what_another_encoder_gives() {
        let mut sizes = std::collections::BTreeSet::new();
        for length in (0..300).chain((300..=1_273).step_by(7)) {
            let text = String::from_iter((0..length).map(|at: usize| char::from(b'0' + (at * at % 75) as u8)));
            let (ours, bytes) = (Qr::of(&text).unwrap(), [QrSegment::make_bytes(text.as_bytes())]);
            let (level, mask) = (QrCodeEcc::Low, Some(Mask::new(0)));
            let theirs =
                QrCode::encode_segments_advanced(&bytes, level, Version::MIN, Version::MAX, mask, false).unwrap();
            assert_eq!(ours.size, theirs.size() as usize, "{length}");
            let agrees = |(x, y): (usize, usize)| ours.is_dark(x, y) == theirs.get_module(x as i32, y as i32);
            assert!((0..ours.size * ours.size).map(|at| (at % ours.size, at / ours.size)).all(agrees), "{length}");
            sizes.insert(ours.size);
        }
        assert_eq!(sizes.len(), BLOCKS.len());
        assert!(Qr::of(&"a".repeat(1_274)).is_none());
    }
}
