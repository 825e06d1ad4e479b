use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use memory_match_maker::draft::Kind;
use memory_match_maker::model::{Control, Dialog, Field, Guess, Key, Msg, Slot};

use crate::stand_in::{ANIMALS, Maker};

const COLOURS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];

/// A PNG whose quarters have the [`COLOURS`], in reading order.
pub fn quarters(width: u32, height: u32) -> Vec<u8> {
    let photo = RgbImage::from_fn(width, height, |x, y| Rgb(COLOURS[(x * 2 / width + y * 2 / height * 2) as usize]));
    let mut bytes = Cursor::new(Vec::new());
    photo.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn with_photos() -> Maker {
    let mut maker = Maker::with("");
    maker.give(None, &[("Ana.png", &quarters(1600, 1200)), ("Bo.png", &quarters(30, 40))]);
    maker
}

/// Zooms to twice the size, and pushes the photo as far as it goes to the left and down.
fn frame_the_top_right(maker: &mut Maker) {
    maker.send(Msg::Open(Dialog::Row(0)));
    maker.press("id", "crop-1");
    maker.send(Msg::Measured(600, 450));
    maker.set(Field::Dialog(Control::Zoom), "200");
    maker.send(Msg::Reframe { by: (-9.0, 9.0), zoom: 1.0 });
}

/// Its size, and which quarters its corners are from.
fn seen(maker: &Maker, side: usize) -> ((u32, u32), [usize; 2]) {
    let photo = image::load_from_memory(&maker.picture_on(0, side)).unwrap().into_rgb8();
    let quarter = |x, y| COLOURS.iter().position(|colour| *colour == photo.get_pixel(x, y).0).unwrap();
    (photo.dimensions(), [quarter(4, 4), quarter(photo.width() - 5, photo.height() - 5)])
}

#[test]
fn both_copies_are_cut_from_the_original_and_the_cut_can_be_widened_or_undone() {
    let mut maker = with_photos();
    frame_the_top_right(&mut maker);
    maker.press("data-action", "cut");
    assert_eq!([seen(&maker, 0), seen(&maker, 1)], [((600, 600), [1, 1]); 2]);
    assert_eq!((maker.rows().as_str(), maker.focus.as_str()), ("Ana=Ana Bo=Bo", "crop-1"));

    maker.press("id", "crop-0");
    maker.send(Msg::Measured(600, 450));
    maker.set(Field::Dialog(Control::Zoom), "100");
    maker.send(Msg::Crop);
    assert_eq!(seen(&maker, 1), ((600, 600), [0, 3]));
    maker.send(Msg::Undo);
    maker.send(Msg::Undo);
    assert_eq!(seen(&maker, 1), ((600, 450), [0, 3]));
}

#[test]
fn without_its_original_a_photo_is_cut_as_it_is_stored() {
    for lose in [Maker::reload, Maker::lose_files] {
        let mut maker = with_photos();
        lose(&mut maker);
        frame_the_top_right(&mut maker);
        maker.send(Msg::Crop);
        maker.reload();
        assert_eq!(seen(&maker, 0), ((225, 225), [1, 1]));
    }
}

#[test]
fn a_photo_that_lies_on_its_side_is_cut_as_it_is_shown() {
    use memory_match_author::media::{Square, crop, prepare};
    let sideways = include_bytes!("../../../author/tests/fixtures/sideways.jpg");
    let upright = prepare(sideways).unwrap().bytes;
    for centre in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let [one, other] = [&sideways[..], &upright].map(|photo| {
            let cut = image::load_from_memory(&crop(photo, Square { centre, zoom: 8.0 }).unwrap().bytes).unwrap();
            cut.thumbnail(1, 1).into_rgb8().into_raw()
        });
        assert!(one.iter().zip(&other).all(|(one, other)| one.abs_diff(*other) < 16), "{centre:?}: {one:?} {other:?}");
    }
}

#[test]
fn a_crop_keeps_the_credit_and_leaves_other_rows_and_one_that_was_cancelled() {
    let mut maker = Maker::with(ANIMALS);
    for row in 0..2 {
        maker.give(Some(Slot::Face { row, side: 1 }), &[("class.png", &quarters(1600, 1200))]);
    }
    let credit = Field::Credit { row: 0, side: 1, kind: Kind::Picture };
    maker.set(credit, "by me");
    let whole = maker.picture_on(0, 1);
    frame_the_top_right(&mut maker);
    maker.is_slow = true;
    maker.send(Msg::Crop);
    maker.send(Msg::Back);
    maker.finish_jobs();
    assert!(maker.picture_on(0, 1) == whole);

    frame_the_top_right(&mut maker);
    maker.send(Msg::Crop);
    assert_eq!((seen(&maker, 1), credit.value(maker.model.draft()).as_str()), (((600, 600), [1, 1]), "by me"));
    assert!(maker.picture_on(1, 1) == whole);
}

#[test]
fn both_copies_have_one_caption_until_they_are_given_their_own() {
    let mut maker = with_photos();
    assert_eq!(maker.texts("id", "cell-").len(), 2);
    maker.write(0, 0, "cat");
    maker.send(Msg::Key { row: 0, side: 0, key: Key::Next });
    assert_eq!((maker.rows().as_str(), maker.focus.as_str()), ("cat=cat Bo=Bo", "cell-1-0"));

    maker.send(Msg::Open(Dialog::Row(0)));
    assert_eq!(maker.texts("id", "text-").len(), 1);
    maker.set(Field::Dialog(Control::OneCaption(0)), "false");
    ["ca", "cat", "cats"].into_iter().for_each(|text| maker.write(0, 1, text));
    assert_eq!((maker.rows().as_str(), maker.texts("id", "text-").len()), ("cat=cats Bo=Bo", 2));
    maker.set(Field::Dialog(Control::OneCaption(0)), "true");
    assert_eq!(maker.rows(), "cat=cat Bo=Bo");
}

#[test]
fn a_pasted_column_captions_each_photo() {
    let mut maker = with_photos();
    maker.send(Msg::PasteCells { row: 0, side: 0, text: "Mum\nDad".into() });
    assert_eq!(maker.rows(), "Mum=Mum Dad=Dad");
}

#[test]
fn a_cut_photo_that_is_then_matched_with_its_name_stays_off_the_name() {
    let mut maker = with_photos();
    frame_the_top_right(&mut maker);
    maker.send(Msg::Crop);
    maker.send(Msg::Close);
    maker.guess(Guess::Names, "true");
    let name = maker.model.draft().face(0, 1).unwrap();
    assert_eq!((seen(&maker, 0).1, name.text.as_str(), &name.image), ([1, 1], "Ana", &None));
}
