//! Bytes as printable text, thirteen bits to two characters: a thirteenth shorter than base64.

const BITS: u32 = 13;
const FIRST: u8 = b'!';
const DIGITS: u32 = 91;
/// It could end the element that holds the text, so a character beyond the digits stands in for it.
const UNSAFE: u8 = b'<';
const STAND_IN: u8 = b'~';

pub fn encode(bytes: &[u8]) -> String {
    let character = |digit: u32| char::from(Some(FIRST + digit as u8).filter(|&it| it != UNSAFE).unwrap_or(STAND_IN));
    let numbers = regrouped(bytes.iter().chain(&[0, 0]).map(|&byte| byte.into()), u8::BITS, BITS);
    numbers.flat_map(|number| [number % DIGITS, number / DIGITS].map(character)).collect()
}

/// Up to two zeros may follow the bytes.
pub fn decode(text: &str) -> Vec<u8> {
    let digit = |character: u8| u32::from(if character == STAND_IN { UNSAFE } else { character }.wrapping_sub(FIRST));
    let numbers = text.as_bytes().as_chunks().0.iter().map(|&[low, high]| digit(low) + digit(high) * DIGITS);
    regrouped(numbers, BITS, u8::BITS).map(|byte| byte as u8).collect()
}

/// Numbers of `from` bits as numbers of `to` bits. Bits that are left over are dropped.
fn regrouped(mut numbers: impl Iterator<Item = u32>, from: u32, to: u32) -> impl Iterator<Item = u32> {
    let (mut held, mut count) = (0, 0);
    std::iter::from_fn(move || {
        while count < to {
            (held, count) = (held | numbers.next()? << count, count + from);
        }
        let number = held & ((1 << to) - 1);
        (held, count) = (held >> to, count - to);
        Some(number)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_of_any_length_come_back_and_their_text_opens_no_tag() {
        for length in (0..30).chain([20_000]) {
            let bytes = Vec::from_iter((0..length).map(|at: u32| (at.wrapping_mul(2_654_435_761) >> 13) as u8));
            let text = encode(&bytes);
            assert!(text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'<'));
            assert!(decode(&text).starts_with(&bytes), "{length}");
        }
    }
}
