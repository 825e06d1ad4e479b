//! The young child's game, the gentle one, and what a lesson leaves out.

use memory_match_author::config::{Config, Preset};
use memory_match_author::pack;
use memory_match_game::{Effect, Region};
use serde_json::json;

use crate::tab::{Tab, classic, lesson, preset, words};

fn spoken(tab: &Tab) -> Vec<&str> {
    tab.effects
        .iter()
        .filter_map(|it| if let Effect::Speak { text, .. } = it { Some(text.as_str()) } else { None })
        .collect()
}

#[test]
fn a_young_child_hears_our_animals_named_and_a_cheer() {
    let config = Config::builtin().for_audience(Preset::from_key("young").unwrap()).unwrap();
    let mut tab = Tab::open(pack::bundle(&config, None), "lang=es");
    assert_eq!(tab.buttons(), [("start".into(), String::new()), ("open".into(), "settings".into())]);
    tab.press("start");
    assert_eq!((tab.states().len(), tab.counter("moves")), (8, None));
    tab.finish();
    for face in tab.cards("data-face") {
        assert!(spoken(&tab).contains(&config.text("es", &format!("symbol.{face}"))), "{face}");
    }
    assert_eq!(spoken(&tab).last(), Some(&config.text("es", "cheer")));
}

#[test]
fn a_capital_i_has_its_bars_only_where_that_is_asked_for() {
    for (options, is_barred) in [(preset("young", json!({ "lookFirst": true })), true), (json!({}), false)] {
        let mut tab = Tab::open(lesson("I=i L=l", options), "");
        tab.press("open:lookFirst");
        assert_eq!(tab.region(Region::Panel).contains("<span class=barred>I</span>"), is_barred);
    }
}

#[test]
fn in_a_gentle_game_a_match_fills_the_screen_with_its_voice_until_the_next_tap() {
    let mut bundle = lesson("Rosa=Rosa Tom=Tom Mia=Mia Leo=Leo", preset("gentle", json!({})));
    for (set, number) in bundle.lesson.as_mut().unwrap().sets.iter_mut().zip(0..) {
        set.faces.iter_mut().for_each(|face| face.image = Some(number));
        (set.faces[0].audio, set.note) = (Some(10 + number), format!("Note {number}"));
    }
    let mut tab = Tab::open(bundle, "pairs=8&mode=countdown");
    assert_eq!(tab.buttons(), [("start".into(), String::new())]);
    tab.press("start");
    assert_eq!((tab.buttons(), tab.app.view().counters.len()), (vec![("pause".into(), String::new())], 0));
    for _ in 0..4 {
        tab.finish();
        tab.wait(60_000);
        assert_eq!(tab.screen(), "match");
        let panel = tab.region(Region::Panel);
        let number: u32 = panel.split("data-medium=").nth(1).unwrap()[..1].parse().unwrap();
        assert_eq!((panel.matches("<img").count(), panel.contains(&format!("Note {number}"))), (1, true));
        assert_eq!(tab.effects.iter().rfind(|it| matches!(it, Effect::Clip(_))), Some(&Effect::Clip(10 + number)));
        tab.press("fold");
        if tab.offers("next") {
            tab.press("next");
        }
    }
    assert_eq!(tab.screen(), "results");
    (0..4).for_each(|number| tab.assert_shows(&format!("data-medium={number}")));
    tab.assert_lacks("Moves");
}

#[test]
fn par_and_luck_are_inside_review_which_a_lesson_offers_only_if_asked() {
    let cases = [
        (classic(), true),
        (lesson(&words(4), json!({})), false),
        (lesson(&words(4), json!({ "review": true })), true),
    ];
    for (bundle, has_review) in cases {
        let mut tab = Tab::started(bundle, "");
        tab.finish();
        ["Par ", "Luck", "orget"].into_iter().for_each(|word| tab.assert_lacks(word));
        assert_eq!([tab.offers("review"), tab.offers("share")], [has_review; 2]);
        if has_review {
            tab.press("review");
            tab.assert_shows("Par ");
        }
    }
}
