//! Two tabs on one device.

use memory_match_game::Event;
use serde_json::json;

use crate::attempts::at_quiz;
use crate::tab::*;

#[test]
fn an_older_tab_cannot_roll_a_lesson_back() {
    let mut older = Tab::started(lesson(&words(10), json!({ "pairs": 2 })), "");
    older.finish();
    older.press("next");
    let mut newer = older.again();
    newer.press("continue");
    for _ in 0..2 {
        newer.finish();
        newer.press("next");
    }
    newer.flip(&[3]);
    older.flip(&[0]);
    older.assert_shows("gone on in another tab");
    older.press("continue");
    older.assert_shows("Round 4 of 5");
    assert_eq!(older.states(), "dddu");
}

#[test]
fn an_older_tab_cannot_reopen_a_finished_quiz() {
    let mut older = at_quiz(3);
    let mut newer = older.again();
    newer.press("continue");
    (0..3).for_each(|_| drop(newer.answer(false)));
    older.press("answer:0 continue");
    older.assert_shows("You know 0 of 3");
}

#[test]
fn a_round_that_is_open_in_both_counts_once() {
    let mut first = Tab::started(classic(), "pairs=2");
    let mut second = first.again();
    second.press("continue");
    second.finish();
    first.finish();
    assert_eq!((first.emitted("finished").len(), first.games_played()), (0, 1));
}

#[test]
fn each_keeps_a_round_of_its_own() {
    let mut first = Tab::started(classic(), "pairs=2");
    let mut second = first.again();
    second.press("more:pairs start");
    second.flip(&[1]);
    first.flip(&[0]);
    let mut later = first.again();
    later.press("continue");
    assert_eq!(later.states(), "uddd");
    later.press("pause menu continue-with:round");
    assert_eq!(later.states(), "dudddd");
}

#[test]
fn a_round_begun_in_the_place_of_one_that_another_tab_still_plays_is_kept() {
    let mut first = Tab::started(classic(), "pairs=2");
    let mut second = first.again();
    second.press("more:pairs start");
    second.flip(&[1]);
    first.flip(&[0]);
    let mut third = first.again();
    third.press("continue pause restart");
    third.flip(&[3]);
    first.flip(&[partner_and_stranger(&first.peek(), 0).0]);
    let mut later = first.again();
    let offered = Vec::from_iter(later.buttons().into_iter().filter(|(action, _)| action.starts_with("continue")));
    let mut boards = Vec::from_iter(offered.iter().map(|(action, value)| {
        later.go_home();
        later.send(Event::Action(action, value));
        later.states()
    }));
    boards.sort();
    assert!(boards.contains(&"dddu".into()) && boards.contains(&"dudddd".into()), "{boards:?}");
}

#[test]
fn each_keeps_its_player_through_a_reload() {
    let mut first = Tab::open(classic(), "");
    first.play_as("Ana");
    first.again().play_as("Bo");
    first.reload();
    first.assert_shows("Ana");
    first.again().assert_shows("Bo");
}

#[test]
fn a_tab_follows_its_player_to_a_new_name() {
    let mut first = Tab::open(classic(), "pairs=2");
    first.play_as("Ana");
    first.press("start");
    let mut second = first.again();
    second.press("open:settings open:players");
    second.send(Event::Typed("draft", "Anna"));
    second.press("rename-player");
    first.flip(&[0]);
    first.assert_shows("Anna");
    assert!(first.offers("continue"));
}

#[test]
fn what_full_storage_refused_is_not_lost_to_another_tabs_write() {
    let mut first = Tab::open(classic(), "pairs=2");
    let mut second = first.again();
    first.device.is_full.set(true);
    first.press("start");
    first.finish();
    first.device.is_full.set(false);
    second.press("open:settings toggle:calm");
    first.send(Event::Tick);
    assert!(first.again().app.view().is_calm);
    assert_eq!(first.again().games_played(), 1);
}

#[test]
fn a_paused_round_is_kept_when_it_is_left_though_another_tab_has_won_one_meanwhile() {
    let mut first = Tab::started(classic(), "pairs=2");
    first.flip(&[0]);
    first.press("pause");
    let mut second = first.again();
    second.press("start");
    second.finish();
    first.press("menu continue");
    assert_eq!(first.states(), "uddd");
}
