//! What players stored with the second release: worlds and stickers, units, the log of answers, tries, and formulas in links.

use std::rc::Rc;

use memory_match_game::{Event, Launch, Region};
use serde_json::json;

use crate::tab::*;
use crate::units::term;

fn device_with(name: &str) -> Rc<Device> {
    let device = Device { storage: serde_json::from_str(&fixture_of(2, name)).unwrap(), ..Device::default() };
    device.seconds.set(20_803 * DAY);
    Rc::new(device)
}

#[test]
fn a_journey_keeps_its_stars_and_its_unfinished_level() {
    let mut tab = Tab::on(device_with("arcade-save.json"), classic(), Launch::default());
    tab.assert_shows("Level 8 · ");
    assert_eq!(tab.games_played(), 7);
    tab.press("continue");
    assert_eq!((tab.root("data-theme").as_str(), tab.states().find('u')), ("world-reef", Some(1)));
}

#[test]
fn a_term_keeps_what_is_known_what_is_due_its_code_and_its_unfinished_quiz() {
    let mut tab = term(&device_with("lesson-save.json"), &["Week 1", "Week 2"], "");
    assert!(tab.region(Region::Panel).contains("dir=ltr>3/4") && tab.offers("revise"));
    tab.press("unit:0 continue");
    tab.send(Event::Typed("pupil", "Zoë"));
    tab.press("hand-in copy-code");
    assert_eq!(tab.handed_out(), fixture_of(2, "result-code.txt"));
    tab.go_home();
    tab.press("unit:1 continue");
    assert_eq!(tab.play_missing(&[]).split(' ').count(), 3);
    tab.assert_shows("You know 3 of 4");
}

#[test]
fn a_course_platforms_state_goes_on_in_mid_quiz() {
    let launch = Launch { progress: Some(fixture_of(2, "suspend-data.txt")), ..Launch::default() };
    let mut tab = Tab::on(Rc::default(), lesson(&words(4), json!({})), launch);
    tab.press("continue");
    assert_eq!(tab.play_missing(&[]).split(' ').count(), 2);
    tab.assert_shows("You know 3 of 4");
}
