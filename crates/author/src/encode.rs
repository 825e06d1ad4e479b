//! The encodings that built files are made of.

use std::io::Write;
use std::num::NonZero;

use base64::Engine;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

pub fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

/// An SVG picture as a `data:` address that is safe between double quotes in CSS and HTML. Unlike base64, it
/// stays readable, and so compresses well.
pub fn svg_address(view: u32, content: &str) -> String {
    svg_address_of_box(&format!("0 0 {view} {view}"), content)
}

pub(crate) fn svg_address_of_box(view_box: &str, content: &str) -> String {
    let document = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}'>{content}</svg>");
    let quote = if content.contains('\'') { "%22" } else { "'" };
    let escapes = [("%", "%25"), ("#", "%23"), ("<", "%3C"), ("&", "%26"), ("\\", "%5C"), ("\n", " "), ("\r", " ")];
    let escaped = escapes.iter().fold(document, |text, (plain, escaped)| text.replace(plain, escaped));
    format!("data:image/svg+xml,{}", escaped.replace('"', quote))
}

/// Text as HTML or XML, in an element or between double quotes. Characters that XML forbids are dropped.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\t' | '\n' | ' '..='\u{fffd}' | '\u{10000}'.. => escaped.push(character),
            _ => {}
        }
    }
    escaped
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

/// A few per cent smaller than [`gzip`], and far slower.
pub fn gzip_tightly(bytes: &[u8]) -> Vec<u8> {
    let iteration_count = const { NonZero::new(3).unwrap() };
    // A search for smaller blocks takes over a second, and saves the default game a hundred bytes.
    let maximum_block_splits = (bytes.len() / 3_000).clamp(1, 12) as u16;
    let options = zopfli::Options { iteration_count, maximum_block_splits, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed).expect("writing to memory cannot fail");
    packed
}

pub fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

pub fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Twelve hexadecimal digits that depend on every part, and on where each ends.
pub fn fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hexadecimal(&hash.finalize()[..6])
}
