//! Every answer is kept in the log, and the rest follows from it.

use std::rc::Rc;

use memory_match_deck::PairId;
use memory_match_game::records::Records;
use memory_match_game::{Event, Launch};
use memory_match_learning::{Attempt, Log, Response};
use serde_json::{Value, json};

use crate::tab::*;

pub fn at_quiz(pairs: usize) -> Tab {
    let mut tab = Tab::started(lesson(&words(pairs), json!({})), "");
    tab.play_rounds();
    tab
}

fn attempts(tab: &Tab) -> Vec<Attempt> {
    let save = &tab.device.storage.borrow()[&format!("memory-match:{}", tab.bundle.id)];
    Log::parse(Records::parse("memory-match-save", save).unwrap().get("log@").unwrap()).attempts().to_vec()
}

#[test]
fn an_attempt_says_which_pair_which_kind_what_was_chosen_and_when() {
    let mut tab = at_quiz(4);
    tab.device.seconds.set(5 * DAY);
    tab.jump(1_500);
    tab.answer(false);
    let told = tab.emitted("answer").remove(0);
    let id =
        |place: &Value| PairId::of(&tab.bundle.lesson.as_ref().unwrap().sets[place.as_u64().unwrap() as usize], &|_| 0);
    let (pair, response) = (id(&told["index"]), Response::Chose(id(&told["answerIndex"])));
    let attempt = Attempt {
        is_backwards: false,
        pair,
        kind: "choice".into(),
        response,
        is_right: false,
        quiz: 5 * DAY,
        at_seconds: 5 * DAY,
        ms: 1_500,
    };
    assert_eq!((attempts(&tab), &told["ms"]), (vec![attempt], &json!(1_500)));
}

#[test]
fn a_repeated_quiz_and_a_new_game_add_to_the_log() {
    let mut tab = at_quiz(3);
    [false, true, true].into_iter().for_each(|rightly| drop(tab.answer(rightly)));
    tab.press("retake");
    tab.finish_lesson();
    tab.assert_shows("You know 3 of 3");
    tab.press("restart");
    tab.play_rounds();
    tab.answer(false);
    let log = Vec::from_iter(attempts(&tab).iter().map(|attempt| (attempt.quiz, attempt.is_right)));
    assert_eq!(log, [(1, false), (1, true), (1, true), (2, true), (2, true), (2, true), (3, false)]);
    assert_eq!(Vec::from_iter(tab.emitted("finished").iter().map(|it| it["score"].clone())), [66, 100]);
}

#[test]
fn of_two_tabs_at_one_question_the_first_answer_counts() {
    let mut first = at_quiz(3);
    let mut second = first.again();
    second.press("continue");
    assert_eq!(first.question(), second.question());
    first.answer(false);
    second.press("answer:0");
    second.assert_shows("gone on in another tab");
    second.press("continue");
    second.finish_lesson();
    second.assert_shows("You know 2 of 3");
    assert_eq!(attempts(&first).len(), 3);
}

#[test]
fn an_import_joins_the_logs_and_counts_nothing_twice() {
    let (mut home, mut school) = (at_quiz(3), at_quiz(3));
    school.device.seconds.set(DAY);
    for tab in [&mut home, &mut school] {
        tab.finish_lesson();
        tab.press("menu open:settings open:players export");
    }
    (0..2).for_each(|_| home.send(Event::Imported(&school.handed_out())));
    assert_eq!(attempts(&home).len(), 6);
}

#[test]
fn practice_outlives_a_reload() {
    let mut tab = at_quiz(12);
    (0..12).for_each(|_| drop(tab.answer(false)));
    tab.press("next");
    let mut reloaded = tab.again();
    reloaded.press("continue");
    assert_eq!(reloaded.play_rounds().concat().len(), 24);
}

/// Many repeats of a short quiz, and a quiz too long to be written out.
#[test]
fn a_course_platforms_state_fits_scorm_and_holds_the_latest_quiz() {
    for (pairs, retakes) in [(40, 6), (300, 0)] {
        let bundle = lesson(&words(pairs), json!({ "pairs": 50, "questions": 1_000, "mode": ["drag"] }));
        let hosted = |state: &str| {
            Tab::on(Rc::default(), bundle.clone(), Launch { progress: Some(state.into()), ..Launch::default() })
        };
        let mut tab = hosted("");
        tab.press("start");
        tab.play_rounds();
        for retake in 0..=retakes {
            if retake > 0 {
                tab.press("retake");
            }
            (0..pairs).for_each(|number| drop(tab.answer(number > retake)));
        }
        let fits =
            |event: &Value| event["state"].as_str().is_some_and(|state| state.len() <= 4_096 && state.is_ascii());
        assert!(tab.emitted("progress").iter().all(fits));
        let mut elsewhere = hosted(&tab.state());
        elsewhere.press("continue");
        elsewhere.assert_shows(&format!("You know {} of {pairs}", pairs - retakes - 1));
    }
}
