//! Bits as letters and digits, closed by a checksum. There is no punctuation, which chat programs trim or take for markup.

use memory_match_deck::fingerprint;

/// `M` is left out, so that it can mark where a code starts and ends.
const DIGITS: &[u8; 61] = b"0123456789ABCDEFGHIJKLNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Eight digits hold 47 bits.
const GROUP: (u32, usize) = (8, 47);
const CHECKSUM_DIGITS: u32 = 5;
/// A count is written in pieces of this many bits, each after a bit that says whether another follows.
const PIECE_BITS: u32 = 6;

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub fn bits(&mut self, value: u64, count: u32) {
        (0..count).for_each(|bit| self.0.push(value >> bit & 1 == 1));
    }

    pub fn flag(&mut self, is_set: bool) {
        self.0.push(is_set);
    }

    pub fn count(&mut self, count: u64) {
        let rest = count >> PIECE_BITS;
        self.flag(rest > 0);
        self.bits(count, PIECE_BITS);
        if rest > 0 {
            self.count(rest);
        }
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len() as u64);
        text.bytes().for_each(|byte| self.bits(byte.into(), u8::BITS));
    }

    pub fn finish(self) -> String {
        let mut text = String::new();
        for group in self.0.chunks(GROUP.1) {
            text += &in_digits(group.iter().rfold(0, |number, &bit| number << 1 | u64::from(bit)), GROUP.0);
        }
        let sum = checksum(text.as_bytes());
        text + &sum
    }
}

fn in_digits(number: u64, count: u32) -> String {
    let base = DIGITS.len() as u64;
    (0..count).map(|place| char::from(DIGITS[(number / base.pow(place) % base) as usize])).collect()
}

fn checksum(body: &[u8]) -> String {
    in_digits(fingerprint(body).into(), CHECKSUM_DIGITS)
}

pub(super) fn is_intact(digits: &[u8]) -> bool {
    let (body, sum) = digits.split_at(digits.len().saturating_sub(CHECKSUM_DIGITS as usize));
    checksum(body).as_bytes() == sum
}

/// Each of its methods gives nothing once the bits have run out.
pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    /// Reads as many whole groups as there are, so the start of a cut code can be read too.
    pub fn new(digits: &[u8]) -> Self {
        let value = |digit: &u8| DIGITS.iter().position(|known| known == digit).unwrap_or(0) as u64;
        let number = |group: &[u8]| group.iter().rfold(0, |number, digit| number * DIGITS.len() as u64 + value(digit));
        let numbers = digits.chunks_exact(GROUP.0 as usize).map(number);
        Self(Vec::from_iter(numbers.flat_map(|number| (0..GROUP.1).map(move |bit| number >> bit & 1 == 1))).into_iter())
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn bits(&mut self, count: u32) -> Option<u64> {
        (0..count).try_fold(0, |value, bit| Some(value | u64::from(self.flag()?) << bit))
    }

    pub fn count(&mut self) -> Option<u64> {
        let mut count = 0;
        for shift in (0..u64::BITS).step_by(PIECE_BITS as usize) {
            let goes_on = self.flag()?;
            count |= self.bits(PIECE_BITS)? << shift;
            if !goes_on {
                return Some(count);
            }
        }
        None
    }

    pub fn text(&mut self) -> Option<String> {
        let bytes = (0..self.count()?).map(|_| self.bits(u8::BITS).map(|byte| byte as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }
}
