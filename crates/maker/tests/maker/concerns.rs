//! What the maker asks about a list, and says of rows that cannot be shown as they were meant.

use memory_match_author::read::{self, InTurn, NoFiles};
use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Guess, Msg};

use crate::stand_in::Maker;

fn problems(maker: &mut Maker) -> String {
    maker.texts("class", "problem").join("\n")
}

#[test]
fn a_close_choice_is_asked_until_it_is_answered_and_the_answer_can_be_undone() {
    let mut maker = Maker::with("dog,perro,chien\ncat,gato,chat\ncow,vaca,vache");
    maker.reload();
    assert_eq!(maker.values("data-reading"), ["0", "1"]);
    maker.press("data-reading", "1");
    assert_eq!((maker.rows(), maker.values("data-reading").len()), ("dog=chien cat=chat cow=vache".into(), 0));
    maker.send(Msg::Undo);
    maker.write(0, 0, "hound");
    assert_eq!(maker.values("data-reading").len(), 0);
    maker.send(Msg::Undo);
    maker.press("data-reading", "0");
    assert_eq!((maker.rows(), maker.values("data-reading").len()), ("dog=perro cat=gato cow=vaca".into(), 0));
}

#[test]
fn changing_one_side_leaves_the_other_its_reading() {
    let mut maker = Maker::with("Word,Reading,English,French\n犬,いぬ,dog,chien\n猫,ねこ,cat,chat");
    maker.guess(Guess::Column(1), "4");
    assert_eq!(maker.rows(), "犬[いぬ]=chien 猫[ねこ]=chat");
}

#[test]
fn lists_side_by_side_follow_one_another_as_in_the_command() {
    let maker = Maker::with("English,Spanish,English,Spanish\nred,rojo,one,uno\nblue,,two,dos\ngreen,verde,three,tres");
    assert_eq!(maker.rows(), "red=rojo blue= green=verde one=uno two=dos three=tres");
}

#[test]
fn what_a_sheet_hides_is_said() {
    let mut maker = Maker::with("");
    maker.give(None, &[("runs.xlsx", include_bytes!("../../../author/tests/fixtures/office/runs.xlsx"))]);
    assert_eq!(problems(&mut maker), "Hidden rows were left out: 5\nHidden sheets were left out: Old");
}

#[test]
fn a_bad_formula_is_named_at_its_row_until_it_is_mended() {
    let mut maker = Maker::with("half\t\\(\\frac{1}{2}\\)\nodd\t\\(\\frac{1}\\)\none\t1");
    assert_eq!(problems(&mut maker), r"The formula “\(\frac{1}\)” has a mistake, so it is shown as typed.");
    assert!(maker.values("aria-label").contains(&"1/2".into()), "the sound one is shown as it will look");
    maker.download(Export::PAGE);
    assert!(maker.notice().ends_with("A formula has a mistake, and is shown as typed."));
    maker.accept_notice();
    assert_eq!(maker.model.cursor, Some((1, false)));
    maker.write(1, 1, r"\(\frac{1}{3}\)");
    maker.write(0, 0, "a half");
    assert_eq!(problems(&mut maker), "");
}

#[test]
fn a_face_of_thousands_of_characters_is_kept_in_the_table_and_out_of_the_game() {
    let long = "x".repeat(8_001);
    let mut maker = Maker::with(&format!("a\tb\nc\t{long}\nd\te"));
    assert_eq!(problems(&mut maker), "A text has more than 8000 characters. Shorten it.");
    let game = maker.download(Export::PAGE);
    assert_eq!(read::file("", &game, &Default::default(), &NoFiles, &InTurn(|_, _| {})).unwrap().deck.sets.len(), 2);
    let mut reopened = Maker::with("");
    reopened.give(None, &[("game.html", &game)]);
    assert_eq!(reopened.rows(), maker.rows());
}
