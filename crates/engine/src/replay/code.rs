//! Whole numbers as letters and digits, closed by a checksum. Every version of a replay keeps this wrapping, so
//! that a newer code can be told from a damaged one.

/// No punctuation, which chat programs trim or take for markup. The first half end a number; the rest continue it.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = 31;
const CHECKSUM_DIGITS: usize = 4;
/// The largest prime that four digits hold. A prime catches every changed character and every swap of neighbours.
const CHECKSUM_PRIME: u32 = 14_776_331;

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn number(&mut self, mut number: u64) {
        while number >= BASE {
            self.0.push(char::from(DIGITS[(BASE + number % BASE) as usize]));
            number /= BASE;
        }
        self.0.push(char::from(DIGITS[number as usize]));
    }

    pub fn word(&mut self, word: &str) {
        self.number(word.len() as u64);
        self.0.push_str(word);
    }

    pub fn finish(mut self) -> String {
        for digit in checksum(self.0.as_bytes()) {
            self.0.push(char::from(digit));
        }
        self.0
    }
}

pub struct Reader<'code>(&'code [u8]);

impl<'code> Reader<'code> {
    /// `None` unless the checksum agrees.
    pub fn new(code: &'code [u8]) -> Option<Self> {
        let (body, sum) = code.split_last_chunk()?;
        (checksum(body) == *sum).then_some(Self(body))
    }

    /// `None` when the code ends first, or the number is too large for `T`.
    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.wide_number()?.try_into().ok()
    }

    fn wide_number(&mut self) -> Option<u64> {
        let character = self.0.split_off_first()?;
        let (mut number, mut weight) = (0_u64, 1_u64);
        let mut digit = digit_of(character)?;
        while digit >= BASE {
            number = number.checked_add((digit - BASE).checked_mul(weight)?)?;
            weight = weight.checked_mul(BASE)?;
            digit = digit_of(self.0.split_off_first()?)?;
        }
        number.checked_add(digit.checked_mul(weight)?)
    }

    pub fn word(&mut self) -> Option<String> {
        let length: usize = self.number()?;
        Some(self.0.split_off(..length)?.iter().copied().map(char::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn digit_of(character: &u8) -> Option<u64> {
    DIGITS.iter().position(|digit| digit == character).map(|digit| digit as u64)
}

/// The first of these rising lengths at which `text` begins with an intact code.
pub fn length(text: &[u8], lengths: &mut dyn Iterator<Item = usize>) -> Option<usize> {
    let (mut sum, mut summed) = (1, 0);
    for length in lengths.filter(|length| *length >= CHECKSUM_DIGITS) {
        let body = length - CHECKSUM_DIGITS;
        (sum, summed) = (add_to_sum(sum, &text[summed..body]), body);
        if in_digits(sum) == text[body..length] {
            return Some(length);
        }
    }
    None
}

fn add_to_sum(sum: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(sum, |sum, &byte| (sum * 131 + u32::from(byte)) % CHECKSUM_PRIME)
}

fn checksum(body: &[u8]) -> [u8; CHECKSUM_DIGITS] {
    in_digits(add_to_sum(1, body))
}

fn in_digits(sum: u32) -> [u8; CHECKSUM_DIGITS] {
    let mut sum = sum as usize;
    [(); CHECKSUM_DIGITS].map(|()| {
        let digit = DIGITS[sum % DIGITS.len()];
        sum /= DIGITS.len();
        digit
    })
}
