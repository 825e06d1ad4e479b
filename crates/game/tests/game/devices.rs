//! A device that lacks a voice, cannot play a sound, or may delete the save.

use memory_match_game::{Effect, Event, Finding, Launch, Region};
use serde_json::json;

use crate::tab::*;

/// The first card of each pair is a sound, numbered as its pair is. The second may be the same sound.
fn heard(has_heard_partners: bool) -> Tab {
    let mut bundle = lesson(&words(2), json!({ "mode": ["drag"] }));
    for (number, set) in (0..).zip(&mut bundle.lesson.as_mut().unwrap().sets) {
        for face in set.faces.iter_mut().take(1 + usize::from(has_heard_partners)) {
            (face.text, face.alt, face.audio) = (String::new(), format!("rec 000{number}"), Some(number));
        }
    }
    Tab::started(bundle, "")
}

fn cards_showing(tab: &Tab, text: &str) -> usize {
    let shows = |markup: &str| markup.contains(&format!(">{text}<")) && !markup.contains("unseen");
    tab.app
        .view()
        .cards
        .iter()
        .filter(|card| shows(&card.markup) && attribute(card, "aria-label").ends_with(text))
        .count()
}

#[test]
fn a_sound_that_fails_gives_way_to_what_it_goes_with_or_to_a_name_for_both() {
    for (has_heard_partners, shown, before) in [(false, "a1", 1), (true, "rec 0001", 0)] {
        let mut tab = heard(has_heard_partners);
        assert_eq!(cards_showing(&tab, shown), before);
        tab.note(Finding::Unplayable(1));
        assert_eq!(cards_showing(&tab, shown), 2);
        tab.assert_shows("cannot play a sound");
        tab.flip(&[0, 1, 2, 3]);
        assert!(tab.effects.contains(&Effect::Clip(0)) && !tab.effects.contains(&Effect::Clip(1)));
    }
}

#[test]
fn a_missing_voice_is_told_once_and_again_to_whoever_asks_to_hear() {
    let mut tab = Tab::open(lesson(&words(2), preset("homework", json!({}))), "");
    tab.press("open:lookFirst");
    let is_told = |tab: &mut Tab| {
        tab.note(Finding::NoVoice);
        let notice = tab.region(Region::Notice);
        tab.wait(8_000);
        assert_eq!(tab.region(Region::Notice), "");
        notice.contains("no voice")
    };
    assert_eq!([is_told(&mut tab), is_told(&mut tab)], [true, false]);
    tab.press("say:0");
    assert!(is_told(&mut tab));
}

/// After how many more games the menu offers a backup, if that is within 40.
fn games_until_offer(tab: &mut Tab) -> Option<usize> {
    (1..=40).find(|_| {
        tab.press("start");
        tab.send(Event::Command("release", false));
        tab.finish();
        tab.go_home();
        tab.offers("not-now")
    })
}

#[test]
fn a_backup_is_offered_now_and_then_and_the_browser_is_asked_first() {
    let mut tab = Tab::open(classic(), "pairs=2");
    assert_eq!((games_until_offer(&mut tab), tab.device.requests_to_persist.get()), (Some(3), 2));
    tab.reload();
    tab.press("not-now");
    assert_eq!((games_until_offer(&mut tab), tab.device.requests_to_persist.get()), (Some(30), 3));
    tab.note(Finding::Persistent);
    assert!(!tab.offers("not-now"));

    let mut wiped = Tab::open(classic(), "pairs=2");
    wiped.send(Event::Imported(&tab.export()));
    assert_eq!((games_until_offer(&mut wiped), wiped.device.requests_to_persist.get()), (Some(3), 2));
}

#[test]
fn no_backup_is_offered_by_a_course_or_a_portal() {
    let course = Launch { progress: Some(String::new()), fragment: "pairs=2".into(), ..Launch::default() };
    let portal = Launch { breaks: true, fragment: "pairs=2".into(), ..Launch::default() };
    for launch in [course, portal] {
        assert_eq!(games_until_offer(&mut Tab::on(Default::default(), classic(), launch)), None);
    }
}
