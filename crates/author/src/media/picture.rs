//! Pictures at card size, upright and without metadata.
//!
//! Every step gives the same bytes on every processor, so the maker and the command build the same game.

use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageResult, RgbImage, RgbaImage, imageops};
use jpeg_decoder::PixelFormat;
use jpeg_encoder::{ColorType, SamplingFactor};

use super::{MediaError, medium, metadata, unreadable};
use crate::deck::Medium;
use crate::limits::{Limit, MAX_PIXELS};

/// The longest side of a picture: a large card on a sharp screen, or 5 cm at 300 dots to the inch.
pub const CARD_PIXELS: u32 = 600;
const JPEG_QUALITY: u8 = 80;
/// Up to this size a drawing stays lossless, however well JPEG would do.
const LIGHT_BYTES: usize = 40_000;

pub fn prepare(bytes: &[u8], mime: &str) -> Result<Medium, MediaError> {
    let source = Cursor::new(bytes);
    let Decoded { pixels, orientation, size } = match mime {
        "image/jpeg" => decode_jpeg(bytes),
        "image/png" => decode(PngDecoder::new(source)),
        "image/gif" => decode(GifDecoder::new(source)),
        "image/webp" => decode(WebPDecoder::new(source)),
        _ => decode(BmpDecoder::new(source)),
    }?;
    // A picture that fits as it is keeps its pixels untouched, and so loses nothing when a game is reopened.
    let fits = size == card_size(size) && orientation == Orientation::NoTransforms;
    let mut card = DynamicImage::from(scaled(pixels, card_size(size)));
    card.apply_orientation(orientation);
    let card = card.into_rgba8();

    if mime == "image/jpeg" {
        let bare = fits.then(|| metadata::bare_jpeg(bytes)).flatten();
        return Ok(medium(mime, bare.map_or_else(|| jpeg(&card), Ok)?));
    }
    let is_opaque = card.pixels().all(|pixel| pixel[3] == u8::MAX);
    let bare = (fits && mime == "image/png").then(|| metadata::bare_png(bytes)).flatten();
    let lossless = bare.map_or_else(|| png(&card, is_opaque), Ok)?;
    if is_opaque && lossless.len() > LIGHT_BYTES {
        let lossy = jpeg(&card)?;
        if lossy.len() * 2 < lossless.len() {
            return Ok(medium("image/jpeg", lossy));
        }
    }
    Ok(medium("image/png", lossless))
}

struct Decoded {
    /// Perhaps already smaller than `size`.
    pixels: DynamicImage,
    orientation: Orientation,
    size: (u32, u32),
}

fn within_limit((width, height): (u32, u32)) -> Result<(u32, u32), MediaError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(unreadable("it has no pixels")),
        1..=MAX_PIXELS => Ok((width, height)),
        _ => Err(MediaError::TooLarge { limit: Limit::Pixels }),
    }
}

fn decode(decoder: ImageResult<impl ImageDecoder>) -> Result<Decoded, MediaError> {
    let mut decoder: Box<dyn ImageDecoder> = Box::new(decoder.map_err(unreadable)?);
    let size = within_limit(decoder.dimensions())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { pixels: DynamicImage::from_decoder(decoder).map_err(unreadable)?, orientation, size })
}

/// Decodes at a half, quarter or eighth of the size where that is enough, which saves most of the time and memory.
fn decode_jpeg(bytes: &[u8]) -> Result<Decoded, MediaError> {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    decoder.read_info().map_err(unreadable)?;
    let info = decoder.info().ok_or_else(|| unreadable("it has no pixels"))?;
    let size = within_limit((info.width.into(), info.height.into()))?;
    // Half as much again as the card needs leaves the last step enough to smooth.
    let wanted = |side: u16, card: u32| side.min(card as u16 * 3 / 2 + 1);
    let card = card_size(size);
    let (width, height) = decoder.scale(wanted(info.width, card.0), wanted(info.height, card.1)).map_err(unreadable)?;
    let samples = decoder.decode().map_err(unreadable)?;
    let (width, height) = (width.into(), height.into());
    let pixels = match info.pixel_format {
        PixelFormat::L8 => GrayImage::from_raw(width, height, samples).map(DynamicImage::from),
        PixelFormat::RGB24 => RgbImage::from_raw(width, height, samples).map(DynamicImage::from),
        PixelFormat::CMYK32 => {
            let light = |ink: u8, black: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
            let rgb = samples.as_chunks().0.iter().flat_map(|&[c, m, y, k]| [light(c, k), light(m, k), light(y, k)]);
            RgbImage::from_raw(width, height, rgb.collect()).map(DynamicImage::from)
        }
        PixelFormat::L16 => None,
    };
    let orientation = decoder.exif_data().and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { pixels: pixels.ok_or(MediaError::Unsupported)?, orientation, size })
}

fn card_size((width, height): (u32, u32)) -> (u32, u32) {
    let longest = u64::from(width.max(height).max(CARD_PIXELS));
    let side = |side: u32| ((u64::from(side) * u64::from(CARD_PIXELS) + longest / 2) / longest).max(1) as u32;
    (side(width), side(height))
}

fn scaled(pixels: DynamicImage, (width, height): (u32, u32)) -> RgbaImage {
    let mut pixels = pixels.into_rgba8();
    if pixels.dimensions() == (width, height) {
        return pixels;
    }
    // Weigh colours by their opacity, or the unseen colour of clear pixels would bleed into the edges.
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        (0..3).for_each(|channel| pixel[channel] = (u16::from(pixel[channel]) * u16::from(pixel[3]) / 255) as u8);
    }
    if pixels.width() > 3 * width && pixels.height() > 3 * height {
        pixels = imageops::thumbnail(&pixels, 2 * width, 2 * height);
    }
    let mut card = imageops::resize(&pixels, width, height, imageops::FilterType::CatmullRom);
    for pixel in card.pixels_mut().filter(|pixel| (1..u8::MAX).contains(&pixel[3])) {
        (0..3).for_each(|channel| {
            pixel[channel] = (u16::from(pixel[channel]) * 255 / u16::from(pixel[3])).min(255) as u8
        });
    }
    card
}

fn jpeg(card: &RgbaImage) -> Result<Vec<u8>, MediaError> {
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, JPEG_QUALITY);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode(card, card.width() as u16, card.height() as u16, ColorType::Rgba).map_err(unreadable)?;
    Ok(bytes)
}

fn png(card: &RgbaImage, is_opaque: bool) -> Result<Vec<u8>, MediaError> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    let card = DynamicImage::from(card.clone());
    if is_opaque { card.into_rgb8().into() } else { card }.write_with_encoder(encoder).map_err(unreadable)?;
    Ok(bytes)
}
