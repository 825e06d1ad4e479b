//! The pictures that a drawing holds as `data:` addresses.

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};
use memchr::memmem;
use percent_encoding::percent_decode_str;

use super::{Bare, bare_within};
use crate::media::{MediaError, data_address, medium, mime_of, picture, sound, unreadable};

const SVG: &str = "image/svg+xml";
/// As forgiving as a browser.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

pub fn is_data(address: &str) -> bool {
    address.trim_start().get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}

/// The address to put in its place, if it must change.
pub fn bare(address: &str, layers: usize) -> Result<Bare<Option<String>>, MediaError> {
    let (header, data) = address.split_once(',').unwrap_or((address, ""));
    let header = header.to_ascii_lowercase();
    let Some(bytes) = decoded(&header, data) else {
        // No browser shows it, but a person could mend it.
        return Ok(Bare { content: Some(data_address(&medium("image/png", Vec::new()))), shapes: 0 });
    };
    let (bare, shapes) = match mime_of(&bytes).or(header.contains(SVG).then_some(SVG)) {
        Some(SVG) => match bare_within(&bytes, layers + 1) {
            Ok(Bare { content, shapes }) => (medium(SVG, content.into()), shapes),
            Err(MediaError::Unreadable { .. }) if !holds_a_picture(&bytes) => (medium(SVG, Vec::new()), 0),
            Err(error) => return Err(error),
        },
        Some(mime) if mime.starts_with("audio/") => (sound::prepare(&bytes, mime), 0),
        Some(mime) => match picture::bare(&bytes, mime) {
            Ok(picture) => (picture, 0),
            Err(error @ MediaError::TooLarge { .. }) => return Err(error),
            Err(_) if mime == "image/tiff" || has_metadata(&bytes) => {
                return Err(unreadable(
                    "it holds a photo whose metadata cannot be taken out; make that a whole JPEG or PNG",
                ));
            }
            Err(_) => return Ok(Bare { content: None, shapes: 0 }),
        },
        // A font, most likely.
        None => return Ok(Bare { content: None, shapes: 0 }),
    };
    let is_changed = bare.bytes != bytes || header.contains("name=");
    Ok(Bare { content: is_changed.then(|| data_address(&bare)), shapes })
}

fn decoded(header: &str, data: &str) -> Option<Vec<u8>> {
    let mut bytes: Vec<u8> = percent_decode_str(data).collect();
    if !header.trim_end().ends_with("base64") {
        return Some(bytes);
    }
    bytes.retain(|byte| !byte.is_ascii_whitespace());
    BASE64.decode(bytes).ok()
}

/// A damaged drawing shows nothing and is emptied, but the fault may be that of a photo inside it.
fn holds_a_picture(drawing: &[u8]) -> bool {
    memmem::find(drawing, b"data:").is_some()
}

fn has_metadata(picture: &[u8]) -> bool {
    ["Exif", "EXIF", "eXIf", "xmpmeta", "tEXt", "iTXt", "zTXt"]
        .iter()
        .any(|mark| memmem::find(picture, mark.as_bytes()).is_some())
}
