//! A studio's own sounds and worlds, as they are played.

use memory_match_game::Effect;
use serde_json::{Value, json};

use crate::tab::*;

/// An MP3 frame's start, and one byte to tell it from others.
fn file(mark: char) -> Value {
    format!("data:audio/mpeg;base64,//uQAAA{mark}").into()
}

/// The clips and silences since the last call, in order.
fn heard(tab: &mut Tab) -> String {
    let name = |effect| match effect {
        Effect::Clip(number) => Some(number.to_string()),
        Effect::Silence => Some("-".into()),
        Effect::Sound { .. } => Some("♪".into()),
        _ => None,
    };
    std::mem::take(&mut tab.effects).into_iter().filter_map(name).collect()
}

#[test]
fn a_recording_takes_the_place_of_its_notes_and_obeys_the_switch() {
    let mut tab = Tab::reskinned(json!({ "sounds": { "flip": { "file": file('A') } } }), "");
    tab.press("start");
    let partner = partner_and_stranger(&tab.peek(), 0).0;
    tab.flip(&[0, partner]);
    assert_eq!(heard(&mut tab), "00♪");
    tab.press("pause open:settings toggle:sound back resume");
    heard(&mut tab);
    tab.flip(&[(1..16).find(|slot| *slot != partner).unwrap()]);
    assert_eq!(heard(&mut tab), "");
}

#[test]
fn recorded_music_starts_once_rests_in_a_pause_and_ends_before_the_win_sounds() {
    let themes = json!([{ "id": "dusk", "music": file('B') }]);
    let mut tab = Tab::reskinned(json!({ "themes": themes, "sounds": { "win": { "file": file('A') } } }), "pairs=2");
    assert_eq!(heard(&mut tab), "");
    tab.press("start");
    tab.wait(60_000);
    assert_eq!(heard(&mut tab), "-1");
    tab.press("pause");
    assert_eq!(heard(&mut tab), "--");
    tab.press("resume");
    assert_eq!(heard(&mut tab), "--1");
    tab.finish();
    assert!(heard(&mut tab).ends_with("-♪♪0"));
}

#[test]
fn a_game_with_no_worlds_has_a_map_and_an_album_in_its_own_look() {
    let mut tab = Tab::reskinned(json!({ "themes": [{ "id": "mine" }], "theme": "mine" }), "");
    tab.press("open:journey goals:0 level:0");
    tab.finish();
    assert_eq!(tab.root("data-theme"), "mine");
    tab.press("menu open:album");
    tab.assert_shows("3 / 144");
    tab.assert_lacks("world-");
}
