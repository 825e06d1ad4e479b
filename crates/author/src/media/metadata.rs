//! Takes location, camera, author and thumbnails out of a picture without touching its pixels.

/// The segments that decoding needs, up to the end of the picture: phones append further pictures and films.
pub fn bare_jpeg(bytes: &[u8]) -> Option<Vec<u8>> {
    const END: u8 = 0xd9;
    const SCAN: u8 = 0xda;
    let (start, mut rest) = bytes.split_at_checked(2)?;
    let mut bare = start.to_vec();
    loop {
        let segment = match *rest {
            [0xff, END, ..] => return Some([&bare[..], &[0xff, END]].concat()),
            [0xff, 0xc0..=0xfe, high, low, ..] => rest.split_off(..2 + usize::from(u16::from_be_bytes([high, low])))?,
            _ => return None,
        };
        match segment {
            // JFIF without a thumbnail, and Adobe's segment, say what the colours mean.
            [_, 0xe0, 0, 16, b'J', b'F', b'I', b'F', ..] | [_, 0xee, 0, 14, b'A', b'd', b'o', b'b', b'e', ..] => {
                bare.extend(segment)
            }
            [_, 0xe0..=0xfe, ..] => {}
            _ => bare.extend(segment),
        }
        if segment[1] == SCAN {
            let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7);
            bare.extend(rest.split_off(..rest.windows(2).position(is_marker)?)?);
        }
    }
}

/// The chunks that hold the pixels of the first frame.
pub fn bare_png(bytes: &[u8]) -> Option<Vec<u8>> {
    let (signature, mut rest) = bytes.split_at_checked(8)?;
    let mut bare = signature.to_vec();
    loop {
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk = rest.split_off(..length.checked_add(12)?)?;
        match &chunk[4..8] {
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" => bare.extend(chunk),
            b"IEND" => return Some([&bare, chunk].concat()),
            _ => {}
        }
    }
}
