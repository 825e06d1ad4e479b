//! Worlds, goals, the album and its prizes.

use std::collections::BTreeSet;

use memory_match_game::{Event, Region};
use serde_json::json;

use crate::tab::*;

/// At the results of this level, with three stars for it and for each before.
fn after_level(number: usize) -> Tab {
    let mut tab = Tab::open(classic(), "");
    tab.press("open:journey goals:0 level:0");
    tab.finish();
    for _ in 1..number {
        tab.press("next");
        tab.finish();
    }
    tab
}

#[test]
fn the_menu_leads_with_play_and_a_first_win_leads_on_to_the_journey() {
    let mut tab = Tab::open(classic(), "");
    let buttons = Vec::from_iter(tab.buttons().iter().map(|(action, value)| format!("{action}:{value}")));
    assert_eq!(
        buttons.join(" "),
        "start: less:pairs more:pairs open:journey open:daily open:album open:modes open:settings"
    );
    tab.assert_shows("Level 1 · Sunny Woods");
    tab.press("start");
    tab.finish();
    assert!(tab.app.view().cards[0].markup.contains("#s-friends-"));
    tab.assert_shows(r#"class="signpost main""#);
    tab.press("open:journey");
    assert_eq!((tab.app.depth(), tab.states()), (1, String::new()));
}

#[test]
fn each_world_has_its_own_theme_symbols_and_tune_and_free_play_keeps_the_players() {
    let mut tab = Tab::open(classic(), "music=1");
    tab.press("open:journey goals:0 level:0");
    let (mut looks, mut tunes) = (Vec::new(), BTreeSet::new());
    for level in 1..=48 {
        tunes.extend(tab.sounds().iter().filter(|sound| sound.notes.len() > 10).map(|tune| format!("{tune:?}")));
        tab.finish();
        let art = quoted(&tab.app.view().cards[0].markup, "#s-").remove(0);
        let look = format!("{} {}", tab.root("data-theme"), art.rsplit_once('-').unwrap().0);
        if looks.last().is_none_or(|(_, latest)| *latest != look) {
            looks.push((level, look));
        }
        tab.effects.clear();
        tab.press(if level < 48 { "next" } else { "open:album" });
    }
    let expected = [
        (1, "world-woods friends"),
        (7, "world-reef world-sea"),
        (19, "world-sugar world-treats"),
        (31, "world-space shapes"),
    ];
    assert_eq!((looks, tunes.len()), (expected.map(|(level, look)| (level, look.to_owned())).to_vec(), 4));
    let album = tab.region(Region::Panel);
    assert_eq!((album.matches("class=sticker role=img").count(), album.contains("disabled")), (72, false));
    assert_eq!(tab.root("data-theme"), "dusk");
}

#[test]
fn high_contrast_is_kept_in_a_world() {
    let mut tab = Tab::open(classic(), "theme=contrast");
    tab.press("open:journey goals:0 level:0");
    assert_eq!(tab.root("data-theme"), "contrast");
}

#[test]
fn a_level_says_its_number_its_new_rule_and_all_its_goals_before_it_starts() {
    let mut tab = after_level(6);
    let told =
        ["Level 7", "New!", "See all the cards", "Find them all", "Waste no more than 1 move<", "Waste no moves"];
    told.iter().for_each(|text| tab.assert_shows(text));
    tab.press("menu goals:6");
    told.iter().for_each(|text| tab.assert_shows(text));
    tab.assert_shows("With a hint, you get one star.");
    tab.press("back goals:3");
    tab.assert_shows("Waste no more than 3 moves");
    tab.assert_lacks("3.5");
    tab.press("back");
    tab.send(Event::Action("goals", "7"));
    assert_eq!(tab.screen(), "journey");
}

#[test]
fn a_hint_costs_the_stars_that_it_was_said_to() {
    let mut tab = Tab::open(classic(), "hints=1");
    tab.press("open:journey goals:0 level:0 hint");
    tab.finish();
    tab.assert_shows("<div class=\"summary moment\"><span class=stars role=img aria-label=\"1 star\"");
    tab.assert_shows("<p>Level 1 · With a hint, you get one star.</p>");
}

#[test]
fn stars_open_a_back_and_then_a_theme_and_nothing_that_was_free_is_closed() {
    let mut tab = Tab::open(classic(), "theme=world-woods&back=world-woods&art=world-sea");
    assert_eq!((tab.root("data-theme"), tab.root("data-back")), ("dusk".into(), String::new()));
    tab.press("open:settings set:theme=meadow set:theme=candy set:theme=contrast set:theme=dusk set:art=shapes");
    tab.send(Event::Action("set", "theme=world-woods"));
    assert_eq!(tab.root("data-theme"), "dusk");

    let mut tab = after_level(2);
    assert_eq!(tab.region(Region::Panel).matches("class=sticker").count(), 3);
    tab.press("set:back=world-woods menu back");
    tab.reload();
    assert_eq!((tab.root("data-theme"), tab.root("data-back")), ("dusk".into(), "world-woods".into()));
    tab.press("open:album");
    assert!(!tab.buttons().contains(&("set".into(), "theme=world-woods".into())));

    let mut tab = after_level(4);
    tab.press("menu open:album set:back=world-woods set:theme=world-woods back back start");
    assert_eq!((tab.root("data-theme"), tab.root("data-back")), ("world-woods".into(), String::new()));
    tab.play_as("Mia");
    tab.press("open:settings");
    assert!(!tab.buttons().contains(&("set".into(), "back=world-woods".into())));
}

#[test]
fn a_level_that_is_won_again_gives_no_sticker_twice() {
    let mut tab = after_level(1);
    tab.assert_shows("You won:");
    tab.press("restart");
    tab.finish();
    tab.assert_lacks("You won:");
}

#[test]
fn a_best_holds_whatever_the_symbols() {
    let mut tab = Tab::started(classic(), "art=shapes&pairs=3");
    tab.finish();
    let best = tab.counter("moves").unwrap();
    tab.press("menu open:settings set:art=friends back start");
    let stranger = partner_and_stranger(&tab.peek(), 0).1;
    tab.flip(&[0, stranger].repeat(6));
    tab.finish();
    tab.assert_shows(&format!("<p class=\"best\" data-best={best}>"));
}

#[test]
fn a_game_can_open_in_its_next_level_and_a_preview_waits_for_the_player() {
    let levels = json!([{ "pairs": 2, "stars": [2, 1] }, { "pairs": 3, "stars": [2, 1] }, { "pairs": 4, "modes": ["preview"], "stars": [2, 1] }]);
    let mut tab = Tab::reskinned(json!({ "opensAt": "level", "levels": levels }), "");
    for cards in [4, 6] {
        assert_eq!((tab.screen(), tab.states().len(), tab.emitted("start").len()), ("playing", cards, 1));
        tab.assert_shows("Waste no more than 2 moves");
        tab.finish();
        tab.reload();
    }
    tab.press("level:2");
    assert_eq!(tab.states(), "uuuuuuuu");
}
