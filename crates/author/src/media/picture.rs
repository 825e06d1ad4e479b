//! Pictures at card size, upright and without metadata.
//!
//! Every step gives the same bytes on every processor, so the maker and the command build the same game.

use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageResult, Limits, RgbImage, RgbaImage, imageops};
use jpeg_decoder::{ImageInfo, PixelFormat};
use jpeg_encoder::{ColorType, SamplingFactor};

use super::{MediaError, medium, metadata, unreadable};
use crate::deck::Medium;
use crate::limits::{Limit, MAX_PIXELS, MAX_SIDE};

/// The longest side of a picture: a large card on a sharp screen, or 5 cm at 300 dots to the inch.
pub const CARD_PIXELS: u32 = 600;
const JPEG_QUALITY: u8 = 80;
/// Up to this size a drawing stays lossless, however well JPEG would do.
const LIGHT_BYTES: usize = 40_000;
const TOO_MANY_PIXELS: MediaError = MediaError::TooLarge { limit: Limit::Pixels };

/// A picture inside a drawing keeps its size, since the drawing may be laid out by it or show a small part of it.
pub fn bare(bytes: &[u8], mime: &str) -> Result<Medium, MediaError> {
    let untouched = match mime {
        "image/jpeg" => is_upright_jpeg(bytes)?.then(|| metadata::bare_jpeg(bytes)),
        "image/png" => is_upright_png(bytes)?.then(|| metadata::bare_png(bytes)),
        _ => None,
    };
    untouched.flatten().map_or_else(|| fitted(bytes, mime, MAX_SIDE), |bare| Ok(medium(mime, bare)))
}

/// With enough pixels to be scaled to `longest`.
pub fn decoded(bytes: &[u8], mime: &str, longest: u32) -> Result<Decoded, MediaError> {
    let source = Cursor::new(bytes);
    match mime {
        "image/jpeg" => decode_jpeg(bytes, longest),
        "image/png" => decode(PngDecoder::with_limits(source, limits())),
        "image/gif" => decode(GifDecoder::new(source)),
        "image/webp" => decode(WebPDecoder::new(source)),
        "image/bmp" => check_bmp(bytes).and_then(|()| decode(BmpDecoder::new(source))),
        _ => Err(MediaError::Unsupported),
    }
}

pub fn fitted(bytes: &[u8], mime: &str, longest: u32) -> Result<Medium, MediaError> {
    let Decoded { pixels, orientation, size } = decoded(bytes, mime, longest)?;
    // A picture that fits as it is keeps its pixels untouched, and so loses nothing when a game is reopened.
    let fits = size == fitting(size, longest) && orientation == Orientation::NoTransforms;
    let mut card = DynamicImage::from(scaled(pixels, fitting(size, longest)));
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

pub struct Decoded {
    /// Perhaps already smaller than `size`.
    pub pixels: DynamicImage,
    pub orientation: Orientation,
    pub size: (u32, u32),
}

fn within_limit((width, height): (u32, u32)) -> Result<(u32, u32), MediaError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(unreadable("it has no pixels")),
        1..=MAX_PIXELS if width.max(height) <= MAX_SIDE => Ok((width, height)),
        _ => Err(TOO_MANY_PIXELS),
    }
}

/// For what a decoder does before it tells the size, and for a GIF's frame, which may be larger than the picture.
fn limits() -> Limits {
    let mut limits = Limits::no_limits();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    limits.max_alloc = Some(4 * MAX_PIXELS);
    limits
}

fn refusal(error: ImageError) -> MediaError {
    if matches!(error, ImageError::Limits(_)) { TOO_MANY_PIXELS } else { unreadable(error) }
}

/// Its decoder would call a picture with too long a side damaged.
fn check_bmp(bytes: &[u8]) -> Result<(), MediaError> {
    const OLDEST_HEADER: u8 = 12;
    let side = |at: usize| Some(i32::from_le_bytes(*bytes.get(at..)?.first_chunk()?).unsigned_abs());
    let size = side(18).zip(side(22)).filter(|_| bytes[14] != OLDEST_HEADER);
    size.map_or(Ok(()), |size| within_limit(size).map(drop))
}

fn decode(decoder: ImageResult<impl ImageDecoder>) -> Result<Decoded, MediaError> {
    let mut decoder: Box<dyn ImageDecoder> = Box::new(decoder.map_err(refusal)?);
    let size = within_limit(decoder.dimensions())?;
    decoder.set_limits(limits()).map_err(refusal)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok(Decoded { pixels: DynamicImage::from_decoder(decoder).map_err(refusal)?, orientation, size })
}

fn is_upright_png(bytes: &[u8]) -> Result<bool, MediaError> {
    let mut decoder = PngDecoder::with_limits(Cursor::new(bytes), limits()).map_err(refusal)?;
    within_limit(decoder.dimensions())?;
    Ok(decoder.orientation().ok().is_none_or(|orientation| orientation == Orientation::NoTransforms))
}

fn is_upright_jpeg(bytes: &[u8]) -> Result<bool, MediaError> {
    Ok(jpeg_orientation(&open_jpeg(bytes)?.0) == Orientation::NoTransforms)
}

fn open_jpeg(bytes: &[u8]) -> Result<(jpeg_decoder::Decoder<&[u8]>, ImageInfo), MediaError> {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    decoder.read_info().map_err(unreadable)?;
    let info = decoder.info().ok_or_else(|| unreadable("it has no pixels"))?;
    within_limit((info.width.into(), info.height.into()))?;
    Ok((decoder, info))
}

fn jpeg_orientation(decoder: &jpeg_decoder::Decoder<&[u8]>) -> Orientation {
    decoder.exif_data().and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}

/// Decodes at a half, quarter or eighth of the size where that is enough, which saves most of the time and memory.
fn decode_jpeg(bytes: &[u8], longest: u32) -> Result<Decoded, MediaError> {
    let (mut decoder, info) = open_jpeg(bytes)?;
    let size = (info.width.into(), info.height.into());
    // Half as much again as the card needs leaves the last step enough to smooth.
    let wanted = |side: u16, card: u32| u32::from(side).min(card * 3 / 2 + 1) as u16;
    let card = fitting(size, longest);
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
    Ok(Decoded { pixels: pixels.ok_or(MediaError::Unsupported)?, orientation: jpeg_orientation(&decoder), size })
}

fn fitting((width, height): (u32, u32), most: u32) -> (u32, u32) {
    let longest = u64::from(width.max(height).max(most));
    let side = |side: u32| ((u64::from(side) * u64::from(most) + longest / 2) / longest).max(1) as u32;
    (side(width), side(height))
}

pub fn scaled(pixels: DynamicImage, (width, height): (u32, u32)) -> RgbaImage {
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

pub fn png(card: &RgbaImage, is_opaque: bool) -> Result<Vec<u8>, MediaError> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    let card = DynamicImage::from(card.clone());
    if is_opaque { card.into_rgb8().into() } else { card }.write_with_encoder(encoder).map_err(unreadable)?;
    Ok(bytes)
}
