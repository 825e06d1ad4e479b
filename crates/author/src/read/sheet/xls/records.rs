//! The records that an old workbook is made of.

const END: u16 = 0x000a;

/// The kind and content of each record, up to the end of the first part of `stream`.
pub fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0)?, word(stream, 2)?);
        let (content, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        (kind != END).then_some((kind, content))
    })
}

pub fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

pub fn double_word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
