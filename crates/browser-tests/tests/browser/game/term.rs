//! A term's homework: units, Look first, revision and typed answers.

use harness::{Game, PHONE, Page, json, key, repository};

use super::access::examine;
use super::lesson::{lesson, play_round};
use crate::term::{ANIMALS, answer_quiz};

#[test]
fn a_unit_is_looked_at_and_played_and_its_missed_pairs_are_due_the_next_day() {
    let page = Page::new();
    let file = page.build(&[repository().join("examples/decks/term.csv").to_str().unwrap()]);
    let game = Game::from_file(page, &file, "");
    game.resize(PHONE);
    game.click("[data-unit=Animals]");
    game.go_to("lookFirst");
    assert_eq!(game.count(".sets li"), ANIMALS.len());
    examine(&game, "term-look-first");

    game.reopen("unit=Animals&pairs=6");
    game.begin("start");
    assert_eq!(play_round(&game, &ANIMALS).len(), 12);
    game.act("next");
    answer_quiz(&game, &ANIMALS, &["the spider", "the mouse"]);
    game.assert_shows("You know 4 of 6");
    game.act("menu");
    assert!(game.text("[data-unit=Animals]").contains("4/6") && !game.shows("[data-action=revise]"));

    game.prepend_script(&file, "Date = class extends Date { constructor() { super(Date.now() + 864e5) } }");
    game.reopen("");
    assert_eq!(game.attribute("[data-action=revise]", "data-value").as_deref(), Some("2"));
    examine(&game, "term-menu");
    game.begin("revise");
    let faces = play_round(&game, &ANIMALS);
    assert!(["la araña", "el ratón"].iter().all(|missed| faces.iter().any(|face| face == missed)), "{faces:?}");
    game.act("next");
    answer_quiz(&game, &ANIMALS, &[]);
    game.screenshot("term-revised");
    game.act("menu");
    assert!(game.text("[data-unit=Animals]").contains("6/6") && !game.shows("[data-action=revise]"));
}

#[test]
fn answers_are_typed_above_a_phones_keyboard_with_accent_buttons_and_an_input_method() {
    const FIELD: &str = "input[data-field=answer]";
    const ABOVE_KEYBOARD: u32 = 330;
    let pairs = [("spider", "araña"), ("year", "año")];
    let game = lesson(&pairs, r#""ask": "typed""#, "");
    game.begin("start");
    play_round(&game, &pairs);
    game.resize((PHONE.0, ABOVE_KEYBOARD));
    game.act("next");
    let wanted = || pairs.iter().find(|(front, _)| game.shows(&format!("[data-prompt={front}]"))).unwrap().1;
    let assert_in_view = || {
        game.settle();
        let parts = game.rects("[data-prompt], #panel input, #panel button, .feedback");
        assert!(parts.iter().all(|it| it.y >= 0.0 && it.y + it.height <= ABOVE_KEYBOARD.into()), "{parts:?}");
        assert_eq!(game.eval::<String>("document.activeElement.dataset.field"), "answer", "the keyboard stays open");
    };

    game.wait_for(FIELD);
    let (before, after) = wanted().split_once('ñ').unwrap();
    game.type_text(&before.to_uppercase());
    game.click("[data-action=letter][data-value=ñ]");
    game.type_text(after);
    assert_in_view();
    examine(&game, "typed-question");
    let composing = json!({ "key": "Enter", "isComposing": true, "bubbles": true });
    game.with::<()>(FIELD, &format!("element.dispatchEvent(new KeyboardEvent('keydown', {composing}))"));
    assert!(game.shows(".letters"), "the Enter that confirms a word does not answer");
    game.press(key::ENTER);
    game.wait_for(".typing.right");

    game.pass(1_000);
    game.press(key::ENTER);
    game.wait_for(".letters");
    let answer = wanted();
    game.type_text(&answer.replace('ñ', "n"));
    game.press(key::ENTER);
    game.assert_shows("Almost");
    game.assert_shows(answer);
    assert_in_view();
    examine(&game, "typed-almost");

    game.act("next");
    game.wait_for(".letters");
    assert_eq!(wanted(), answer);
    game.type_text(answer);
    game.press(key::ENTER);
    game.act("next");
    game.assert_shows("You know 2 of 2");
}
