//! What we write and read again: the deck's JSON, the CSV export and built games.

use memory_match_author::config::Config;
use memory_match_author::deck::Deck;
use memory_match_author::pack::{Format, Player, pack};
use memory_match_author::read::{Error, InTurn, Options};
use memory_match_author::{deck_json, export, validate};
use serde_json::json;

use crate::{PETS, assert_lists, files, fixture, png, problems, read, refusal, sets};

const PLAYER: Player = Player { wasm_gz: b"wasm", js: "boot()", css: "", notices: "" };

fn version_1() -> Deck {
    let reading = read(fixture("deck-v1.json"));
    assert_eq!(reading.problems, []);
    reading.deck
}

#[test]
fn a_version_1_deck_opens() {
    let deck = version_1();
    assert_eq!((deck.title.as_str(), deck.instructions.as_str()), ("Sky </script><!--", "Find the pairs."));
    assert_eq!(deck.credits, ["Made for these tests"]);
    assert_eq!(sets(&read(fixture("deck-v1.json"))), ["sun | el sol", "[dot] | la luna [hum]", "=1+1 | 'two'\n\"2\""]);
    assert_eq!((deck.sets[1].faces[0].alt.as_str(), deck.sets[1].note.as_str()), ("A dot", "It shines at night."));
    assert_eq!((deck.media["dot"].mime.as_str(), deck.media["dot"].credit.as_str()), ("image/svg+xml", "CC0"));
    assert_eq!((deck.media["hum"].mime.as_str(), deck.sets[1].faces[1].lang.as_str()), ("audio/wav", "es"));
    assert_eq!(read(deck_json::write(&deck)).deck, deck);
}

#[test]
fn a_built_game_opens_with_nothing_lost() {
    let mut deck = version_1();
    let photo = memory_match_author::media::prepare(&fixture("sideways.jpg")).unwrap();
    deck.sets[0].faces[0].image = Some(deck.add_medium("sun.jpg", photo));
    let config = Config::new(json!({ "theme": "candy", "options": { "pairs": 3 } })).unwrap();
    for format in Format::ALL.into_iter().filter(|format| format.key() != "print") {
        let reading = read(pack(format, &PLAYER, &config, Some(&deck)).unwrap());
        assert_eq!(reading.deck, deck, "{}", format.key());
        assert_eq!(reading.config.as_ref(), Some(config.changes()));
    }

    let game = pack(Format::Html, &PLAYER, &config, Some(&deck)).unwrap();
    let source = memchr::memmem::find(&game, br#"id="source">"#).unwrap();
    assert!(matches!(refusal(&game[..source + 40]), Error::Damaged { .. }));
    let photos = files(&[("a.png", &png(1)), ("b.png", &png(2)), ("lesson.html", &game)]);
    let reading = memory_match_author::read::folder("", &Options::default(), &photos, &InTurn(|_, _| {})).unwrap();
    assert_eq!(sets(&reading), ["[a.png] | [a.png]", "[b.png] | [b.png]"], "a game among its photos is not their deck");
}

#[test]
fn the_csv_export_holds_no_formula_and_reads_back() {
    let mut deck = version_1();
    let media = deck
        .media
        .iter()
        .map(|(name, medium)| (name.clone(), medium.bytes.clone()))
        .collect::<std::collections::BTreeMap<_, _>>();
    let csv = export::csv(&deck);
    assert!(csv.contains("\"'=1+1\""));
    let reading =
        memory_match_author::read::file("", csv.as_bytes(), &Options::default(), &media, &InTurn(|_, _| {})).unwrap();
    deck.sets[2].faces[1].lang = "es".into();
    assert_eq!(reading.deck.sets, deck.sets);
}

#[test]
fn plainer_json_reads_too() {
    let lists = [
        r#"{"sets": [["dog", "perro"], {"faces": ["cat", {"text": "gato", "lang": null}]}, ["bird", "pájaro"]]}"#,
        r#"[["dog", "perro"], ["cat", "gato"], ["bird", "pájaro"]]"#,
        r#"[{"id": 5, "a": "dog", "b": "perro"}, {"b": "gato", "a": "cat"}, {"id": 9, "a": "bird", "b": "pájaro"}]"#,
        "\u{feff}```json\n// Pets\n{\"dog\": \"perro\", \"cat\": \"gato\", \"bird\": \"pájaro\"}\n```",
    ];
    assert_lists(&lists.map(|list| (list, &PETS[..])));
}

#[test]
fn mistakes_in_json_are_placed() {
    let message = |json: &str| refusal(json).to_string();
    assert!(message("{\"sets\": [\n[\"a\", \"b\"],\n]}").starts_with("line 3:"));
    assert!(message(r#"{"sets": [["a", "b"], [{"txt": "c"}, "d"]]}"#).contains("set 2: \"txt\": unknown field"));
    assert!(message(r#"{"title": 5, "sets": []}"#).contains("\"title\": invalid type"));
    assert_eq!(refusal(r#"{"version": 3, "cards": []}"#), Error::Newer { version: 3 });
    assert_eq!(
        problems(&read(r#"{"sets": [["a", "b"], ["c", "d", "e"], ["f", {"image": "x"}]]}"#)),
        ["2 faceCount", "3 file"]
    );
}

#[test]
fn an_edited_deck_is_checked_row_by_row() {
    let mut deck = version_1();
    assert_eq!(validate::problems(&deck), []);
    deck.sets.push(deck.sets[0].clone());
    deck.sets[2].faces[1].text = " ".into();
    deck.media.remove("hum");
    let messages: Vec<String> = validate::problems(&deck).iter().map(ToString::to_string).collect();
    assert!(messages[0].starts_with("line 2: “hum” is missing"));
    assert_eq!(
        messages[1..],
        ["line 3: skipped “=1+1”, which has only one side; fill in the other", "line 4: skipped a repeat of line 1"]
    );
}
