//! A save from another device, or an older one of this.

use std::rc::Rc;

use memory_match_game::Event;
use serde_json::json;

use crate::returning::{CHRISTMAS, daily_on};
use crate::tab::*;

fn after_games(count: usize) -> Tab {
    let mut tab = Tab::open(classic(), "pairs=2");
    for _ in 0..count {
        tab.press("start");
        tab.finish();
        tab.press("menu");
    }
    tab
}

#[test]
fn a_streak_up_to_yesterday_and_todays_finish_make_one() {
    let phone = Rc::default();
    (1..=12).rev().for_each(|ago| daily_on(&phone, CHRISTMAS - ago * DAY).finish());
    let save = Tab::on(phone, classic(), Default::default()).export();
    let mut tab = daily_on(&Rc::default(), CHRISTMAS);
    tab.finish();
    tab.send(Event::Imported(&save));
    tab.press("open:daily");
    tab.assert_shows("13 days in a row");
}

#[test]
fn totals_add_up_and_nothing_counts_twice_however_saves_go_to_and_fro() {
    let (mut home, mut school) = (after_games(1), after_games(20));
    let own_older = home.export();
    for save in [school.export(), school.export(), own_older] {
        home.send(Event::Imported(&save));
        assert_eq!(home.games_played(), 21);
    }
    school.press("start");
    school.finish();
    school.send(Event::Imported(&home.export()));
    home.send(Event::Imported(&school.export()));
    assert_eq!((home.games_played(), school.games_played()), (22, 22));
}

#[test]
fn a_version_1_export_counts_once_on_another_device_and_not_again_on_its_own() {
    let save = fixture("save.txt");
    let mut own = Tab::open(classic(), "");
    own.device.storage.borrow_mut().insert("memory-match:classic".into(), save.clone());
    own.reload();
    let (in_it, mut other) = (own.games_played(), Tab::started(classic(), "pairs=7"));
    other.device.seconds.set(DAY + 1);
    other.finish();
    assert!(in_it > 0);
    for tab in [&mut own, &mut other] {
        (0..2).for_each(|_| tab.send(Event::Imported(&save)));
    }
    assert_eq!((own.games_played(), other.games_played()), (in_it, in_it + 1));
}

#[test]
fn an_older_export_replaces_neither_the_round_nor_a_setting_nor_the_player() {
    let mut tab = Tab::open(classic(), "pairs=3");
    tab.press("open:settings set:theme=meadow back open:journey goals:0 level:0");
    tab.flip(&[0]);
    tab.press("pause menu back start");
    tab.flip(&[0]);
    let older = tab.export();
    tab.press("continue");
    tab.finish();
    tab.press("menu open:settings set:theme=candy back start");
    tab.flip(&[5]);
    tab.go_home();
    tab.send(Event::Imported(&older));
    tab.press("continue");
    assert_eq!((tab.states().as_str(), tab.app.view().root[2].1.as_str()), ("dddddu", "candy"));

    tab.finish();
    tab.play_as("Ana");
    tab.send(Event::Imported(&older));
    tab.assert_shows("Ana");
    tab.play_as("Guest");
    assert!(!tab.offers("continue-with"), "a round that has been finished does not come back");
}

#[test]
fn a_lesson_moves_on_with_an_import_and_never_back() {
    let mut school = Tab::started(lesson(&words(6), json!({ "pairs": 2 })), "");
    let (mut home, older) = (Tab::open(school.bundle.clone(), ""), school.export());
    home.press("start pause menu");
    school.press("continue");
    school.finish();
    for save in [&older, &school.export(), &older] {
        home.send(Event::Imported(save));
    }
    home.press("continue");
    home.assert_shows("Round 2 of 3");

    home.press("pause menu start");
    home.flip(&[1]);
    home.go_home();
    home.send(Event::Imported(&school.export()));
    home.press("continue");
    assert_eq!(home.states(), "dudd");
}
