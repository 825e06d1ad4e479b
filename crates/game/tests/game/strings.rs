//! Every key is used, and present in each language.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::tab::classic;

const LANGUAGES: [&str; 12] = ["en", "es", "fr", "de", "pt", "it", "ru", "tr", "ja", "zh", "hi", "ar"];

pub fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn strings(tag: &str) -> Map<String, Value> {
    let text = fs::read_to_string(crates().join(format!("author/builtin/strings/{tag}.json"))).unwrap();
    serde_json::from_str::<Value>(&text).unwrap()["strings"].as_object().unwrap().clone()
}

pub fn text_under(path: &Path) -> String {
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

/// What stands before a text that is no key, though it may be spelt as one: a class, or a field of a record or an event.
const BEFORE_OTHER_WORDS: &str = "class= button( button_saying( open_button( open_toggle( front( set_list( field( add( \
    fields.set( fields.get( fields.text( fields.number( json( round(";

/// The words that `source` has in quotation marks, or in a template's brackets, in places where a key can stand.
fn possible_keys(source: &str) -> BTreeSet<&str> {
    let is_word =
        |text: &str| !text.is_empty() && text.chars().all(|it| it.is_ascii_alphanumeric() || ".-".contains(it));
    let mut keys = BTreeSet::new();
    for line in source.lines().filter(|line| !line.trim().starts_with("//") && !line.contains("let class =")) {
        for (at, opening) in line.match_indices(['"', '[']) {
            let (before, rest) = (&line[..at], &line[at + 1..]);
            let is_other = match opening {
                "[" => !before.contains(['"', '<']),
                _ => before.ends_with(", &") || BEFORE_OTHER_WORDS.split_whitespace().any(|it| before.ends_with(it)),
            };
            let word = rest.split_once(if opening == "[" { ']' } else { '"' }).map(|(word, _)| word);
            keys.extend(word.filter(|word| is_word(word) && !is_other));
        }
    }
    keys
}

#[test]
fn a_class_an_index_or_a_comment_is_no_use_of_a_key() {
    let source = r##"put!(page, r#"<p class="a">[b]</p>"#); page.button("c", &Action::Go, "", "d");
        let class = if list[e] { "f" } else { "" };
        list[g].push(only_if(is_on, &"h"));
        // "i""##;
    assert_eq!(possible_keys(source), BTreeSet::from(["b", "d"]));
}

#[test]
fn every_key_is_used() {
    let places = [
        "game/src",
        "author/src/pack",
        "server/src",
        "author/src/notation/colour.rs",
        "author/builtin/art.json",
        "author/builtin/themes.json",
        "author/builtin/world-art.json",
        "author/builtin/world-themes.json",
        "author/builtin/worlds.json",
    ];
    // Their names are those of buttons' actions, events, options and records, or of keys that are only being listed.
    let other_vocabularies = [
        "game/src/input/action.rs",
        "game/src/context/host_event.rs",
        "game/src/options/mod.rs",
        "game/src/version_1.rs",
        "author/src/pack/bundle.rs",
        "author/src/pack/wording.rs",
    ];
    let read = |place: &&str| text_under(&crates().join(place));
    let source = other_vocabularies
        .iter()
        .fold(String::from_iter(places.iter().map(read)), |all, other| all.replace(&read(other), ""));
    let names = possible_keys(&source);
    // Keys such as `theme.dusk` are put together from a kind and a name.
    let composed = |key: &str| {
        let has_kind = |kind: &str| names.contains(kind) || names.contains(format!("{kind}.").as_str());
        key.split_once('.').is_some_and(|(kind, name)| has_kind(kind) && names.contains(name))
    };
    let english = strings("en");
    let unused: Vec<_> = english.keys().filter(|key| !names.contains(key.as_str()) && !composed(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// The compiler holds each use of a phrase to its number of values. This holds that number to the string.
#[test]
fn every_string_with_values_is_a_phrase_of_that_many_and_is_used_in_no_other_way() {
    let (english, source) = (strings("en"), text_under(&crates().join("game/src")));
    let declared = source.split(": Phrase<").skip(1).filter_map(|rest| {
        let (count, rest) = rest.split_once("> = Phrase(\"")?;
        Some((rest.split('"').next()?, count.parse().ok()?))
    });
    let counted = english.iter().map(|(key, phrase)| (key.as_str(), placeholders(phrase).len()));
    assert_eq!(BTreeSet::from_iter(declared), counted.filter(|(_, count)| *count > 0).collect());

    let between = |text: &str, open: &str, close: char| {
        Vec::from_iter(text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0.to_owned())))
    };
    let lines = source.split("put!(").skip(1).map(|call| call[call.find('"').unwrap()..].lines().next().unwrap());
    let templates = lines.filter_map(|line| line.split("\"#").next()?.split("\", ").next());
    let in_templates = templates.flat_map(|template| between(template, "[", ']')).filter(|key| !key.starts_with('&'));
    let by_name = ["Key(\"", "words.get(\""].into_iter().flat_map(|call| between(&source, call, '"'));
    let plain = Vec::from_iter(in_templates.chain(by_name));
    assert!(plain.len() > 30, "{plain:?}");
    for key in plain {
        assert_eq!(english.get(&key).map(|phrase| placeholders(phrase).len()), Some(0), "{key}");
    }
}

/// A bundle whose every string is `§`: a word that still shows did not come from the language's file.
pub fn bundle_without_words(mut bundle: memory_match_game::bundle::Bundle) -> memory_match_game::bundle::Bundle {
    bundle.languages.truncate(1);
    bundle.languages[0].strings = vec!["§"; bundle.keys.lines().count()].join("\n");
    bundle
}
