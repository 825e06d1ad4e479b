//! Version 1 of the deck shows its texts as they stand, and version 2 has formulas, readings and colours.

use memory_match_author::config::Config;
use memory_match_author::deck::Deck;
use memory_match_author::pack::{self, Format, Player};
use memory_match_author::{deck_json, export};
use serde_json::{Value, json};

use crate::{concerns, read};

const TEXTS: [&str; 4] = [r"\(x^2\)", "$a$", "学校[がっこう]", "#e11d48"];

fn written(version: Value) -> String {
    json!({ "version": version, "sets": TEXTS.map(|text| [text, "back"]) }).to_string()
}

/// The text of each front, and whether any is typeset.
fn shown(deck: &Deck) -> (Vec<String>, bool) {
    let packed = pack::packed(&Config::builtin(), Some(deck));
    let sets = packed.bundle.lesson.unwrap().sets;
    (sets.iter().map(|set| set.faces[0].text.clone()).collect(), !packed.details.typeset.is_empty())
}

fn game(deck: &Deck) -> Vec<u8> {
    let player = Player { wasm_gz: b"", js: "", css: "", notices: "" };
    pack::pack(Format::Html, &player, &Config::builtin(), Some(deck)).unwrap()
}

#[test]
fn a_deck_of_version_1_shows_what_it_showed_however_it_is_saved_again() {
    for version in [json!(1), Value::Null] {
        let deck = read(written(version)).deck;
        for again in [deck_json::write(&deck).into_bytes(), game(&deck), export::csv(&deck).into_bytes()] {
            assert_eq!(shown(&read(again).deck), (TEXTS.map(String::from).into(), false));
        }
        let saved: Value = deck_json::write(&deck).parse().unwrap();
        assert_eq!((&saved["version"], &saved["sets"][0]["faces"][0]["text"]), (&json!(1), &json!(TEXTS[0])));
        assert_eq!(concerns(game(&deck)), [""; 0]);
    }
    assert!(concerns(written(json!(1)))[0].ends_with("unless \"version\" is 2"));
}

#[test]
fn marks_around_no_formula_stay_in_a_deck_of_version_1() {
    let deck = read(r#"{"sets": [["[latex]5$[/latex]", "a"], ["b", "c"]]}"#).deck;
    assert_eq!(shown(&deck).0[0], "[latex]5$[/latex]");
}

#[test]
fn a_deck_of_version_2_keeps_what_was_written_and_may_hold_texts_of_version_1() {
    let mut deck = read(written(json!(2))).deck;
    deck.sets.extend(read(written(json!(1))).deck.sets);
    let texts = ["x²", "a", "学校", "#e11d48"].into_iter().chain(TEXTS).map(String::from).collect();
    assert_eq!(shown(&deck), (texts, true));
    assert_eq!(read(deck_json::write(&deck)).deck.sets, deck.sets);
    assert_eq!(read(game(&deck)).deck.sets, deck.sets);
}

#[test]
fn only_a_game_that_needs_them_has_the_rules_and_words_of_the_new_faces() {
    let parts = |list: &str| {
        let deck = read(list).deck;
        let has_names = pack::bundle(&Config::builtin(), Some(&deck)).keys.contains("colour.red");
        (String::from_utf8(game(&deck)).unwrap().contains(".formula"), has_names)
    };
    assert_eq!(["a,b\nc,d", "$x$,b\nc,d", "#e11d48,b\nc,d"].map(parts), [(false, false), (true, false), (true, true)]);
}
