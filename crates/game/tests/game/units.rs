//! A term's lists as one game.

use std::rc::Rc;

use memory_match_game::{Effect, Launch, Region};
use serde_json::json;

use crate::tab::{Device, Tab, lesson, preset, quoted, words};

/// `q0=a0` and so on, four in each of these units.
pub fn term(device: &Rc<Device>, names: &[&str], fragment: &str) -> Tab {
    let (units, launch) =
        (names.iter().flat_map(|name| [*name; 4]), Launch { fragment: fragment.into(), ..Launch::default() });
    Tab::with_units(device.clone(), lesson(&words(names.len() * 4), json!({})), units.collect(), launch)
}

impl Tab {
    /// Plays the rounds and the quiz, missing the pairs with these prompts. Gives all the prompts, in order.
    pub fn play_missing(&mut self, missed: &[&str]) -> String {
        self.play_rounds();
        let mut prompts = Vec::new();
        while self.screen() == "quiz" {
            let is_missed = missed.iter().any(|prompt| self.question().starts_with(&format!("{prompt}:")));
            prompts.push(self.answer(!is_missed));
        }
        prompts.sort();
        prompts.join(" ")
    }

    fn known_by_unit(&mut self) -> String {
        self.go_home();
        let panel = self.region(Region::Panel);
        Vec::from_iter(panel.split("dir=ltr>").skip(1).map(|rest| rest.split('<').next().unwrap())).join(" ")
    }
}

#[test]
fn the_menu_lists_the_units_and_play_takes_the_chosen_one_or_the_whole_deck() {
    let mut tab = term(&Rc::default(), &["Week 1", "2"], "");
    assert_eq!(quoted(&tab.region(Region::Panel), "data-unit=\""), ["Week 1", "2"]);
    tab.assert_shows("<bdi>Unit 2</bdi>");
    tab.press("unit:1 start");
    assert_eq!(tab.play_missing(&["q5"]), "q4 q5 q6 q7");
    tab.assert_shows("Memory Match · Unit 2");
    assert_eq!(tab.known_by_unit(), "0/4 3/4");
    tab.press("unit:1 start");
    assert_eq!(tab.play_missing(&[]), "q0 q1 q2 q3 q4 q5 q6 q7");
    assert_eq!(tab.known_by_unit(), "4/4 4/4");
}

#[test]
fn an_address_opens_one_unit_by_its_name_or_number() {
    for (fragment, prompts) in
        [("unit=Le%C3%A7on%202", "q4 q5 q6 q7"), ("unit=1", "q0 q1 q2 q3"), ("unit=9", "q0 q1 q2 q3 q4 q5 q6 q7")]
    {
        let mut tab = term(&Rc::default(), &["Week 1", "Leçon 2"], fragment);
        tab.press("start");
        assert_eq!(tab.play_missing(&[]), prompts, "{fragment}");
    }
}

#[test]
fn each_unit_keeps_its_own_round_through_a_reload_a_new_name_and_a_new_unit() {
    let mut tab = term(&Rc::default(), &["A", "B"], "");
    for (unit, card) in [("unit:0", 1), ("unit:1", 2)] {
        tab.press(&format!("{unit} start"));
        tab.flip(&[card]);
        tab.go_home();
    }
    let mut next = term(&tab.device, &["Pets", "B", "C"], "");
    next.assert_shows("Continue · B");
    next.press("continue");
    assert_eq!(next.states(), "dduddddd");
    next.go_home();
    next.press("unit:0 continue");
    assert_eq!(next.states(), "dudddddd");
}

#[test]
fn next_weeks_list_keeps_what_was_known_under_any_title() {
    let device = Rc::default();
    let mut first = lesson(&words(4), json!({}));
    first.title = "week1".into();
    let mut tab = Tab::on(Rc::clone(&device), first, Launch::default());
    tab.press("start");
    tab.play_missing(&["q2"]);
    assert_eq!(term(&device, &["week1", "week2", "week3"], "").known_by_unit(), "3/4 0/4 0/4");
}

#[test]
fn a_course_platform_records_the_whole_deck() {
    let launch = Launch { progress: Some(String::new()), ..Launch::default() };
    let tab = Tab::with_units(
        Rc::default(),
        lesson(&words(4), json!({})),
        ["A", "A", "B", "B"].into_iter().collect(),
        launch,
    );
    tab.assert_lacks("data-unit");
}

#[test]
fn look_first_lists_the_chosen_unit_and_says_a_pair() {
    let mut tab = term(&Rc::default(), &["A", "B"], "unit=B");
    tab.press("open:lookFirst say:5 say:5");
    tab.assert_shows(">a7<");
    tab.assert_lacks(">a3<");
    let spoken =
        tab.effects.iter().filter_map(|it| if let Effect::Speak { text, .. } = it { Some(text) } else { None });
    assert_eq!(Vec::from_iter(spoken), ["a5", "q5"]);
}

#[test]
fn a_test_or_a_lock_hides_look_first_unless_the_author_asks() {
    let cases = [
        (preset("test", json!({})), "menu"),
        (json!({ "locked": true }), "menu"),
        (json!({ "locked": true, "lookFirst": true }), "lookFirst"),
    ];
    for (options, screen) in cases {
        let mut tab = Tab::open(lesson(&words(4), options), "");
        assert_eq!(tab.region(Region::Panel).contains("Look first"), screen != "menu");
        tab.send(memory_match_game::Event::Action("open", "lookFirst"));
        assert_eq!(tab.screen(), screen);
    }
}
