//! The pairs that are due.

use std::rc::Rc;

use serde_json::json;

use crate::tab::{DAY, Tab, lesson, preset, words};
use crate::units::term;

fn due_after(tab: &mut Tab, days: u64) -> Option<String> {
    tab.device.seconds.set(tab.device.seconds.get() + days * DAY);
    tab.reload();
    tab.buttons().into_iter().find(|(action, _)| action == "revise").map(|(_, count)| count)
}

#[test]
fn what_was_missed_in_any_unit_is_due_the_next_day_as_a_board_and_a_quiz() {
    let mut tab = term(&Rc::default(), &["A", "B", "C"], "");
    for (unit, missed) in [("unit:0", "q1"), ("unit:1", "q6")] {
        tab.press(&format!("{unit} start"));
        tab.play_missing(&[missed]);
        tab.go_home();
    }
    assert_eq!(due_after(&mut tab, 0), None);
    assert_eq!(due_after(&mut tab, 1).unwrap(), "2");
    tab.press("revise:2");
    assert_eq!(tab.states(), "dddd");
    assert_eq!(tab.play_missing(&["q6"]), "q1 q6");
    tab.assert_shows("That is all for today.");
    assert!(!tab.offers("hand-in") && tab.emitted("finished").is_empty());
    assert_eq!([0, 1, 1, 1].map(|days| due_after(&mut tab, days).unwrap_or_default()), ["", "1", "7", "8"]);
}

#[test]
fn a_sitting_is_short_survives_a_reload_and_leaves_homework_where_it_was() {
    let mut tab = Tab::started(lesson(&words(20), json!({})), "");
    tab.play_missing(&[]);
    tab.press("restart");
    tab.flip(&[3]);
    let homework = tab.states();
    assert_eq!(due_after(&mut tab, 3).unwrap(), "20");
    tab.press("revise:20");
    tab.play_rounds();
    tab.answer(true);
    tab.reload();
    tab.assert_shows("Continue · Revise");
    tab.press("revise:19");
    assert_eq!(tab.play_missing(&[]).split(' ').count(), 11);
    assert!(tab.buttons().contains(&("revise".into(), "8".into())));
    tab.press("menu continue");
    assert_eq!(tab.states(), homework);
}

#[test]
fn one_pair_alone_is_still_asked_among_four_answers() {
    let mut tab = Tab::started(lesson(&words(6), json!({})), "");
    tab.play_missing(&["q3"]);
    due_after(&mut tab, 1);
    tab.press("revise:1");
    tab.play_rounds();
    assert_eq!(tab.question().split(' ').count(), 5, "{}", tab.question());
    assert_eq!(tab.play_missing(&[]), "q3");
}

#[test]
fn a_test_offers_no_revision() {
    let mut tab = Tab::started(lesson(&words(4), preset("test", json!({}))), "");
    tab.play_missing(&["q0"]);
    assert_eq!(due_after(&mut tab, 9), None);
}
