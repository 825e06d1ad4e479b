//! The presets for a projector, a young child and someone with memory loss.

use harness::{Game, PHONE, Page};

use super::access::examine;
use super::hearing::VOICES;
use super::lesson::play_round;
use super::pairs;
use crate::term::{ANIMALS, answer_quiz};

const PROJECTOR: (u32, u32) = (1280, 720);

fn points(game: &Game) -> Vec<u32> {
    game.with(".seats b", "return shown.map((score) => Number(score.textContent))")
}

#[test]
fn teams_keep_their_points_through_the_rounds_and_the_quiz_and_play_again_as_teams() {
    let page = Page::new();
    page.write("animals.tsv", ANIMALS.map(|(front, back)| format!("{front}\t{back}\n")).concat());
    let file = page.build(&["animals.tsv", "--for", "projector", "--teams", "3", "--pairs", "3"]);
    let game = Game::from_file(page, &file, "");
    game.resize(PROJECTOR);
    game.begin("start");
    play_round(&game, &ANIMALS);
    let carried = points(&game);
    game.begin("next");
    assert_eq!((points(&game), carried.iter().sum::<u32>()), (carried, 3));
    let size: f64 = game.with(".seats b", "return parseFloat(getComputedStyle(element).fontSize)");
    assert!(size >= f64::from(PROJECTOR.1) / 15.0, "a score is {size} px high");
    examine(&game, "projector-board");
    play_round(&game, &ANIMALS);
    game.act("next");
    examine(&game, "projector-quiz");
    answer_quiz(&game, &ANIMALS, &["the cat"]);
    assert_eq!(points(&game).iter().sum::<u32>(), 11);
    examine(&game, "projector-podium");
    game.begin("restart");
    assert_eq!(points(&game), [0; 3]);
}

#[test]
fn a_young_child_hears_every_card_named_and_has_nothing_to_read() {
    let page = Page::new();
    let file = page.build(&["--for", "young"]);
    page.prepend_script(&file, VOICES);
    let game = Game::from_file(page, &file, "");
    game.run("voices.load('en-GB')");
    game.resize(PHONE);
    game.begin("start");
    assert!(game.rects("[data-card]").iter().all(|card| card.width >= 100.0) && !game.shows("[data-hud]"));
    game.turn(&pairs(4).concat());
    let (said, cards) = (game.eval::<Vec<String>>("voices.said.map(([text]) => text)"), game.cards());
    assert!(cards.iter().all(|card| said.contains(card.face.as_ref().unwrap())), "{said:?}");
    game.see_results();
    assert!(game.rects(".actions button span").iter().all(|label| label.width <= 1.0));
    examine(&game, "young-results");
}

#[test]
fn a_gentle_match_fills_the_screen_until_the_next_tap_and_the_ending_shows_the_photos() {
    let page = Page::new();
    for (seed, name) in [(1, "Rose"), (3, "Tom")] {
        page.write_photo(&format!("family/{name}.jpg"), (400, 300), seed);
    }
    page.write(
        "family/list.csv",
        "Front,Back,Note\nRose.jpg,Rose.jpg,Your sister Rose\nTom.jpg,Tom.jpg,Tom at the lake\n",
    );
    let file = page.build(&["family", "--for", "gentle"]);
    let game = Game::from_file(page, &file, "");
    game.resize(PHONE);
    assert!(!game.shows("[data-value=settings]"));
    game.begin("start");
    for (place, pair) in pairs(2).iter().enumerate() {
        game.turn(pair);
        game.pass(60_000);
        assert_eq!(game.screen(), "match");
        game.settle();
        assert!(game.rects(".match img")[0].width >= f64::from(PHONE.0) * 0.9);
        let name = game.cards()[pair[0]].face.clone().unwrap();
        assert!(game.text(".match b").contains(&name), "{name}");
        if place == 0 {
            examine(&game, "gentle-match");
        }
        game.act("fold");
    }
    game.see_results();
    assert_eq!(game.rects(".album img").len(), 2);
    assert!(!game.text("#panel").contains(|letter: char| letter.is_ascii_digit()), "{}", game.text("#panel"));
    examine(&game, "gentle-results");
}
