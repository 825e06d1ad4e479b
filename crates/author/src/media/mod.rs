//! Pictures and sounds: telling them by their content and making them ready for a card.

mod crop;
mod metadata;
mod picture;
mod sound;
pub(crate) mod svg;

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::deck::Medium;
use crate::excerpt::excerpt;
use crate::limits::{Limit, MAX_MEDIUM_BYTES, MAX_SHAPES};

pub use crop::{Square, crop};
pub use picture::CARD_PIXELS;

/// Why a picture or sound cannot be used. It reads as the rest of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MediaError {
    Missing,
    /// It lies outside the deck's folder.
    Outside,
    /// It is a web address.
    Remote,
    /// An iPhone's photo.
    Heic,
    /// Neither a picture nor a sound of a kind that every browser shows.
    Unsupported,
    /// Damaged, or the system refused to open it.
    Unreadable {
        detail: String,
    },
    TooLarge {
        limit: Limit,
    },
}

impl fmt::Display for MediaError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => write!(f, "is missing; put the file beside the list, or correct its name"),
            Self::Outside => write!(f, "lies outside the deck's folder; copy it there, or pass --allow-outside"),
            Self::Remote => write!(f, "is on the web, and a deck never fetches; save it beside the list"),
            Self::Heic => write!(
                f,
                "is an iPhone (HEIC) photo; convert it to JPEG (Mac: Preview, File > Export; Windows: Photos, Save as), \
                 or choose Settings > Camera > Formats > Most Compatible on the iPhone"
            ),
            Self::Unsupported => write!(
                f,
                "is not a picture or sound that cards can show; use JPEG, PNG, GIF, WebP, BMP, SVG, MP3, M4A, WAV or FLAC"
            ),
            Self::Unreadable { detail } => write!(f, "cannot be read ({detail}); save or copy it again"),
            Self::TooLarge { limit: Limit::Depth } => write!(
                f,
                "is a drawing that nests too deeply or expands to more than the limit of {MAX_SHAPES} shapes; \
                 simplify it, or save it as PNG"
            ),
            Self::TooLarge { limit } => limit.fmt(f),
        }
    }
}

impl std::error::Error for MediaError {}

/// Makes a picture or sound ready for a card. Either is stripped of its metadata, and a picture is turned
/// upright and scaled down. Preparing the result again changes nothing.
pub fn prepare(bytes: &[u8]) -> Result<Medium, MediaError> {
    prepare_within(bytes, CARD_PIXELS)
}

/// Likewise, for a picture whose longest side may have this many pixels.
pub(crate) fn prepare_within(bytes: &[u8], longest: u32) -> Result<Medium, MediaError> {
    check_size(bytes)?;
    let prepared = match mime_of(bytes).ok_or(MediaError::Unsupported)? {
        "image/heic" => return Err(MediaError::Heic),
        "image/avif" | "image/tiff" | "video/mp4" => return Err(MediaError::Unsupported),
        mime @ "image/svg+xml" => {
            let drawing = Some(svg::bare(bytes)?.into_bytes()).filter(|drawing| is_svg(drawing));
            medium(mime, drawing.ok_or(MediaError::Unsupported)?)
        }
        mime if mime.starts_with("image/") => picture::fitted(bytes, mime, longest)?,
        mime => sound::prepare(bytes, mime),
    };
    // A drawing can grow, and a game that held it would not reopen.
    check_size(&prepared.bytes)?;
    Ok(prepared)
}

/// A photo's width and height.
pub(crate) fn dimensions(bytes: &[u8]) -> Option<(u32, u32)> {
    Some(picture::decoded(bytes, mime_of(bytes)?, 1).ok()?.size)
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), MediaError> {
    if bytes.len() as u64 > MAX_MEDIUM_BYTES { Err(MediaError::TooLarge { limit: Limit::Medium }) } else { Ok(()) }
}

fn medium(mime: &str, bytes: Vec<u8>) -> Medium {
    Medium { mime: mime.into(), bytes, credit: String::new() }
}

fn unreadable(detail: impl fmt::Display) -> MediaError {
    MediaError::Unreadable { detail: excerpt(&detail.to_string(), 120) }
}

/// The kind of picture, sound or film that `bytes` start like.
pub fn mime_of(bytes: &[u8]) -> Option<&'static str> {
    let at = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    Some(match bytes {
        [0xff, 0xd8, 0xff, ..] => "image/jpeg",
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        _ if (at(0, b"GIF87a") || at(0, b"GIF89a")) && bytes.contains(&0) => "image/gif",
        _ if at(0, b"RIFF") && at(8, b"WEBP") => "image/webp",
        _ if at(0, b"RIFF") && at(8, b"WAVE") => "audio/wav",
        _ if at(0, b"BM") && at(15, &[0, 0, 0]) => "image/bmp",
        _ if at(0, b"II*\0") || at(0, b"MM\0*") => "image/tiff",
        _ if at(0, b"OggS\0") => "audio/ogg",
        _ if at(0, b"fLaC") && at(5, &[0, 0]) => "audio/flac",
        [0x1a, 0x45, 0xdf, 0xa3, ..] => "audio/webm",
        [b'I', b'D', b'3', 2..=4, ..] => "audio/mpeg",
        [0xff, 0xf1 | 0xf9, ..] => "audio/aac",
        // Layer III only: 0xff 0xfe also starts UTF-16 text.
        [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..] => "audio/mpeg",
        [0, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
            [b'h', b'e', ..] | [b'm', b'i' | b's', b'f', b'1', ..] => "image/heic",
            [b'a', b'v', b'i', ..] => "image/avif",
            _ if has_video_track(bytes) => "video/mp4",
            _ => "audio/mp4",
        },
        _ if is_svg(bytes) => "image/svg+xml",
        _ => return None,
    })
}

/// iPhones and iPads play WebM from system 17.4 and Ogg from 18.4, and the game runs on 16.4.
pub fn plays_everywhere(mime: &str) -> bool {
    !matches!(mime, "audio/ogg" | "audio/webm")
}

/// What to say of a sound that does not.
pub(crate) const SILENT_ADVICE: &str = "older iPads and iPhones cannot play Ogg or WebM; convert to MP3, M4A or WAV";

fn has_video_track(mp4: &[u8]) -> bool {
    memchr::memmem::find_iter(mp4, b"hdlr").any(|at| mp4.get(at + 12..at + 16) == Some(b"vide"))
}

fn is_svg(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2048)]);
    let Some((prolog, _)) = start.split_once("<svg") else { return false };
    let prolog = prolog.trim_start_matches('\u{feff}').trim();
    let is_markup = prolog.is_empty() || prolog.starts_with("<?xml") || prolog.starts_with("<!");
    is_markup && !prolog.to_ascii_lowercase().contains("html") && start.contains("http://www.w3.org/2000/svg")
}

/// A medium as a `data:` address.
pub fn data_address(medium: &Medium) -> String {
    format!("data:{};base64,{}", medium.mime, crate::encode::base64(&medium.bytes))
}

/// The bytes in a base64 `data:` address.
pub fn from_data_address(address: &str) -> Option<Vec<u8>> {
    STANDARD.decode(address.strip_prefix("data:")?.split_once(";base64,")?.1.trim()).ok()
}
