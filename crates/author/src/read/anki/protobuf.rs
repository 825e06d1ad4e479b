//! As much of Protocol Buffers as Anki's lists and templates need.

/// Each occurrence of a field that holds text, bytes or a message.
pub fn fields(mut message: &[u8], field: usize) -> impl Iterator<Item = &[u8]> {
    const WITH_LENGTH: usize = 2;
    std::iter::from_fn(move || {
        loop {
            let (key, number) = (varint(&mut message)?, varint(&mut message)?);
            let content = message.split_off(..if key & 7 == WITH_LENGTH { number } else { 0 })?;
            if key == field << 3 | WITH_LENGTH {
                return Some(content);
            }
        }
    })
}

fn varint(bytes: &mut &[u8]) -> Option<usize> {
    let length = bytes.iter().take(10).position(|&byte| byte < 0x80)? + 1;
    Some(bytes.split_off(..length)?.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}
