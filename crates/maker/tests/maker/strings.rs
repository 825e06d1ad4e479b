use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use memory_match_author::class;
use memory_match_author::config::Preset;
use memory_match_author::examples::EXAMPLES;
use memory_match_author::pack::Format;
use memory_match_game::options::{Kind, OPTIONS};
use memory_match_maker::choices::BUILTIN;
use memory_match_maker::strings::LANGUAGES;
use serde_json::{Map, Value};

fn phrases(json: &str) -> Map<String, Value> {
    serde_json::from_str(json).unwrap()
}

fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

fn blanks(text: &Value) -> BTreeSet<&str> {
    text.as_str().unwrap().split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0).collect()
}

/// Whether `code` has the key in quotation marks, other than as a class or an attribute's value.
fn names(code: &str, key: &str) -> bool {
    code.match_indices(&format!("\"{key}\"")).any(|(at, _)| {
        let call = code[..at].rsplit_once('(').unwrap_or_default().0;
        !["el", "span", "class", "attr", "attr_if"]
            .contains(&call.rsplit(['.', ' ', '(', '[']).next().unwrap_or_default())
    })
}

#[test]
fn a_class_or_an_attribute_is_no_use_of_a_key() {
    let code = r#"el("p", "a").class("b").attr("id", "c").children([span("d", label("e"))])"#;
    assert_eq!(["a", "b", "c", "d", "e"].map(|key| names(code, key)), [false, false, false, false, true]);
}

#[test]
fn the_keys_are_those_that_the_code_uses() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let exports = Format::ALL.map(Format::key).into_iter().chain(["csv", "json"]);
    let mut asked: BTreeSet<_> = exports.flat_map(|key| [format!("format.{key}"), format!("next.{key}")]).collect();
    asked.insert("next.plain".into());
    asked.extend(EXAMPLES.iter().map(|example| format!("example.{}", example.id)));
    asked.extend(Preset::all().flat_map(|preset| ["for", "gives"].map(|kind| format!("{kind}.{}", preset.key()))));
    asked.extend(class::HEADINGS.map(|(key, _)| key.to_owned()));
    for option in OPTIONS {
        let choices = if let Kind::Choice(names) = option.kind { names() } else { Vec::new() };
        asked.extend(choices.iter().map(|name| option.control.label_of(name)));
        asked.extend(
            [Some(option.control.label), option.control.hint, option.control.unset]
                .into_iter()
                .flatten()
                .map(str::to_owned),
        );
    }
    for call in ["strings.get(\"", "self.get(\"", ".count(\"", ".fill(\"", "_field(\"", "Refused(\""] {
        let keys = code.split(call).skip(1).filter_map(|rest| rest.split('"').next());
        asked.extend(keys.filter(|key| !key.starts_with('/')).map(str::to_owned));
    }
    let english = phrases(LANGUAGES[0].1);
    let missing: Vec<_> = asked.iter().filter(|key| !english.contains_key(*key)).collect();
    let unused: Vec<_> = english.keys().filter(|key| !asked.contains(*key) && !names(&code, key)).collect();
    assert_eq!((missing, unused), (vec![], vec![]));
}

#[test]
fn each_of_the_games_languages_has_every_string_with_its_blanks_and_plurals() {
    let tags: BTreeSet<_> = LANGUAGES.iter().map(|(tag, _)| *tag).collect();
    assert!(BUILTIN.languages.keys().all(|tag| tags.contains(tag.as_str())));
    let english = phrases(LANGUAGES[0].1);
    for (tag, json) in &LANGUAGES[1..] {
        let own = phrases(json);
        assert_eq!(Vec::from_iter(own.keys()), Vec::from_iter(english.keys()), "{tag}");
        let untranslated = own.iter().filter(|(key, phrase)| english[*key] == **phrase).count();
        assert!(untranslated < english.len() / 8, "{tag} has {untranslated} English strings");
        let categories: &[&str] = match *tag {
            "ja" | "zh" | "tr" => &["other"],
            "ru" => &["one", "few", "many", "other"],
            "ar" => &["zero", "one", "two", "few", "many", "other"],
            _ => &["one", "other"],
        };
        for (key, phrase) in &own {
            if let Some(forms) = english[key].as_object().and(phrase.as_object()) {
                assert_eq!(Vec::from_iter(forms.keys()), categories, "{tag} {key}");
                assert_eq!(blanks(&forms["other"]), BTreeSet::from(["n"]), "{tag} {key}");
            } else {
                assert_eq!(blanks(phrase), blanks(&english[key]), "{tag} {key}");
            }
        }
    }
}
