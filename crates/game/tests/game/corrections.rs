//! A teacher corrects a lesson that pupils are in the middle of.

use std::rc::Rc;

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Medium, Set};
use memory_match_author::pack;
use memory_match_game::bundle::Bundle;
use memory_match_game::{App, Event, Launch, link};
use serde_json::{Value, json};

use crate::tab::*;

const PAIRS: usize = 9;

fn titled(title: &str, sets: &str, options: Value) -> Bundle {
    Bundle { title: title.into(), ..lesson(sets, options) }
}

fn week(sets: &str) -> Bundle {
    titled("Week 1", sets, json!({ "pairs": 3 }))
}

/// Each corrected list, with how many pairs it has.
fn corrections(in_play: &str) -> [(String, usize); 5] {
    let list = words(PAIRS);
    let reversed = Vec::from_iter(list.split(' ').rev()).join(" ");
    let answer = in_play.replace('q', "a");
    [
        (list.replace(in_play, "fixed"), PAIRS),
        (list.replace(&answer, "fixed"), PAIRS),
        (format!("new=neu {list}"), PAIRS + 1),
        (reversed.clone(), PAIRS),
        (format!("{} new=neu", reversed.replace(&answer, "fixed")), PAIRS + 1),
    ]
}

/// The same device, with another build of the lesson.
fn reopened(tab: &Tab, bundle: Bundle) -> Tab {
    let device = Rc::new(Device { storage: tab.device.storage.clone(), ..Device::default() });
    Tab::on(device, bundle, Launch::default())
}

fn continued(tab: &Tab, bundle: Bundle) -> Tab {
    let mut tab = reopened(tab, bundle);
    tab.press("continue");
    tab
}

fn prompts(faces: &[String]) -> Vec<&String> {
    faces.iter().filter(|face| face.starts_with('q')).collect()
}

#[test]
fn a_round_goes_on_card_for_card_and_every_pair_is_dealt_once() {
    let mut tab = Tab::started(week(&words(PAIRS)), "");
    tab.finish();
    tab.press("next");
    let faces = tab.peek();
    let found = prompts(&faces)[0].clone();
    tab.flip(&[&found, &found.replace('q', "a")].map(|face| faces.iter().position(|other| other == face).unwrap()));
    for (list, pairs) in corrections(&found) {
        let mut later = continued(&tab, week(&list));
        assert_eq!(later.states(), tab.states(), "{list}");
        assert_eq!(later.cards("data-face").contains(&"fixed".into()), list.contains("fixed"));
        let dealt = later.play_rounds().concat();
        assert_eq!((dealt.len(), dealt.contains(&"neu".into())), ((pairs - 3) * 2, pairs > PAIRS), "{list}");
    }
}

#[test]
fn a_quiz_goes_on_with_its_answers_and_asks_no_pair_twice() {
    let mut tab = Tab::started(week(&words(PAIRS)), "");
    tab.play_rounds();
    let asked = [false, true, false, true].map(|rightly| tab.answer(rightly));
    for (list, pairs) in corrections(&asked[0]) {
        let mut later = continued(&tab, week(&list));
        later.assert_shows(&format!("5 / {pairs}"));
        let rest = later.finish_lesson();
        assert!(!rest.iter().any(|line| asked.iter().any(|prompt| line.starts_with(&format!("{prompt}:")))));
        let missed = rest[pairs - 4].split("\n\n").nth(1).unwrap();
        assert!(missed.contains(&asked[2]) && missed.contains("fixed") == list.contains("fixed"), "{missed}");
        later.assert_shows(&format!("You know {} of {pairs}", pairs - 2));
    }
}

#[test]
fn a_result_stands_through_one_correction_after_another() {
    let mut tab = Tab::started(week("dgo=pero cat=gato owl=búho hen=gallina"), "");
    tab.play_rounds();
    while tab.screen() == "quiz" {
        tab.answer(!tab.question().starts_with("dgo"));
    }
    for list in ["dog=pero cat=gato owl=búho hen=gallina", "cow=vaca dog=perro cat=gato owl=búho hen=gallina"] {
        tab = continued(&tab, week(list));
        tab.assert_shows("You know 3 of 4");
    }
    tab.press("copy-report");
    assert!(tab.handed_out().contains("Not known yet\ndog = perro\n\n"));
    tab.press("retake");
    tab.assert_shows("1 / 5");
}

#[test]
fn a_deleted_pair_leaves_the_board_and_the_score() {
    let mut tab = Tab::started(week(&words(PAIRS)), "");
    let without =
        |prompt: &String| Vec::from_iter(words(PAIRS).split(' ').filter(|pair| !pair.starts_with(prompt))).join(" ");
    let on_board = prompts(&tab.peek())[0].clone();
    let dealt = continued(&tab, week(&without(&on_board))).play_rounds().concat();
    assert!(dealt.len() == (PAIRS - 1) * 2 && !dealt.contains(&on_board));

    tab.play_rounds();
    (1..PAIRS).for_each(|_| drop(tab.answer(true)));
    let last = tab.question()[..2].to_owned();
    let later = continued(&tab, week(&without(&last)));
    later.assert_shows("You know 8 of 8");
    assert_eq!(later.emitted("finished")[0]["score"], 100);
}

#[test]
fn a_correction_that_makes_two_pairs_clash_deals_them_apart() {
    let tab = Tab::started(titled("Sums", "a=x b=y c=z d=w", json!({ "pairs": 4 })), "");
    let rounds = continued(&tab, titled("Sums", "a=x x=y c=z d=w a=y", json!({ "pairs": 4 }))).play_rounds();
    assert_eq!(rounds.concat().len(), 10);
    assert!(
        rounds.iter().all(|faces| !["a", "x", "y"].iter().all(|face| faces.contains(&face.to_string()))),
        "{rounds:?}"
    );
}

