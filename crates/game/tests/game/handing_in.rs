//! From a pupil's result to the teacher's report.

use memory_match_author::class::{self, Report, Wanted};
use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Set, Units};
use memory_match_game::{Event, Region};
use serde_json::json;

use crate::tab::{DAY, Tab, lesson, preset, words};

fn hand_in(tab: &mut Tab, name: &str) -> String {
    tab.send(Event::Typed("pupil", name));
    tab.press("hand-in copy-code");
    let code = tab.handed_out();
    assert!(tab.region(Region::Panel).contains(&format!("data-result={code}><svg class=qr")));
    code
}

fn report(codes: Vec<String>) -> Report {
    let set = |number| Set {
        faces: ["q", "a"].map(|side| Face::of_text(format!("{side}{number}"))).into(),
        note: String::new(),
    };
    let deck = Deck { sets: (0..4).map(set).collect(), ..Deck::default() };
    class::report(&Config::builtin(), &deck, &Units::default(), &[], &Wanted { codes, ..Wanted::default() })
}

#[test]
fn a_stored_code_still_counts() {
    let report = report(vec![crate::tab::fixture_of(2, "result-code.txt")]);
    let pupil = &report.pupils[0];
    assert_eq!((pupil.name.as_str(), pupil.score.known, pupil.score.asked), ("Zoë", 3, 4));
}

#[test]
fn a_code_needs_a_name_and_holds_the_day_the_time_and_every_try() {
    let mut tab = Tab::open(lesson(&words(4), json!({})), "");
    tab.device.seconds.set(20_800 * DAY);
    tab.press("start");
    tab.play_missing(&["q1", "q2"]);
    tab.press("hand-in");
    tab.assert_shows("Type a name first.");
    tab.assert_lacks("data-result");
    let first = hand_in(&mut tab, "Ana");
    tab.press("retake");
    tab.wait(60_000);
    tab.play_missing(&["q2"]);

    let report = report(vec![first, hand_in(&mut tab, "Ana")]);
    let [ana] = &report.pupils[..] else { panic!("{report:?}") };
    assert_eq!((ana.score.known, ana.first.known, ana.tries, class::day(ana).as_str()), (3, 2, 2, "2026-12-13"));
    assert!((61..90).contains(&ana.seconds), "{}", ana.seconds);
    assert_eq!(report.hardest(), [1, 2]);
}

#[test]
fn a_changed_name_takes_the_code_away() {
    let mut tab = Tab::started(lesson(&words(4), json!({})), "");
    tab.play_missing(&[]);
    hand_in(&mut tab, "Ana");
    tab.send(Event::Typed("pupil", "Ben"));
    tab.assert_lacks("data-result");
}

#[test]
fn in_a_test_the_first_try_is_the_score_and_cannot_be_escaped() {
    let mut tab = Tab::started(lesson(&words(4), preset("test", json!({}))), "");
    tab.play_rounds();
    tab.answer(false);
    tab.reload();
    assert!(!tab.offers("start"));
    tab.send(Event::Action("start", ""));
    tab.play_missing(&[]);
    tab.press("retake");
    tab.play_missing(&[]);
    tab.assert_shows("<h1>You know 3 of 4</h1>");
    tab.assert_shows("Try 2 · This try: 4 of 4");
    assert_eq!(Vec::from_iter(tab.emitted("finished").iter().map(|event| event["score"].clone())), [75, 75]);
    let ana = &report(vec![hand_in(&mut tab, "Ana")]).pupils[0];
    assert_eq!((ana.score.known, ana.latest.known, ana.tries), (3, 4, 2));
}
