//! Pictures made ready for a card.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use memory_match_author::limits::Limit;
use memory_match_author::media::{CARD_PIXELS, MediaError, prepare};
use memory_match_engine::Random;

use crate::{WAV, encoded, fixture, png};

pub fn jpeg_pixels(bytes: &[u8]) -> RgbImage {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    let pixels = decoder.decode().unwrap();
    let info = decoder.info().unwrap();
    RgbImage::from_raw(info.width.into(), info.height.into(), pixels).unwrap()
}

pub fn holds(bytes: &[u8], text: &str) -> bool {
    memchr::memmem::find(bytes, text.as_bytes()).is_some()
}

fn is_red(pixel: &Rgb<u8>) -> bool {
    pixel[0] > 200 && pixel[2] < 60
}

#[test]
fn a_photo_is_turned_upright_and_scaled_down() {
    // Stored 1600 by 1200 with its left half red, and marked to be turned clockwise.
    let card = jpeg_pixels(&prepare(&fixture("sideways.jpg")).unwrap().bytes);
    assert_eq!(card.dimensions(), (CARD_PIXELS * 3 / 4, CARD_PIXELS));
    assert!(is_red(card.get_pixel(400, 100)) && !is_red(card.get_pixel(50, 500)));
}

#[test]
fn a_picture_for_print_keeps_its_colours() {
    assert!(is_red(jpeg_pixels(&prepare(&fixture("print.jpg")).unwrap().bytes).get_pixel(4, 4)));
}

#[test]
fn no_metadata_is_left() {
    let mut labelled = Vec::new();
    let mut encoder = png::Encoder::new(&mut labelled, 1, 1);
    encoder.add_text_chunk("Author".into(), "Secret".into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    let svg = r#"<!-- Secret --><svg xmlns="http://www.w3.org/2000/svg"><metadata><a>Secret</a></metadata><g/></svg>"#;

    for source in [fixture("sideways.jpg"), fixture("small.jpg"), labelled, svg.into()] {
        let medium = prepare(&source).unwrap();
        assert!(holds(&source, "Secret") && !holds(&medium.bytes, "Secret") && !holds(&medium.bytes, "Exif"));
        assert_eq!(prepare(&medium.bytes).as_ref(), Ok(&medium), "a second pass changes nothing");
    }
    assert_eq!(jpeg_pixels(&prepare(&fixture("small.jpg")).unwrap().bytes), jpeg_pixels(&fixture("small.jpg")));
}

#[test]
fn a_drawing_keeps_its_clear_background_without_a_fringe() {
    let drawing = RgbaImage::from_fn(1000, 10, |x, _| Rgba(if x < 501 { [255; 4] } else { [0; 4] }));
    let card =
        image::load_from_memory(&prepare(&encoded(drawing, ImageFormat::Png)).unwrap().bytes).unwrap().into_rgba8();
    assert_eq!((card.dimensions(), card.get_pixel(599, 0)[3]), ((600, 6), 0));
    assert!(card.pixels().any(|pixel| (1..255).contains(&pixel[3])));
    assert!(card.pixels().filter(|pixel| pixel[3] > 0).all(|pixel| pixel[0] > 250));
}

#[test]
fn each_kind_becomes_what_suits_it() {
    let mut random = Random::new(1);
    let photo = RgbImage::from_fn(200, 200, |_, _| Rgb([0; 3].map(|_: u8| random.below(60) as u8)));
    assert_eq!(prepare(&encoded(photo, ImageFormat::Png)).unwrap().mime, "image/jpeg");
    for format in [ImageFormat::Gif, ImageFormat::WebP, ImageFormat::Bmp] {
        assert_eq!(prepare(&encoded(RgbaImage::new(5, 5), format)).unwrap().mime, "image/png", "{format:?}");
    }
    for (sound, mime) in [
        (WAV, "audio/wav"),
        (b"ID3\x04\0", "audio/mpeg"),
        (b"\0\0\0\x1cftypM4A ", "audio/mp4"),
        (b"OggS\0", "audio/ogg"),
    ] {
        assert_eq!(prepare(sound).unwrap().mime, mime);
    }
    assert_eq!(prepare(b"just text"), Err(MediaError::Unsupported));
    assert_eq!(prepare(b"\0\0\0\x14ftypqt  hdlr\0\0\0\0\0\0\0\0vide"), Err(MediaError::Unsupported));
    for cut in [&png(1)[..50], &fixture("sideways.jpg")[..900]] {
        assert!(matches!(prepare(cut), Err(MediaError::Unreadable { .. })));
    }
}

#[test]
fn a_thin_picture_is_judged_by_its_longer_side() {
    let png = |width, height| {
        let mut png = Vec::new();
        png::Encoder::new(&mut png, width, height).write_header().unwrap().write_chunk(png::chunk::IDAT, b"x").unwrap();
        png
    };
    let mut bmp = encoded(RgbImage::new(1, 1), ImageFormat::Bmp);
    bmp[18..22].copy_from_slice(&100_000_000_u32.to_le_bytes());
    let pixel = encoded(RgbaImage::new(1, 1), ImageFormat::WebP);
    let mut webp = [&pixel[..12], b"VP8X\x0a\0\0\0\0\0\0\0\xff\xff\xff\0\0\0", &pixel[12..]].concat();
    webp[4] += 18;
    let huge_frame = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0\x02\x02\x44\x01\0;";
    for picture in [png(100_000_000, 1), png(1, 100_000_000), png(65_536, 1), bmp, webp, huge_frame.to_vec()] {
        assert_eq!(prepare(&picture), Err(MediaError::TooLarge { limit: Limit::Pixels }), "{picture:?}");
    }
    assert!(Limit::Pixels.to_string().contains("65535 pixels on a side"));
    let longest = prepare(&encoded(RgbImage::new(65_535, 1), ImageFormat::Png)).unwrap();
    assert_eq!(image::load_from_memory(&longest.bytes).unwrap().into_rgb8().dimensions(), (CARD_PIXELS, 1));
}

/// Damages each file in many ways.
pub fn assert_settled_after_damage(files: &[Vec<u8>]) {
    for (file, seed) in files.iter().flat_map(|file| (0..300).map(move |seed| (file, seed))) {
        let (random, mut bytes) = (&mut Random::new(seed), file.clone());
        for _ in 0..=random.below(3) {
            let (at, other) = (random.below(bytes.len()), bytes[random.below(bytes.len())]);
            match random.below(4) {
                0 => bytes[at] = random.next_u64() as u8,
                1 => bytes[at] = other,
                2 => bytes.insert(at, other),
                _ => bytes.truncate(at + 1),
            }
        }
        if let Ok(medium) = prepare(&bytes) {
            assert_eq!(prepare(&medium.bytes), Ok(medium), "{}", bytes.escape_ascii());
        }
    }
}
