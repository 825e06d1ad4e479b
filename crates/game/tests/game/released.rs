//! What pupils stored with version 1. Each fixture also holds what that release went on to show, as `rest`.

use std::rc::Rc;

use memory_match_author::config::Config;
use memory_match_author::pack;
use memory_match_author::read::{self, InTurn, NoFiles};
use memory_match_game::bundle::Bundle;
use memory_match_game::records::Records;
use memory_match_game::{Launch, link};
use serde_json::{Value, json};

use crate::tab::*;

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(&fixture(name)).unwrap();
    assert!(cases.len() > 3);
    cases
}

/// The teacher's list, built again by today's release.
fn rebuilt(options: &Value) -> Bundle {
    let list = fixture("lesson.csv");
    let reading = read::file("lesson.csv", list.as_bytes(), &Default::default(), &NoFiles, &InTurn(|_, _| {}));
    pack::bundle(&Config::new(json!({ "options": options })).unwrap(), Some(&reading.unwrap().deck))
}

fn device_with(case: &Value) -> Rc<Device> {
    let storage = serde_json::from_value(case["storage"].clone()).unwrap();
    Rc::new(Device { storage, ..Device::default() })
}

#[track_caller]
fn assert_goes_on_alike(mut tab: Tab, case: &Value) {
    tab.bundle.lesson = rebuilt(&case["options"]).lesson;
    tab.press("continue");
    // Version 1 dated a report by the day it was opened, did not name its player, and hid that it was a repeat.
    let mut rest = case["rest"].to_string();
    if case["left"] == "finished" {
        rest = rest.replace("1970-01-01\\n", "");
    } else if case["left"] == "in a repeated quiz" {
        rest = rest.replace(" of 13\\n", " of 13\\nTry 2\\n");
    } else if case["storage"].to_string().contains("Ana") {
        rest = rest.replace("1970", "Ana\\n1970");
    }
    assert_eq!(json!(tab.finish_lesson()).to_string(), rest, "left {}", case["left"]);
}

#[test]
fn a_saved_lesson_goes_on_as_it_would_have() {
    for case in cases("lesson-saves.json") {
        let linked_deck = case["link"].as_str().map(str::to_owned);
        let bundle = if linked_deck.is_some() { classic() } else { rebuilt(&case["options"]) };
        let tab = Tab::on(device_with(&case), bundle, Launch { linked_deck, ..Launch::default() });
        assert_goes_on_alike(tab.again(), &case);
    }
}

#[test]
fn a_linked_lesson_goes_on_when_it_is_shared_again() {
    let case = cases("lesson-saves.json").into_iter().find(|case| case["link"].is_string()).unwrap();
    let Bundle { title, lesson, options, themes, .. } = rebuilt(&case["options"]);
    let linked_deck = Some(link::encode(&title, &lesson.unwrap(), &options, &themes[0]));
    assert_goes_on_alike(Tab::on(device_with(&case), classic(), Launch { linked_deck, ..Launch::default() }), &case);
}

#[test]
fn a_course_platforms_state_goes_on_as_it_would_have() {
    for case in cases("lesson-suspend-data.json") {
        let launch = Launch { progress: case["state"].as_str().map(str::to_owned), ..Launch::default() };
        assert_goes_on_alike(Tab::on(Rc::default(), rebuilt(&case["options"]), launch), &case);
    }
}

#[test]
fn a_seed_gives_the_same_rounds_and_questions() {
    for case in cases("lesson-seeds.json") {
        let mut tab = Tab::started(rebuilt(&case["options"]), case["address"].as_str().unwrap());
        assert_eq!(json!(tab.finish_lesson()), case["rest"], "{}", case["address"]);
    }
}

#[test]
fn a_link_keeps_every_option() {
    let deck = link::decode(&fixture("every-option.txt")).unwrap();
    let options = json!({
        "pairs": 3, "mode": ["countdown", "lives"], "modes": ["preview", "drag", "relaxed", "versus", "computer"],
        "miss": "lock", "sideBacks": true, "counters": false, "quiz": false, "questions": 15, "readAloud": true,
        "locked": true, "passMark": 90,
    });
    assert_eq!(json!(deck.options), json!(Config::new(json!({ "options": options })).unwrap().options));
    let (lesson, cat) = (&deck.lesson, &deck.lesson.sets[1]);
    assert_eq!(
        [&deck.title, &deck.theme, &lesson.instructions, &lesson.credits, &cat.faces[1].lang, &cat.note],
        ["Every option", "meadow", "Find the\nSpanish word.", "Words by a teacher", "es", "Miaow"]
    );
}

#[test]
fn once_it_has_been_opened_a_saved_lesson_outlives_a_correction_for_every_player() {
    let case = cases("lesson-saves.json").into_iter().find(|case| case["storage"].to_string().contains("Ana")).unwrap();
    let (device, mut corrected) = (device_with(&case), rebuilt(&case["options"]));
    let save = device.storage.borrow().clone().into_iter().next().unwrap();
    let mut records = Records::parse("memory-match-save", &save.1).unwrap();
    records.remove("current");
    device.storage.borrow_mut().insert(save.0, records.to_text("memory-match-save"));
    assert!(!Tab::on(device.clone(), corrected.clone(), Launch::default()).offers("continue"));

    corrected.id = "corrected".into();
    corrected.lesson.as_mut().unwrap().sets.reverse();
    let mut tab = Tab::on(device, corrected, Launch::default());
    tab.press("open:settings open:players player:Ana back back continue");
    tab.finish_lesson();
    tab.assert_shows("You know 11 of 13");
}

#[test]
fn a_lock_does_not_take_up_a_saved_lesson_of_another_size() {
    let case = &cases("lesson-saves.json")[1];
    let locked = rebuilt(&json!({ "pairs": 3, "locked": true }));
    assert!(!Tab::on(device_with(case), locked, Launch::default()).offers("continue"));
}
