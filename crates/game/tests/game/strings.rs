//! Every key is used, and present in each language.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::tab::classic;

const LANGUAGES: [&str; 12] = ["en", "es", "fr", "de", "pt", "it", "ru", "tr", "ja", "zh", "hi", "ar"];

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn strings(tag: &str) -> Map<String, Value> {
    let text = fs::read_to_string(crates().join(format!("author/builtin/strings/{tag}.json"))).unwrap();
    serde_json::from_str::<Value>(&text).unwrap()["strings"].as_object().unwrap().clone()
}

fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn placeholders(phrase: &Value) -> BTreeSet<&str> {
    let text = phrase.as_str().or(phrase["other"].as_str()).expect("a plural needs its `other` form");
    ["{0}", "{1}"].into_iter().filter(|placeholder| text.contains(placeholder)).collect()
}

#[test]
fn every_language_has_every_key_with_the_same_placeholders() {
    let english = strings("en");
    assert_eq!(classic().languages.len(), LANGUAGES.len());
    for tag in LANGUAGES {
        let translated = strings(tag);
        assert_eq!(translated.keys().collect::<BTreeSet<_>>(), english.keys().collect(), "{tag}");
        for (key, phrase) in &english {
            assert_eq!(placeholders(&translated[key]), placeholders(phrase), "{tag} {key}");
        }
    }
}

#[test]
fn every_key_is_used() {
    let places = ["game/src", "author/src/pack/print", "author/builtin/art.json", "author/builtin/themes.json"];
    let source: String = places.iter().map(|place| text_under(&crates().join(place))).collect();
    let names = |word: &str| source.contains(&format!("\"{word}\"")) || source.contains(&format!("[{word}]"));
    // Keys such as `theme.dusk` are put together from a kind and a name.
    let composed = |key: &str| {
        key.split_once('.').is_some_and(|(kind, name)| (names(kind) || names(&format!("{kind}."))) && names(name))
    };
    let english = strings("en");
    let unused: Vec<_> = english.keys().filter(|key| !names(key) && !composed(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// A bundle whose every string is `§`: a word that still shows did not come from the language's file.
pub fn bundle_without_words(mut bundle: memory_match_game::bundle::Bundle) -> memory_match_game::bundle::Bundle {
    bundle.languages.truncate(1);
    bundle.languages[0].strings = vec!["§"; bundle.keys.lines().count()].join("\n");
    bundle
}
