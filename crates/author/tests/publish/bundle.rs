//! What the player is handed.

use std::collections::BTreeMap;

use memory_match_author::config::Config;
use memory_match_author::pack::bundle;
use memory_match_game::bundle::Bundle;
use serde_json::json;

use crate::{config, deck, illustrated};

fn strings(bundle: &Bundle, language: usize) -> BTreeMap<&str, &str> {
    let (keys, lines) = (bundle.keys.split('\n'), bundle.languages[language].strings.split('\n'));
    assert_eq!(keys.clone().count(), lines.clone().count());
    keys.zip(lines).collect()
}

#[test]
fn saves_follow_the_cards_and_nothing_else() {
    let id = |changes, deck| bundle(&config(changes), deck).id;
    let (words, mut renamed, mut repainted) = (illustrated(), illustrated(), illustrated());
    renamed.title = "Pets".into();
    repainted.media.values_mut().for_each(|medium| medium.bytes.push(0));
    let original = id(json!({}), Some(&words));
    assert_eq!(original, "ace8cbd23562", "another id would lose every player's saves");

    assert_eq!(id(json!({ "theme": "candy", "options": { "pairs": 2 } }), Some(&renamed)), original);
    assert_ne!(id(json!({}), Some(&repainted)), original);
    let (split_early, split_late) = (deck(&[("a", "bc")]), deck(&[("ab", "c")]));
    assert_ne!(id(json!({}), Some(&split_early)), id(json!({}), Some(&split_late)));
    assert_eq!(id(json!({ "theme": "candy" }), None), "classic");
    assert_ne!(id(json!({ "title": "Mine" }), None), id(json!({ "title": "Yours" }), None));
}

#[test]
fn a_lesson_has_names_and_credits_for_its_pictures_and_no_symbols_or_levels() {
    let bundle = bundle(&config(json!({ "credits": ["Our school"] })), Some(&illustrated()));
    let lesson = bundle.lesson.as_ref().unwrap();
    let fox = &lesson.sets[2].faces[0];
    assert_eq!((fox.alt.as_str(), fox.image), ("red fox", Some(0)));
    assert_eq!(lesson.credits, "Our school\nFox: CC BY 4.0");
    assert_eq!((bundle.art.len(), bundle.levels.len(), bundle.keys.contains("symbol.")), (0, 0, false));
}

#[test]
fn instructions_show_without_a_deck_too() {
    assert_eq!(strings(&bundle(&config(json!({ "instructions": "Go on" })), None), 0)["tagline"], "Go on");
}

#[test]
fn a_new_language_is_filled_from_its_base_and_then_from_english() {
    let config = config(json!({
        "language": "nl-BE",
        "ship": { "languages": ["nl", "nl-BE"] },
        "languages": {
            "nl": { "name": "Nederlands", "strings": { "title": "Twee\nregels", "theme.dusk": { "one": "a", "other": "b" } } },
            "nl-BE": { "strings": { "theme.candy": "Snoep" } },
        },
    }));
    let bundle = bundle(&config, None);
    let names: Vec<_> = bundle.languages.iter().map(|language| language.name.as_str()).collect();
    assert_eq!(names, ["nl-BE", "Nederlands"]);
    let flemish = strings(&bundle, 0);
    assert_eq!(
        [flemish["theme.candy"], flemish["title"], flemish["theme.dusk"]],
        ["Snoep", "Twee regels", "b\tone\ta"]
    );
    assert_eq!(flemish["play"], Config::builtin().text("en", "play"));
}

#[test]
fn a_reskin_with_few_symbols_keeps_the_levels_that_it_can_fill() {
    let symbols: Vec<_> = (0..6).map(|number| json!({ "name": format!("s{number}"), "svg": "<g/>" })).collect();
    let config = config(json!({ "art": [{ "id": "few", "symbols": symbols }] }));
    let bundle = bundle(&config, None);
    assert_eq!(bundle.art[0].id, "few");
    assert_eq!(bundle.levels.iter().map(|level| level.pairs).max(), Some(6));
    assert!(config.warnings()[0].message.ends_with("need more than 6 symbols, and are left out"));
}
