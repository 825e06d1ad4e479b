//! Adding, renaming and removing players.

use memory_match_game::Event;

use crate::tab::*;

fn names(tab: &Tab) -> String {
    let players = tab.buttons().into_iter().filter(|(action, _)| action == "player");
    Vec::from_iter(players.map(|(_, name)| name)).join(",")
}

fn with_a_game_by(name: &str) -> Tab {
    let mut tab = Tab::open(classic(), "pairs=2");
    tab.play_as(name);
    tab.press("start");
    tab.finish();
    tab.press("menu open:settings open:players");
    tab
}

#[test]
fn a_name_is_one_player_with_capitals_or_without_and_there_is_one_guest() {
    let mut tab = Tab::open(classic(), "lang=de");
    ["Mia", "mia", "Özlem", " öZLEM ", "Guest", "gast"].into_iter().for_each(|name| tab.play_as(name));
    tab.press("open:settings open:players");
    assert_eq!(names(&tab), ",Mia,Özlem");
}

#[test]
fn a_new_player_keeps_the_language_and_less_motion() {
    let mut tab = Tab::open(classic(), "");
    tab.press("open:settings set:lang=es toggle:calm");
    tab.play_as("Ana");
    tab.reload();
    assert!(tab.app.view().is_calm && tab.app.view().root[0].1 == "es");
}

#[test]
fn a_renamed_player_keeps_all_and_cannot_take_anothers_name() {
    let mut tab = with_a_game_by("Ana");
    tab.play_as("Bo");
    tab.press("open:settings open:players player:Ana");
    for (name, outcome) in
        [("", "Type a name first."), ("bo", "is taken"), ("Guest", "is taken"), ("ANA", "Rename ANA")]
    {
        tab.send(Event::Typed("draft", name));
        tab.press("rename-player");
        tab.assert_shows(outcome);
    }
    assert_eq!((names(&tab).as_str(), tab.games_played()), (",Bo,ANA", 1));
}

#[test]
fn removing_a_player_and_erasing_all_are_undone() {
    for way in ["remove-player", "erase erase"] {
        let mut tab = with_a_game_by("Ana");
        tab.press(way);
        assert_eq!(names(&tab), "");
        assert!(!tab.device.storage.borrow().values().any(|text| text.contains("Ana")));
        tab.reload();
        tab.press("open:settings open:players restore");
        assert_eq!(tab.again().games_played(), 1, "{way}");
    }
}

#[test]
fn an_erased_save_that_is_imported_and_then_restored_counts_once() {
    let mut tab = with_a_game_by("Ana");
    let save = tab.export();
    tab.press("open:settings open:players erase erase");
    tab.send(Event::Imported(&save));
    tab.press("restore");
    assert_eq!(tab.games_played(), 1);
}
