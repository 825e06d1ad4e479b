//! Reading aloud, and sounds that the device cannot play.

use harness::{Card, Game, PHONE, Page, Value, json};

use super::access::examine;

pub const VOICES: &str = include_str!("../../../page/voices.js");

/// A board that is read aloud, with one card in each of these languages. Each says its own tag.
fn speaking(tags: &[&str]) -> Game {
    let page = Page::new();
    let face = |tag| json!({ "text": tag, "lang": tag });
    let sets = Vec::from_iter(tags.chunks(2).map(|tags| json!({ "faces": [face(tags[0]), face(tags[1])] })));
    page.write("deck.json", json!({ "version": 2, "sets": sets }).to_string());
    let file = page.build(&["deck.json"]);
    page.prepend_script(&file, VOICES);
    let game = Game::from_file(page, &file, "speak=1&pairs=8");
    game.begin("start");
    game
}

#[test]
fn each_card_gets_the_nearest_local_voice_of_its_own_language() {
    let expected = json!({
        "fi": "fi-FI", "no": "nb-NO", "pt-PT": "pt_pt", "pt": "pt-BR", "zh": "cmn-CN", "zh-TW": "zh-TW", "he": "iw-IL",
        "es": "es-MX", "en-AU": "eng-US-f000", "tl": "fil-PH",
    });
    let game = speaking(&Vec::from_iter(expected.as_object().unwrap().keys().map(String::as_str)));
    game.run("voices.load('@es-ES fil-PH fi-FI nb-NO pt-BR pt_pt zh-HK zh-TW cmn-CN iw-IL es-MX eng-US-f000')");
    game.turn(&Vec::from_iter(0..10));
    assert_eq!(game.eval::<Value>("Object.fromEntries(voices.said)"), expected);
}

#[test]
fn a_word_waits_for_the_voices_and_is_never_sent_to_an_online_one() {
    let game = speaking(&["de", "de-AT", "de-CH", "de-DE"]);
    game.turn(&[0]);
    game.run("clock.pass(300); voices.load('@de-DE'); clock.pass(300)");
    assert_eq!(game.eval::<Value>("voices.said"), json!([]));
    game.run("voices.load('@de-DE de-DE'); clock.pass(100)");
    assert_eq!(game.eval::<Value>("voices.said"), json!([[game.cards()[0].face, "de-DE"]]));
    assert_eq!(game.text("#notice"), "");
}

#[test]
fn with_no_local_voice_it_says_so() {
    let game = speaking(&["fi", "fi-FI", "sv", "sv-FI"]);
    game.run("voices.load('en-US @fi-FI fil-PH @sv-SE')");
    game.turn(&[0]);
    game.pass(2_500);
    game.assert_shows("no voice for this language");
    assert_eq!(game.eval::<Value>("voices.said"), json!([]));
}

#[test]
fn a_sound_that_cannot_be_played_is_admitted_and_its_card_shows_what_it_goes_with() {
    let page = Page::new();
    for name in ["a", "b"] {
        page.write(&format!("deck/{name}.ogg"), format!("OggS\0 is all that {name} has of a sound"));
    }
    page.write("deck/list.csv", "a.ogg,perro\nb.ogg,gato\n");
    let file = page.build(&["deck"]);
    let game = Game::from_file(page, &file, "");
    game.resize(PHONE);
    game.begin("start");
    let shown = [0, 1, 2, 3].map(|card| {
        game.turn(&[card]);
        game.wait("a text", || Some(game.text(&Card::selector(card)).trim().to_owned()).filter(|text| text.len() > 3))
    });
    game.assert_shows("cannot play a sound");
    examine(&game, "unplayable-sound");
    for word in ["perro", "gato"] {
        let cards = Vec::from_iter((0..4).filter(|&card| shown[card] == word));
        assert_eq!(cards.len(), 2, "{shown:?}");
        game.pass(500);
        game.turn(&cards);
    }
    game.see_results();
}
