//! Cuts a square out of a photo.

use image::imageops;
use serde::{Deserialize, Serialize};

use super::picture::{self, CARD_PIXELS, Decoded};
use super::{MediaError, mime_of, prepare};
use crate::deck::Medium;

/// A part of an upright photo, at whatever size that is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Square {
    /// In fractions of the photo's width and height.
    pub centre: (f64, f64),
    /// How many times its side goes into the photo's shorter one.
    pub zoom: f64,
}

impl Square {
    pub const LARGEST: Self = Self { centre: (0.5, 0.5), zoom: 1.0 };
}

/// That square of the photo, ready for a card. One that reaches past an edge is moved inside.
pub fn crop(bytes: &[u8], Square { centre, zoom }: Square) -> Result<Medium, MediaError> {
    let mime = mime_of(bytes).ok_or(MediaError::Unsupported)?;
    let zoom = zoom.clamp(1.0, 20.0);
    // Enough for the square of a 4:3 photo to fill a card.
    let longest = (f64::from(CARD_PIXELS) * zoom * 4.0 / 3.0) as u32;
    let Decoded { mut pixels, orientation, .. } = picture::decoded(bytes, mime, longest.max(CARD_PIXELS))?;
    pixels.apply_orientation(orientation);
    let (width, height) = (pixels.width(), pixels.height());
    let side = ((f64::from(width.min(height)) / zoom).round() as u32).max(1);
    let edge = |centre: f64, whole: u32| {
        ((centre * f64::from(whole) - f64::from(side) / 2.0).round() as u32).min(whole - side)
    };
    let cut =
        imageops::crop_imm(&pixels.into_rgba8(), edge(centre.0, width), edge(centre.1, height), side, side).to_image();
    let side = side.min(CARD_PIXELS);
    let card = picture::scaled(cut.into(), (side, side));
    prepare(&picture::png(&card, card.pixels().all(|pixel| pixel[3] == u8::MAX))?)
}
