//! Typed answers, and the quiz's directions.

use std::collections::BTreeSet;

use memory_match_game::{Event, Region};
use serde_json::json;

use crate::tab::{Tab, lesson, quoted, words};

fn at_the_quiz(sets: &str) -> Tab {
    let mut tab = Tab::started(lesson(sets, json!({ "ask": "typed" })), "seed=3");
    tab.play_rounds();
    tab
}

impl Tab {
    fn prompt(&self) -> String {
        quoted(&self.region(Region::Panel), "data-prompt=\"").remove(0)
    }

    fn type_answer(&mut self, text: &str) {
        self.send(Event::Typed("answer", text));
        self.press("check");
    }
}

#[test]
fn an_almost_is_shown_and_asked_again_at_the_end_once() {
    for (second, summary) in [("pájaro", "You know 3 of 3"), ("pajaro", "You know 2 of 3")] {
        let (mut tab, mut asked) = (at_the_quiz("bird=pájaro dog=perro cat=gato"), Vec::new());
        while tab.screen() == "quiz" {
            let (prompt, is_again) = (tab.prompt(), asked.contains(&"bird".to_owned()));
            tab.type_answer(match prompt.as_str() {
                "bird" => {
                    if is_again {
                        second
                    } else {
                        "pajaro"
                    }
                }
                "dog" => " Perro ",
                _ => "GATO",
            });
            assert_eq!(tab.region(Region::Panel).contains("Almost! It is: pájaro."), prompt == "bird" && !is_again);
            asked.push(prompt);
            tab.reload();
            tab.press("continue");
        }
        assert_eq!((asked.len(), asked[3].as_str()), (4, "bird"));
        tab.assert_shows(summary);
    }
}

#[test]
fn any_answer_that_the_deck_holds_for_the_prompt_is_right() {
    let mut tab = at_the_quiz("bank=banco bank=orilla dog=perro");
    while tab.screen() == "quiz" {
        tab.type_answer(if tab.prompt() == "bank" { "orilla" } else { "perro" });
        tab.press("next");
    }
    tab.assert_shows("You know 3 of 3");
}

#[test]
fn an_empty_answer_waits_and_giving_up_is_a_miss() {
    let mut tab = at_the_quiz("bird=pájaro child=NIÑO");
    let letters = Vec::from_iter(tab.buttons().into_iter().filter(|(action, _)| action == "letter").map(|it| it.1));
    assert_eq!(letters, ["á", "ñ"]);
    tab.type_answer("  ");
    assert!(!tab.offers("next"));
    tab.press("give-up");
    tab.send(Event::Action("check", ""));
    tab.assert_shows("The answer is:");
    assert_eq!(tab.emitted("answer").len(), 1);
}

#[test]
fn what_cannot_be_typed_is_chosen() {
    let mut bundle = lesson("square=x² dog=perro photo=caption", json!({ "ask": "typed" }));
    bundle.lesson.as_mut().unwrap().sets[2].faces[1].image = Some(0);
    let mut tab = Tab::started(bundle, "");
    tab.play_rounds();
    let mut typed = Vec::new();
    while tab.screen() == "quiz" {
        if tab.offers("check") {
            typed.push(tab.prompt());
            tab.press("give-up next");
        } else {
            tab.answer(true);
        }
    }
    assert_eq!(typed, ["dog"]);
}

#[test]
fn the_quiz_asks_in_either_direction_or_both() {
    for (direction, sides) in [("forwards", "q"), ("backwards", "a"), ("both", "aq")] {
        let mut tab = Tab::started(lesson(&words(12), json!({ "direction": direction })), "seed=1");
        let prompts = tab.play_missing(&[]);
        let shown = BTreeSet::from_iter(prompts.split(' ').map(|prompt| &prompt[..1]));
        assert_eq!((String::from_iter(shown).as_str(), prompts.split(' ').count()), (sides, 12));
    }
}
