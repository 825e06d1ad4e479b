//! Starting afresh throws nothing away for good, and each kind of round keeps its own place.

use memory_match_game::{Event, Launch, Region};
use serde_json::json;

use crate::attempts::at_quiz;
use crate::tab::*;

#[test]
fn a_restart_is_undone_from_its_notice_the_pause_screen_or_the_menu_after_a_reload() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.assert_shows("Started afresh."),
        |tab| {
            tab.wait(8_000);
            assert_eq!(tab.region(Region::Notice), "");
            tab.press("restart pause");
        },
        Tab::reload,
    ];
    for way in ways {
        let mut tab = Tab::started(classic(), "miss=stay");
        tab.flip(&[0, 1, 2]);
        tab.wait(5_000);
        let before = (tab.cards("data-face"), tab.counter("time"));
        tab.press("restart");
        way(&mut tab);
        tab.press("undo");
        assert_eq!((tab.cards("data-face"), tab.counter("time")), before);
    }
}

#[test]
fn an_undo_is_undone_in_turn_and_an_untouched_round_needs_none() {
    let mut tab = Tab::started(classic(), "pairs=3");
    tab.press("restart");
    assert!(!tab.offers("undo"));
    tab.flip(&[0]);
    tab.press("restart");
    tab.flip(&[5]);
    for states in ["uddddd", "dddddu"] {
        tab.press("pause undo");
        assert_eq!(tab.states(), states);
    }
}

#[test]
fn free_play_a_level_the_daily_board_and_a_challenge_each_keep_their_round() {
    let mut friend = Tab::started(classic(), "pairs=4");
    friend.finish();
    friend.press("share");
    let begin = |tab: &mut Tab, kind: usize| {
        tab.go_home();
        tab.press(
            ["start", "open:journey goals:0 level:0", "open:daily start-with:daily", "open:settings open:code"][kind],
        );
        if kind == 3 {
            tab.send(Event::Typed("draft", &friend.handed_out()));
            tab.press("watch challenge");
        }
    };
    let mut tab = Tab::open(classic(), "");
    let boards = [0, 1, 2, 3].map(|kind| {
        begin(&mut tab, kind);
        tab.flip(&[kind]);
        tab.cards("data-face")
    });
    tab.reload();
    tab.assert_shows("Continue · Challenge");
    for (kind, board) in boards.iter().enumerate().skip(1) {
        begin(&mut tab, kind);
        assert_eq!(tab.cards("data-face"), *board, "its own button goes on with it");
    }
    tab.go_home();
    tab.press("continue-with:round");
    assert_eq!(tab.cards("data-face"), boards[0]);
}

#[test]
fn a_challenge_from_a_link_outlives_a_reload_beside_the_lesson() {
    let bundle = lesson(&words(8), json!({ "pairs": 4, "review": true }));
    let mut friend = Tab::started(bundle.clone(), "");
    friend.finish();
    friend.press("share");
    let mut own = Tab::started(bundle.clone(), "");
    own.flip(&[1]);
    let launch = Launch { fragment: format!("replay={}", friend.handed_out()), ..Launch::default() };
    let mut tab = Tab::on(own.device.clone(), bundle, launch);
    tab.press("challenge");
    tab.flip(&[2]);
    tab.reload();
    tab.press("continue");
    assert_eq!(tab.states(), "dduddddd");
    tab.press("pause menu continue-with:run:");
    assert_eq!(tab.states(), "dudddddd");
}

#[test]
fn a_finished_result_outlives_new_game_play_again_and_a_repeat() {
    for way in ["menu start", "restart", "retake"] {
        let mut tab = at_quiz(4);
        (0..4).for_each(|number| drop(tab.answer(number > 0)));
        tab.send(Event::Typed("pupil", "Ana"));
        tab.press(way);
        tab.reload();
        tab.press("last-result");
        ["You know 3 of 4", "value=\"Ana\""].into_iter().for_each(|text| tab.assert_shows(text));
        tab.press("menu undo");
        assert!(tab.screen() == "results" && tab.offers("retake"), "{way}");
    }
}

#[test]
fn a_new_game_in_mid_lesson_is_undone_to_the_very_card() {
    let mut tab = Tab::started(lesson(&words(12), json!({ "pairs": 3 })), "");
    tab.finish();
    tab.press("next");
    tab.flip(&[4]);
    let (faces, state) = (tab.cards("data-face"), tab.state());
    tab.press("pause menu start undo");
    tab.assert_shows("Round 2 of 4");
    assert_eq!((tab.cards("data-face"), tab.state()), (faces, state));
}

#[test]
fn twelve_missed_of_thirty_all_come_back_though_each_practice_round_is_reloaded() {
    let mut tab = at_quiz(30);
    let missed = Vec::from_iter((0..30).map(|number| tab.answer(number >= 12)))[..12].to_vec();
    tab.press("next");
    let mut practised = Vec::new();
    while tab.screen() == "playing" {
        tab.reload();
        tab.press("continue");
        tab.finish();
        practised.extend(tab.cards("data-face"));
        tab.press("next");
    }
    assert!(practised.len() == 24 && missed.iter().all(|prompt| practised.contains(prompt)), "{practised:?}");
}

#[test]
fn back_leads_one_screen_nearer_to_the_menu() {
    let mut tab = Tab::open(classic(), "");
    for (way, screens) in
        [("open:settings open:players", "settings menu"), ("open:journey goals:0 level:0", "journey menu")]
    {
        tab.press(way);
        assert_eq!(tab.app.depth(), 2);
        let passed = [1, 0].map(|depth| {
            tab.send(Event::Action("back", ""));
            assert_eq!(tab.app.depth(), depth);
            tab.screen()
        });
        assert_eq!(passed.join(" "), screens);
    }
}

#[test]
fn a_locked_lesson_does_not_bring_back_a_round_of_its_practice_copy() {
    let mut practice = Tab::started(lesson(&words(4), json!({})), "mode=drag");
    practice.flip(&[0]);
    practice.press("restart");
    let locked = Tab::on(practice.device.clone(), lesson(&words(4), json!({ "locked": true })), Launch::default());
    assert!(practice.again().offers("undo") && !locked.offers("undo"));
}

#[test]
fn a_restart_after_new_game_leaves_the_way_back_to_the_whole_lesson() {
    let mut tab = Tab::started(lesson(&words(12), json!({ "pairs": 3 })), "");
    tab.finish();
    tab.press("menu start");
    tab.flip(&[0]);
    tab.press("restart");
    tab.flip(&[1]);
    tab.press("pause undo");
    assert_eq!(tab.states(), "uddddd");
    tab.press("pause undo");
    tab.assert_shows("Round 2 of 4");
}
