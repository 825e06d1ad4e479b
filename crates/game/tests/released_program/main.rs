//! A program written against commit 18e53c9. It must compile and pass, unchanged, in every later release.

use std::rc::Rc;

use memory_match_author::config::Config;
use memory_match_author::deck::Deck;
use memory_match_author::read::{self, InTurn, NoFiles};
use memory_match_author::{deck_json, export, pack};
use memory_match_engine::{CardState, Lineup, Move, Refusal, Round, Rules, par};
use memory_match_game::{App, Event, Launch, NoHost};

fn deck_in(text: &str) -> Deck {
    read::file("list", text.as_bytes(), &read::Options::default(), &NoFiles, &InTurn(|_, _| {})).unwrap().deck
}

fn main() {
    let rules = Rules::classic(8);
    let mut round = Round::deal(rules, Lineup::identical(&rules), 7).unwrap();
    assert!(round.play(Move::Flip(0)).is_ok());
    assert_eq!(round.play(Move::Flip(0)), Err(Refusal::AlreadyUp));
    assert_eq!(round.state(0), CardState::Up);
    assert!((par(2) - 8.0 / 3.0).abs() < 1e-9);

    let deck = deck_in("dog,perro\ncat,gato\nbird,pájaro\n");
    assert_eq!(deck.sets[2].faces[1].text, "pájaro");
    assert_eq!(deck_in(&deck_json::write(&deck)).sets.len(), 3);
    assert!(export::csv(&deck).contains("gato"));

    let player = pack::Player { wasm_gz: b"wasm", js: "", css: "", notices: "" };
    let page = pack::pack(pack::Format::Html, &player, &Config::builtin(), Some(&deck)).unwrap();
    assert_eq!(deck_in(&String::from_utf8(page).unwrap()).sets[0].faces[0].text, "dog");

    let mut app = App::new(pack::bundle(&Config::builtin(), Some(&deck)), Rc::new(NoHost), Launch::default(), (390, 664));
    assert_eq!(app.view().screen, "menu");
    app.handle(Event::Action("start", ""), 0);
    assert_eq!(app.view().screen, "playing");
    println!("the released program works");
}

// Nothing above this line may change.

#[test]
fn it_still_works() {
    main();
}