#[test]
fn unrelated_lessons_with_one_title_keep_apart() {
    let spanish = "dog=perro cat=gato owl=búho hen=gallina";
    let tab = Tab::started(week(spanish), "");
    for other in ["sun=sol moon=luna sea=mar", "dog=chien cat=chat owl=hibou hen=poule", "dog=perro a=b c=d e=f"] {
        let mut other = reopened(&tab, week(other));
        assert!(!other.offers("continue"));
        other.press("start");
        other.finish();
        assert_eq!(continued(&other, week(spanish)).states(), tab.states());
    }
}

#[test]
fn a_new_title_keeps_a_lesson_only_while_nearly_all_its_pairs_are_the_same() {
    let tab = Tab::started(week(&words(10)), "");
    let goes_on = |pairs| reopened(&tab, titled("Week 1 v2", &words(pairs), json!({}))).offers("continue");
    assert_eq!([11, 30, 5].map(goes_on), [true, false, false]);
}

#[test]
fn a_link_goes_on_through_a_correction_and_with_its_id_through_a_new_title_too() {
    let open = |device: &Rc<Device>, id, title, pairs| {
        let Bundle { lesson, options, .. } = week(&words(pairs));
        let edition = link::Edition { lesson_id: String::from(id), ..Default::default() };
        let linked_deck = Some(link::encode_edition(title, (&lesson.unwrap(), &edition), &options, ""));
        Tab::on(device.clone(), classic(), Launch { linked_deck, ..Launch::default() })
    };
    let device = Rc::default();
    open(&device, "kept", "Week 1", 6).press("start");
    let goes_on = |(id, title)| {
        open(&Rc::new(Device { storage: device.storage.clone(), ..Device::default() }), id, title, 12)
            .offers("continue")
    };
    assert_eq!(
        [("", "Week 1"), ("kept", "Weeks 1 and 2"), ("other", "Weeks 1 and 2")].map(goes_on),
        [true, true, false]
    );
}

#[test]
fn photos_are_known_by_their_content() {
    let device = Rc::new(Device::default());
    let start = |shades: &[u8]| {
        let mut deck = Deck { title: "Photos".into(), ..Deck::default() };
        for (number, &shade) in shades.iter().enumerate() {
            let image =
                Some(deck.add_medium(&format!("IMG_{number}.jpg"), Medium { bytes: vec![shade], ..Medium::default() }));
            deck.sets.push(Set { faces: vec![Face { image, ..Face::default() }; 2], note: String::new() });
        }
        let mut app =
            App::lesson(pack::packed(&Config::builtin(), Some(&deck)), new_tab_on(&device), Launch::default(), PHONE);
        let could_continue = app.view().regions.concat().contains("data-action=continue");
        app.handle(Event::Action("start", ""), 0);
        could_continue
    };
    assert_eq!([start(&[1, 2, 3]), start(&[4, 5, 6]), start(&[0, 1, 2, 3])], [false, false, true]);
}

#[test]
fn a_locked_lesson_takes_up_only_a_run_that_began_under_its_rules() {
    let list = words(12);
    let [practice, test, longer_test] = [
        json!({ "pairs": 12, "mode": ["drag"] }),
        json!({ "pairs": 4, "locked": true }),
        json!({ "pairs": 6, "locked": true }),
    ]
    .map(|options| titled("Week 1", &list, options));
    let mut practising = Tab::started(practice.clone(), "");
    assert!(!reopened(&practising, test.clone()).offers("continue"));
    practising.finish_lesson();

    let mut testing = reopened(&practising, test);
    assert!(!testing.offers("continue"));
    testing.press("start");
    assert_eq!(testing.states(), "d".repeat(8));
    assert!(!reopened(&testing, longer_test).offers("continue"));
    continued(&testing, practice).assert_shows("You know 12 of 12");
    let with_new_pass_mark = titled("Week 1", &list, json!({ "pairs": 4, "locked": true, "passMark": 50 }));
    assert_eq!(continued(&testing, with_new_pass_mark).states(), "d".repeat(8));
}

#[test]
fn an_open_run_keeps_the_rules_that_it_began_with() {
    let tab = Tab::started(titled("Week 1", &words(6), json!({ "pairs": 3, "questions": 2 })), "");
    let mut later = continued(&tab, titled("Week 1", &words(6), json!({ "pairs": 6, "quiz": false })));
    assert_eq!(later.play_rounds().len(), 2);
    later.assert_shows("1 / 2");
}

#[test]
fn a_course_platforms_state_goes_on_through_a_correction_but_not_in_another_lesson() {
    let hosted = |list: &str, state: &str| {
        Tab::on(Rc::default(), week(list), Launch { progress: Some(state.into()), ..Launch::default() })
    };
    let mut tab = hosted(&words(PAIRS), "");
    tab.press("start");
    tab.play_rounds();
    let missed = tab.answer(false);
    for (list, pairs) in corrections(&missed) {
        let mut later = hosted(&list, &tab.state());
        later.press("continue");
        later.finish_lesson();
        assert_eq!(later.emitted("finished")[0]["known"], pairs - 1);
    }
    assert!(!hosted("sun=sol moon=luna", &tab.state()).offers("continue"));
}

#[test]
fn erasing_leaves_no_trace_of_the_lesson() {
    let mut tab = Tab::started(week(&words(PAIRS)), "");
    tab.press("pause menu open:settings open:players erase erase");
    assert_eq!(*tab.device.storage.borrow(), [].into());
}
