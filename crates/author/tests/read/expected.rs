//! Folders of files with an `expected.json` that says what a right reader finds in each.

use std::fs;
use std::path::Path;

use memory_match_author::deck::Deck;
use memory_match_author::notation::plain;
use serde_json::{Value, json};

use crate::{fixture_path, try_examine};

fn check_folder(folder: &Path) {
    let expected: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(expected.as_object().unwrap().len() > 1);
    for (name, facts) in expected.as_object().unwrap() {
        let examined = try_examine(fs::read(folder.join(name)).unwrap(), &Default::default());
        let concerns = Vec::from_iter(examined.iter().flat_map(|it| &it.concerns).map(ToString::to_string));
        let reading = examined.map(|examined| examined.reading);
        let errors: Vec<String> = match &reading {
            Ok(reading) => {
                reading.problems.iter().filter(|problem| problem.fault.is_fatal()).map(ToString::to_string).collect()
            }
            Err(error) => vec![error.to_string()],
        };
        assert_eq!(!errors.is_empty(), facts["refused"] == true, "{name}: {errors:?}");

        let reading = reading.unwrap_or_default();
        let pairs: Vec<Value> =
            reading.deck.sets.iter().map(|set| set.faces.iter().map(|face| plain(&face.text)).collect()).collect();
        for (key, fact) in facts.as_object().unwrap() {
            match key.as_str() {
                "shows" | "refused" => {}
                "pairs" => assert_eq!(&json!(pairs), fact, "{name}"),
                "count" => assert_eq!(&json!(pairs.len()), fact, "{name}"),
                "at_least" => assert!(pairs.len() as u64 >= fact.as_u64().unwrap(), "{name}: {}", pairs.len()),
                "first" => assert_eq!(pairs.first(), Some(fact), "{name}"),
                "last" => assert_eq!(pairs.last(), Some(fact), "{name}"),
                "names" => assert!(errors.concat().contains(fact.as_str().unwrap()), "{name}: {errors:?}"),
                "warns_line" => assert!(reading.problems.iter().any(|problem| json!(problem.line) == *fact), "{name}"),
                "concerns" => assert_eq!(&json!(concerns), fact, "{name}"),
                "colours" => assert_eq!(&json!(back_colours(&reading.deck)), fact, "{name}"),
                unknown => panic!("{name}: no check for {unknown}"),
            }
        }
    }
}

fn back_colours(deck: &Deck) -> Vec<[u8; 3]> {
    let pictures = deck.sets.iter().map(|set| &deck.media[set.faces[1].image.as_ref().unwrap()].bytes);
    pictures.map(|bytes| image::load_from_memory(bytes).unwrap().to_rgb8()[(0, 0)].0).collect()
}

#[test]
fn what_office_programs_and_anki_save_is_read_as_they_show_it() {
    check_folder(&fixture_path("office"));
}

#[test]
fn faults_reported_in_similar_products_are_absent() {
    check_folder(&fixture_path("cases"));
}

#[test]
fn each_kind_of_file_that_people_publish_is_read_rightly() {
    check_folder(&fixture_path("hard"));
}

#[test]
#[ignore = "needs other people's files: cargo xtask ci --shared PATH"]
fn shared_decks_read_as_expected() {
    let shared =
        std::env::var_os("MEMORY_MATCH_SHARED").expect("MEMORY_MATCH_SHARED names the folder that holds decks/");
    for folder in ["cases", "hard", "public"] {
        check_folder(&Path::new(&shared).join("decks").join(folder));
    }
}
