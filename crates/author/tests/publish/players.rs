//! Which player a game carries, and what that player is handed.

use memory_match_author::pack::{self, Format, Player, Players};
use memory_match_game::bundle::Packed;
use serde_json::json;

use crate::{PLAYER, config, illustrated, page};

#[test]
fn a_game_carries_only_the_player_that_it_needs() {
    let named = |js| Player { js, ..PLAYER };
    let players = Players { full: named("full"), arcade: named("arcade"), lesson: named("lesson") };
    let chosen = |format, ship, deck| players.choose(format, &config(json!({ "ship": ship })), deck).js;
    let deck = illustrated();
    assert_eq!(chosen(Format::Html, json!({ "links": true }), Some(&deck)), "lesson");
    assert_eq!(
        [Format::Html, Format::Pwa, Format::Poki].map(|format| chosen(format, json!({}), None)),
        ["full", "full", "arcade"]
    );
    let ships =
        [json!({ "languages": ["de"] }), json!({ "languages": ["de"], "links": true }), json!({ "links": false })];
    assert_eq!(ships.map(|ship| chosen(Format::Html, ship, None)), ["arcade", "full", "arcade"]);
}

#[test]
fn the_player_reads_all_that_the_packer_writes() {
    let config = config(
        json!({ "id": "é", "options": { "pairs": 3, "mode": ["drag"], "modes": [], "miss": "lock", "questions": 999 } }),
    );
    for deck in [None, Some(illustrated())] {
        let packed = pack::packed(&config, deck.as_ref());
        assert_eq!(format!("{:?}", Packed::decode(&packed.encode())), format!("{packed:?}"));
    }
}

#[test]
fn only_a_game_that_may_need_them_carries_the_audiences_rules() {
    let css = ["a{}", "b{}", "c{}"].join(pack::AUDIENCES_MARK);
    let has_them = |changes, deck| {
        let game = pack::pack(Format::Html, &Player { css: &css, ..PLAYER }, &config(changes), deck).unwrap();
        let game = String::from_utf8(game).unwrap();
        assert_ne!(game.contains("<style>a{}b{}c{}"), game.contains("<style>a{}c{}"));
        game.contains("a{}b{}")
    };
    let deck = illustrated();
    assert!(has_them(json!({}), None) && has_them(json!({ "options": { "teams": 3 } }), Some(&deck)));
    assert!(!has_them(json!({}), Some(&deck)) && !has_them(json!({ "ship": { "links": false } }), None));
}

#[test]
fn what_the_game_can_start_without_comes_last() {
    let assert_in_order = |page: String, parts: &[&str]| {
        let places = Vec::from_iter(parts.iter().map(|part| page.find(&format!("id=\"{part}")).expect(part)));
        assert!(places.is_sorted(), "{parts:?} stand at {places:?}");
    };
    assert_in_order(
        page(Format::Html, &config(json!({})), None),
        &["s-friends", "wasm", "bundle", "s-friends-dog", "rest", "s-shapes", "s-world-sea", "languages"],
    );
    assert_in_order(
        page(Format::Html, &config(json!({})), Some(&illustrated())),
        &["m0", "rest", "languages", "source"],
    );
}
