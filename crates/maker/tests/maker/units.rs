//! Lists as units, and who the game is for.

use memory_match_author::read::{self, InTurn, NoFiles};
use memory_match_maker::jobs::Export;
use memory_match_maker::model::{ALL_SHEETS, Field, Guess, Msg};

use crate::stand_in::{ANIMALS, Maker};

const WEEK_2: (&str, &[u8]) = ("week 2.csv", b"cow,vaca\nhen,gallina\n");
const WEEK_10: (&str, &[u8]) = ("week 10.csv", b"red,rojo\nblue,azul\n");

/// As `unit:first face`.
pub fn units(maker: &Maker) -> String {
    Vec::from_iter(maker.model.draft().rows.iter().map(|row| format!("{}:{}", row.unit, row.set.faces[0].label())))
        .join(" ")
}

#[test]
fn several_files_are_units_that_every_download_keeps() {
    let mut maker = Maker::with("");
    maker.give(None, &[WEEK_10, WEEK_2]);
    assert_eq!(units(&maker), "week 2:cow week 2:hen week 10:red week 10:blue");
    assert_eq!(maker.values("data-unit"), ["week 2", "week 10"]);
    for export in [Export::PAGE, Export::Csv, Export::Json] {
        let read = read::examine_file("", &maker.download(export), &Default::default(), &NoFiles, &InTurn(|_, _| {}));
        assert_eq!(read.unwrap().units(), maker.model.draft().units(), "{export:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_others_are_added() {
    let mut maker = Maker::with("");
    maker.give(None, &[WEEK_2, ("week 3.pdf", b"%PDF-1.7"), ("week 4.csv", WEEK_10.1)]);
    assert_eq!(units(&maker), "week 2:cow week 2:hen week 4:red week 4:blue");
    assert!(maker.notice().starts_with("week 3.pdf could not be used."), "{}", maker.notice());
}

#[test]
fn next_weeks_list_joins_as_a_file_or_a_paste_and_the_lesson_keeps_its_id() {
    let mut maker = Maker::with(ANIMALS);
    maker.download(Export::PAGE);
    let id = maker.model.draft().choices.0["id"].clone();
    maker.give(None, &[WEEK_2]);
    maker.press("data-action", "keepAsUnits");
    maker.send(Msg::Paste("one,uno\ntwo,dos".into()));
    maker.give(None, &[WEEK_10]);
    let expected =
        "Unit 1:dog Unit 1:cat Unit 1:bird week 2:cow week 2:hen Unit 3:one Unit 3:two week 10:red week 10:blue";
    assert_eq!((units(&maker).as_str(), &maker.model.draft().choices.0["id"]), (expected, &id));

    maker.give(None, &[(WEEK_10.0, b"red,rojo\nblue,azul\ngrey,gris\n")]);
    assert_eq!(units(&maker), format!("{expected} week 10:grey"));
}

#[test]
fn a_unit_can_be_added_named_and_filled_by_hand_and_outlives_another_reading() {
    let mut maker = Maker::with("dog,perro,Hund\ncat,gato,Katze\ncow,vaca,Kuh");
    maker.send(Msg::AddUnit);
    maker.set(Field::Unit(3), " Colours ");
    maker.send(Msg::Paste("red,rojo\nblue,azul".into()));
    maker.set(Field::Unit(2), "Farm");
    maker.send(Msg::Move { from: 1, to: 2 });
    assert_eq!(units(&maker), "Unit 1:dog Farm:cow Farm:cat Colours:red Colours:blue");
    maker.set(Field::Source, "1");
    maker.guess(Guess::Column(1), "3");
    assert_eq!(units(&maker), "Unit 1:dog Farm:cow Farm:cat Colours:red Colours:blue");
    assert!(maker.rows().starts_with("dog=Hund"));
}

#[test]
fn every_sheet_is_a_unit_on_request() {
    let mut maker = Maker::with("");
    maker.give(None, &[("weeks.xlsx", include_bytes!("../../../browser-tests/tests/browser/maker/weeks.xlsx"))]);
    maker.guess(Guess::Sheet, ALL_SHEETS);
    assert_eq!(units(&maker), "Week 1:sun Week 1:moon Week 2:rain Week 2:snow");
}

#[test]
fn one_question_sets_the_options_which_can_still_be_changed() {
    let mut maker = Maker::with(ANIMALS);
    let audience = |maker: &Maker| Field::Audience.value(maker.model.draft());
    assert_eq!(audience(&maker), "homework");
    for key in ["test", "projector", "young", "gentle", "homework"] {
        maker.set(Field::Audience, key);
        maker.download(Export::PAGE);
        assert_eq!(audience(&maker), key);
    }
    assert_eq!(maker.model.draft().choices.0["options"], serde_json::json!({}));
    maker.set(Field::Audience, "gentle");
    maker.set(Field::Choice("/options/pairs"), "6");
    assert_eq!(
        (audience(&maker).as_str(), maker.model.draft().choices.text("/options/pairs").as_str()),
        ("gentle", "6")
    );
}
