//! The screen claims nothing that is untrue.

use std::rc::Rc;

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Medium, Set};
use memory_match_author::pack;
use memory_match_game::{Event, Launch, Region};
use serde_json::json;

use crate::attempts::at_quiz;
use crate::returning::{CHRISTMAS, daily_on};
use crate::tab::*;

const WARNING: &str = "Nothing is being kept";

fn copied(tab: &mut Tab, button: &str) -> String {
    tab.press(button);
    tab.handed_out()
}

#[test]
fn without_storage_it_says_so_and_claims_no_best_and_no_import() {
    let save = Tab::open(classic(), "").export();
    let device = Rc::new(Device { is_full: true.into(), ..Device::default() });
    let mut tab = Tab::on(device, classic(), Launch { fragment: "pairs=2".into(), ..Launch::default() });
    tab.assert_shows(WARNING);
    tab.press("start");
    tab.finish();
    tab.assert_shows(WARNING);
    tab.assert_lacks("New best");
    tab.press("menu open:settings open:players");
    tab.send(Event::Imported(&save));
    tab.assert_shows("cannot be kept");
    ["Imported", "is saved"].into_iter().for_each(|claim| tab.assert_lacks(claim));

    tab.device.is_full.set(false);
    tab.press("back back");
    tab.assert_lacks(WARNING);
    assert_eq!(tab.again().games_played(), 1);
}

#[test]
fn a_restarted_daily_is_no_first_try_unless_the_restart_is_undone() {
    for (way, is_first) in [("restart", false), ("restart undo", true)] {
        let mut tab = daily_on(&Rc::default(), CHRISTMAS);
        tab.flip(&[0]);
        tab.press(way);
        tab.finish();
        let text = copied(&mut tab, "copy-daily");
        assert_eq!((text.contains('⭐'), text.contains("Try 2")), (is_first, !is_first), "{text}");
        assert_eq!(tab.region(Region::Panel).contains("class=stars"), is_first);
        assert!(text.ends_with("1 day in a row"));
    }
}

#[test]
fn a_second_finish_shows_the_result_that_it_copies_and_a_hint_is_marked() {
    let mut tab = daily_on(&Rc::default(), CHRISTMAS);
    tab.press("pause open:settings toggle:hints back resume hint");
    tab.finish();
    let first = copied(&mut tab, "copy-daily");
    assert!(first.contains(" ⭐\n") && first.contains("Played with help."), "{first}");
    tab.press("restart");
    tab.finish();
    assert_eq!(copied(&mut tab, "copy-daily"), first);
    [&first, "Try 2"].into_iter().for_each(|text| tab.assert_shows(text));
    ["class=stars", "Perfect"].into_iter().for_each(|claim| tab.assert_lacks(claim));
}

#[test]
fn one_finish_with_the_clock_a_year_ahead_spoils_no_other_day() {
    let device = Rc::default();
    for (day, streak) in [(0, "1 day"), (365, "1 day"), (1, "2 days"), (2, "3 days")] {
        let mut tab = daily_on(&device, CHRISTMAS + day * DAY);
        tab.finish();
        assert!(copied(&mut tab, "copy-daily").ends_with(&format!("{streak} in a row")), "day {day}");
    }
}

#[test]
fn a_repeated_quiz_tells_of_the_first_try_on_a_device_and_on_a_course_platform() {
    for progress in [None, Some(String::new())] {
        let mut tab = Tab::on(Rc::default(), lesson(&words(10), json!({})), Launch { progress, ..Launch::default() });
        tab.press("start");
        tab.play_rounds();
        (0..10).for_each(|number| drop(tab.answer(number < 6)));
        tab.assert_lacks("Try");
        tab.press("retake");
        tab.finish_lesson();
        tab.launch.progress = tab.launch.progress.as_ref().map(|_| tab.state());
        tab.reload();
        tab.press("continue");
        assert!(copied(&mut tab, "copy-report").contains("You know 10 of 10\nTry 2 · First try: 6 of 10\n"));
        tab.press("restart");
        assert!(tab.finish_lesson().pop().unwrap().contains("Try 3 · First try: 6 of 10"));
    }
}

#[test]
fn a_report_has_its_own_pupils_name_and_the_day_of_its_quiz() {
    let mut tab = at_quiz(3);
    tab.device.seconds.set(CHRISTMAS);
    tab.finish_lesson();
    tab.send(Event::Typed("pupil", "Ana"));
    tab.device.seconds.set(CHRISTMAS + 9 * DAY);
    tab.reload();
    tab.press("continue");
    assert!(copied(&mut tab, "copy-report").contains("\nAna\n2026-12-25\n"));

    tab.press("restart");
    assert!(!tab.finish_lesson().pop().unwrap().contains("Ana"), "the next guest may be anybody");
    tab.send(Event::Typed("pupil", "Cy"));
    tab.assert_lacks("Try 2");
    tab.play_as("Bo");
    tab.press("start");
    assert!(tab.finish_lesson().pop().unwrap().contains("\nBo\n2027-01-03\nYou know 3 of 3\n\n"));
}

