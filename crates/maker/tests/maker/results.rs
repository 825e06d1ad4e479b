//! The Results page, on the codes in `examples/results`.

use memory_match_author::class::find_codes;
use memory_match_maker::model::{Dialog, Field, Msg, ResultsField};
use memory_match_maker::scan;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::stand_in::Maker;

const TERM: &str = include_str!("../../../../examples/decks/term.csv");
const FORM: &str = include_str!("../../../../examples/results/form.csv");

fn with_results() -> Maker {
    let mut maker = Maker::with(TERM);
    maker.set(Field::Tab, "results");
    maker.give(None, &[("form.csv", FORM.as_bytes())]);
    maker
}

#[test]
fn codes_come_from_a_file_or_a_paste_count_once_and_are_kept() {
    let mut maker = with_results();
    assert_eq!(maker.notice(), "Counted: Ana, Ben, Chloé. Codes that could not be counted: 1.");
    assert!(maker.texts("data-remark", "codeCut")[0].starts_with("Not counted: Dev"));
    maker.set(Field::Results(ResultsField::Codes), FORM);
    assert_eq!(maker.notice(), "That has been counted already.");
    maker.set(Field::Results(ResultsField::Names), "Ana\nBen\nChloe\nDev");
    maker.write(2, 1, "el ave");
    maker.reload();
    maker.set(Field::Tab, "results");
    assert_eq!(
        (maker.values("data-pupil"), maker.values("data-missing")),
        (vec!["Ana".into(), "Ben".into(), "Chloé".to_owned()], vec!["Dev".to_owned()])
    );
    assert_eq!(maker.values("data-missed")[0], "the bird = el ave");
    maker.set(Field::Results(ResultsField::Unit), "Food");
    assert_eq!(maker.values("data-pupil"), ["Ben"]);
}

#[test]
fn codes_that_are_pasted_as_a_list_go_to_the_results() {
    let mut maker = Maker::with(TERM);
    maker.send(Msg::Paste(FORM.into()));
    assert_eq!((maker.model.draft().rows.len(), maker.values("data-pupil").len()), (18, 3));
}

#[test]
fn a_removed_pupil_can_be_brought_back_and_undo_leaves_results_alone() {
    let mut maker = with_results();
    maker.press("aria-label", "Remove the results of Ana");
    assert_eq!(maker.values("data-pupil"), ["Ben", "Chloé"]);
    maker.accept_notice();
    maker.set(Field::Title, "Another title");
    maker.send(Msg::Undo);
    assert_eq!(maker.values("data-pupil").len(), 3);
}

#[test]
fn one_click_makes_a_game_of_the_hardest_and_the_old_one_keeps_its_results() {
    let mut maker = with_results();
    let csv = String::from_utf8(maker.saved_by(Msg::DownloadReport)).unwrap();
    assert_eq!((csv.lines().count(), maker.downloads[0].as_str()), (4, "Spanish-in-the-autumn-term-Results.csv"));
    maker.press("data-action", "hardest");
    assert_eq!(maker.rows(), "the bird=el pájaro the mouse=el ratón the sugar=el azúcar the horse=el caballo");
    maker.accept_notice();
    maker.set(Field::Tab, "results");
    assert_eq!(maker.values("data-pupil").len(), 3);
}

#[test]
fn another_lessons_file_does_not_take_the_place_of_a_game_with_results() {
    let mut maker = with_results();
    maker.set(Field::Tab, "cards");
    maker.give(None, &[("sums.csv", b"Unit,Sum,Answer\nA,1+1,2\nB,2+2,4")]);
    assert_eq!((maker.rows().as_str(), maker.notice()), ("1+1=2 2+2=4", "The game that you had is in My games."));
}

#[test]
fn the_camera_reads_a_screen_that_is_tilted_and_dim() {
    let code = find_codes(FORM).remove(0);
    let (qr, width) = (QrCode::encode_text(&code, QrCodeEcc::Low).unwrap(), 640);
    let pixel = |at: usize| {
        let (x, y) = ((at % width) as f64 - 320.0, (at / width) as f64 - 240.0);
        let module = |along: f64| (along / 5.5 + f64::from(qr.size()) / 2.0).floor() as i32;
        let is_dark = qr.get_module(module(x * 0.96 + y * 0.28), module(y * 0.96 - x * 0.28));
        [if is_dark { 50 } else { 120 } + (at % width / 12) as u8; 4]
    };
    let seen = scan::texts(&Vec::from_iter((0..width * 480).flat_map(pixel)), width);
    assert_eq!((&seen, scan::texts(&[128; 4 * 64], 8).len()), (&vec![code], 0));

    let mut maker = Maker::with(TERM);
    maker.set(Field::Tab, "results");
    maker.send(Msg::Open(Dialog::Scan));
    (0..3).for_each(|_| maker.send(Msg::Scanned(seen[0].clone())));
    assert_eq!(
        (maker.notice().to_owned(), maker.values("data-scanned")),
        ("Counted: Ana.".into(), vec!["1".to_owned()])
    );
}
