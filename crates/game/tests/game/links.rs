use std::rc::Rc;

use memory_match_game::bundle::Bundle;
use memory_match_game::config::Options;
use memory_match_game::link::{decode, encode};
use memory_match_game::options::{Kind, OPTIONS};
use memory_match_game::records::Unreadable;
use memory_match_game::{App, Event, Launch, NoHost, Region};
use serde_json::json;

use crate::tab::*;

fn text_of(bundle: &Bundle) -> String {
    encode("Tab\tand\\n\r\nline", bundle.lesson.as_ref().unwrap(), &bundle.options, "candy")
}

fn opened(bundle: Bundle, text: &str) -> Tab {
    Tab::on(Default::default(), bundle, Launch { linked_deck: Some(text.into()), ..Launch::default() })
}

#[test]
fn a_deck_travels_unchanged() {
    let mut bundle = lesson("a=b=c <d>=e\nf g=h", json!({ "pairs": 3, "miss": "lock", "modes": ["drag", "daily"] }));
    let lesson = bundle.lesson.as_mut().unwrap();
    (lesson.sets[1].faces[1].lang, lesson.sets[2].note) = ("es".into(), "A note".into());
    let deck = decode(&text_of(&bundle)).unwrap();
    assert_eq!((deck.title.as_str(), Some(&deck.lesson)), ("Tab\tand\\n\r\nline", bundle.lesson.as_ref()));
    assert_eq!(format!("{:?}", deck.options), format!("{:?}", bundle.options));
}

#[test]
fn a_deck_in_a_link_is_checked() {
    for sets in ["a=b", "a=b c", "a=b c="] {
        assert_eq!(decode(&text_of(&lesson(sets, json!({})))).unwrap_err(), Unreadable::Damaged, "{sets}");
    }
    opened(classic(), "").assert_shows("The deck in this link is damaged.");
    opened(classic(), "deck 3\n").assert_shows("newer version");
}

#[test]
fn a_link_never_replaces_a_built_lesson() {
    let mut tab = opened(lesson("x=y z=w", json!({ "mode": ["drag"] })), &fixture("deck-link.txt"));
    tab.press("start");
    assert!(tab.cards("data-face").contains(&"x".into()));
}

#[test]
fn a_version_1_link_opens_whole() {
    let mut tab = opened(classic(), &fixture("deck-link.txt"));
    tab.assert_shows(">Animals</h1>");
    tab.press("start");
    let mut faces = tab.cards("data-face");
    faces.sort();
    assert_eq!((faces.join(" "), tab.app.view().root[2].1.as_str()), ("cat dog gato perro".into(), "candy"));
}

#[test]
fn every_option_travels() {
    for option in OPTIONS {
        let value = match option.kind {
            Kind::Switch => json!(json!(Options::default())[option.key] == false),
            Kind::Number => json!(option.range.end()),
            Kind::Choice(names) => json!(names().last()),
            _ => json!(["countdown", "drag"]),
        };
        let options = decode(&text_of(&lesson("a=b c=d", json!({ option.key: value })))).unwrap().options;
        assert_eq!(json!(options)[option.key], value, "{}", option.key);
    }
}

/// A link leaves out an option that is at its default, so a default is as frozen as the link.
#[test]
fn a_version_2_link_opens_whole() {
    let deck = decode(include_str!("../../../../tests/fixtures/version-2/deck-link.txt")).unwrap();
    let expected = json!({
        "pairs": 3, "mode": ["countdown", "lives"], "modes": null, "miss": null, "sideBacks": false, "counters": true,
        "quiz": true, "questions": 40, "readAloud": false, "locked": false, "passMark": 70,
    });
    assert!(expected.as_object().unwrap().iter().all(|(key, value)| json!(deck.options)[key] == *value), "{deck:?}");
    assert_eq!((deck.title.as_str(), deck.lesson.sets[1].faces[1].text.as_str()), ("Animals", "gato"));
}

#[test]
fn a_game_without_lessons_says_that_it_cannot_open_a_link() {
    let launch = Launch { linked_deck: Some(fixture("deck-link.txt")), ..Launch::default() };
    let mut app = App::arcade(classic().into(), Rc::new(NoHost), launch, PHONE);
    assert!(app.view().region(Region::Notice).contains("cannot open a deck"));
    app.handle(Event::Action("start", ""), 0);
    assert_eq!(app.view().cards.len(), 16);
}