#[test]
fn a_challenge_from_a_game_against_the_computer_counts_only_the_people() {
    let mut friend = Tab::started(classic(), "mode=computer&strength=hard&seed=1&pairs=3");
    let (mut moves, faces) = (0, friend.peek());
    while friend.screen() == "playing" {
        let open = Vec::from_iter(friend.states().match_indices(['d', 'u']).map(|(slot, _)| slot));
        let wrong = open.iter().find(|&&slot| faces[slot] != faces[open[0]]);
        friend.flip(&[open[0], *wrong.unwrap_or(&open[1])]);
        friend.wait(60_000);
        moves += 1;
    }
    let pairs = friend.cards("data-seat").iter().filter(|seat| *seat == "1").count() / 2;
    assert!(pairs < 3);
    let mut tab = Tab::open(classic(), &format!("replay={}", copied(&mut friend, "share")));
    tab.press("challenge");
    (0..3).for_each(|_| {
        let first = tab.states().find('d').unwrap();
        tab.flip(&[first, partner_and_stranger(&faces, first).0]);
    });
    tab.wait(800);
    tab.assert_shows(&format!("Pairs<td>3<td>{pairs}<tr><th scope=row>Moves<td>3<td>{moves}<"));
}

#[test]
fn a_pictures_file_name_is_never_given_as_the_answer() {
    let names = ["IMG_2043.jpg", "red_fox.jpg"];
    let set = |(word, name): (&str, &str)| Set {
        faces: vec![Face::of_text(word), Face { image: Some(name.into()), ..Face::default() }],
        note: String::new(),
    };
    let medium = |name: &str| (name.into(), Medium { bytes: name.into(), ..Medium::default() });
    let deck = Deck {
        sets: ["dog", "fox"].into_iter().zip(names).map(set).collect(),
        media: names.map(medium).into(),
        ..Deck::default()
    };
    let mut tab = Tab::started(pack::bundle(&Config::builtin(), Some(&deck)), "mode=drag");
    let faces = tab.cards("data-face");
    tab.flip(&["dog", "IMG 2043", "fox", "red fox"].map(|name| faces.iter().position(|face| face == name).unwrap()));
    tab.wait(800);
    tab.press("next");
    for _ in 0..2 {
        let question = tab.question();
        let (is_dog, is_dog_first) = (question.starts_with("dog"), question.contains(": IMG"));
        tab.press(if is_dog == is_dog_first { "answer:1" } else { "answer:0" });
        tab.assert_shows(&format!("The answer is: {}<span class=chip><img", if is_dog { "" } else { "red fox" }));
        tab.press("next");
    }
    let report = copied(&mut tab, "copy-report");
    assert!(!json!(tab.emitted("answer")).to_string().contains("IMG"));
    assert!(report.contains("dog = Picture 1") && report.contains("fox = red fox"), "{report}");
}

#[test]
fn extra_time_outlasts_a_lock_shows_on_the_result_and_can_be_forbidden() {
    let started = |is_allowed: bool| {
        let options = json!({ "locked": true, "mode": ["countdown"], "extraTime": is_allowed });
        Tab::started(lesson(&words(3), options), "time=10")
    };
    let (mut allowed, mut forbidden) = (started(true), started(false));
    assert_eq!(allowed.counter("time").unwrap().div_ceil(10), forbidden.counter("time").unwrap());
    allowed.launch.fragment.clear();
    allowed.reload();
    allowed.press("continue");
    allowed.finish();
    allowed.assert_shows("Extra time: ×10");
    allowed.press("next");
    assert!(allowed.finish_lesson().pop().unwrap().contains("Extra time: ×10"));
    forbidden.press("pause open:settings");
    assert!(!forbidden.offers("more"));
}

#[test]
fn a_locked_lesson_shows_no_replay_and_offers_none() {
    let mut open = Tab::started(lesson(&words(3), json!({ "review": true })), "");
    open.finish();
    let address = format!("replay={}", copied(&mut open, "share"));
    let mut locked = Tab::open(lesson(&words(3), json!({ "locked": true, "review": true })), &address);
    assert_eq!((locked.screen(), locked.states().len()), ("menu", 0));
    locked.assert_shows("is locked");
    locked.press("start");
    locked.finish();
    assert!(!locked.offers("share"));
}

#[test]
fn a_draw_says_between_whom() {
    let mut tab = Tab::started(classic(), "mode=versus&seats=3&pairs=4&seed=1");
    let faces = tab.peek();
    let pairs = Vec::from_iter((0..8).map(|slot| [slot, partner_and_stranger(&faces, slot).0]).filter(|[a, b]| a < b));
    let miss = [pairs[2][0], pairs[3][0]];
    tab.flip(&[pairs[0], pairs[1], miss, miss, pairs[2], pairs[3]].concat());
    tab.wait(800);
    tab.assert_shows("Player 1 and Player 3 share first place.");
}

#[test]
fn a_code_is_found_among_words() {
    let mut tab = Tab::started(classic(), "pairs=3");
    tab.finish();
    let code = copied(&mut tab, "share");
    let (start, end) = code.split_at(20);
    for message in
        [format!("Beat this: {code} good luck"), format!("看看{code}吧"), format!("Hi Bo,\n> {start}\n> {end}\nAna")]
    {
        tab.go_home();
        tab.press("open:settings open:code");
        tab.send(Event::Typed("draft", &message));
        tab.press("watch");
        assert_eq!(tab.screen(), "replay", "{message}");
    }
}
