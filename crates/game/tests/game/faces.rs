//! Formulas, readings, emoji and colours, and faces that mean the same. They come in a link, which carries them all.

use std::rc::Rc;

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Face, Set};
use memory_match_author::{notation, pack};
use memory_match_game::{Launch, Region, link};

use crate::tab::*;

fn linked(pairs: &[[&str; 2]], fragment: &str) -> Tab {
    let set = |faces: &[&str; 2]| Set { faces: faces.map(Face::of_text).into(), note: String::new() };
    let (config, deck) = (Config::builtin(), Deck { sets: pairs.iter().map(set).collect(), ..Deck::default() });
    let lesson = (&pack::lesson(&config, &deck), &notation::details(&deck));
    let edition = link::Edition { details: lesson.1.clone(), ..Default::default() };
    let linked_deck = Some(link::encode_edition("", (lesson.0, &edition), &config.options, ""));
    let mut tab =
        Tab::on(Rc::default(), classic(), Launch { linked_deck, fragment: fragment.into(), ..Launch::default() });
    tab.press("start");
    tab
}

#[test]
fn a_card_has_its_kind_and_its_plain_text_only_while_it_is_up() {
    let pairs = [[r"\(\frac{3}{10}\)", "学校[がっこう]"], ["🐶", "#e11d48"], ["$3", "<b>"]];
    let tab = linked(&pairs, "mode=drag&lang=es");
    let mut cards =
        Vec::from_iter(tab.cards("data-face").into_iter().zip(tab.cards("data-kind")).map(|it| it.0 + " " + &it.1));
    cards.sort();
    assert_eq!(cards, ["#e11d48 colour", "$3 ", "3/10 formula", "<b> ", "学校 reading", "🐶 emoji"]);
    let names = tab.cards("aria-label").concat();
    assert!(["3/10", "学校 (がっこう)", "rojo"].iter().all(|name| names.contains(name)), "{names}");
    assert_eq!(linked(&pairs, "").cards("data-kind").concat(), "");
}

/// Each is played by matching whatever is right, in a different way for each seed.
#[test]
fn faces_that_are_equal_never_make_a_right_answer_wrong() {
    let pairs = [
        ["1/2", "0.5"],
        ["2/4", "50%"],
        ["3/4", "0.75"],
        ["6/8", "75%"],
        ["Dog", "perro"],
        ["hound", "Perro"],
        ["cat", "gato"],
    ];
    let meaning = |face: &str| pairs.iter().position(|pair| pair.contains(&face)).unwrap() / 2;
    for seed in 0..40 {
        let mut tab = linked(&pairs, &format!("seed={seed}&mode=drag"));
        while tab.screen() == "playing" {
            let faces = tab.cards("data-face");
            let mut open = memory_match_engine::Random::new(seed).order(faces.len());
            while let Some(first) = open.pop() {
                let fits = |&other: &usize| meaning(&faces[first]) == meaning(&faces[other]);
                let second = open.remove(open.iter().position(fits).unwrap());
                tab.flip(&[first, second]);
                assert_eq!(&tab.states()[first..=first], "m", "refused on {faces:?}");
            }
            tab.wait(800);
            tab.press("next");
        }
        for _ in pairs {
            let panel = tab.region(Region::Panel);
            let (prompt, answers) = (quoted(&panel, "data-prompt=\"").remove(0), quoted(&panel, "data-answer=\""));
            assert_eq!(
                answers.iter().filter(|answer| meaning(answer) == meaning(&prompt)).count(),
                1,
                "{prompt}: {answers:?}"
            );
            tab.press("answer:0 next");
        }
    }
}
