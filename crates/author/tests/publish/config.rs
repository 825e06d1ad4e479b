//! Laying an author's changes over the built-in configuration.

use memory_match_author::config::{Colour, Config, starter};
use memory_match_author::encode::base64;
use memory_match_author::media::{data_address, prepare};
use memory_match_author::pack::Format;
use serde_json::json;

use crate::{config, page};

fn read(file: &[u8]) -> Config {
    let open = |name: &str| match name {
        "back.svg" => Ok("\u{feff}<svg viewBox='0 0 2 2'>\r\n<style>*{fill:red}</style><circle r='1'/></svg>".into()),
        _ => Err("no such file".into()),
    };
    Config::builtin().with_file(file, &open).unwrap()
}

pub fn example_reskin() -> Config {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/reskin");
    let open = |name: &str| std::fs::read(folder.join(name)).map_err(|error| error.to_string());
    Config::builtin().with_file(&open("config.json").unwrap(), &open).unwrap()
}

#[test]
fn the_built_in_files_and_the_example_reskin_need_no_warning() {
    assert_eq!(Config::builtin().warnings(), []);
    assert_eq!(example_reskin().warnings(), []);
}

#[test]
fn the_starter_file_is_the_built_in_configuration() {
    assert_eq!(read(starter("schema.json").as_bytes()).changes(), &json!({}));
}

#[test]
fn of_an_edited_starter_file_only_the_edits_are_kept() {
    let mut whole: serde_json::Value = serde_json::from_str(&starter("schema.json")).unwrap();
    whole["themes"][1]["dark"]["back"] = "#123456".into();
    whole["timings"]["miss"] = 1500.0.into();
    whole["timings"]["flip"] = whole["timings"]["flip"].as_f64().into();
    let expected =
        json!({ "timings": { "miss": 1500 }, "themes": [{ "id": "meadow", "dark": { "back": "#123456" } }] });
    assert_eq!(config(whole).changes(), &expected);
}

#[test]
fn one_colour_changes_and_nothing_else() {
    let (plain, changed) =
        (Config::builtin(), config(json!({ "themes": [{ "id": "meadow", "dark": { "back": "#1aF" } }] })));
    assert_eq!(changed.themes[1].dark.back, Colour([0x11, 0xaa, 0xff]));
    let styles = |config| crate::between(&page(Format::Html, config, None), "<style>", "</style>")[0].to_owned();
    let old = format!("--back:{}", plain.themes[1].dark.back);
    assert_eq!(styles(&changed).replace("--back:#11aaff", &old), styles(&plain));
}

#[test]
fn a_new_theme_starts_from_the_first_and_survives_further_changes() {
    let first = config(json!({ "theme": "own", "themes": [{ "id": "own", "light": { "back": "#000000" } }] }));
    let again = config(first.with(json!({ "title": "Mine" })).unwrap().changes().clone());
    let own = again.shipped_themes()[0];
    assert_eq!((own.id.as_str(), own.light.back, again.title.as_str()), ("own", Colour([0; 3]), "Mine"));
    assert_eq!(own.dark.table, Config::builtin().themes[0].dark.table);
}

#[test]
fn a_back_may_be_a_file_which_is_then_shown_as_a_picture() {
    let config = read(br#"{ "themes": [{ "id": "dusk", "back": "back.svg" }] }"#);
    let content = config.themes[0].back.content(100);
    let address = crate::between(&content, "href=\"", "\"")[0];
    let svg = String::from_utf8(memory_match_author::media::from_data_address(address).unwrap()).unwrap();
    assert!(svg.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox='0 0 2 2'>\n<style>"), "{svg}");
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = "{\r\n\t\"title\": \"Größe\"\r\n}\r\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for file in [text.into(), format!("\u{feff}{text}").into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&file).title, "Größe");
    }
}

#[test]
fn poor_contrast_is_a_warning_in_a_theme_that_ships() {
    let grey =
        json!({ "themes": [{ "id": "candy", "light": { "faceText": "#777777", "face": "#fff", "found": "#fff" } }] });
    let warnings = config(grey.clone()).warnings().to_vec();
    let expected = "themes[candy].light.faceText: its contrast with `face` is 4.4:1; it needs 4.5:1 to be easy to see";
    assert_eq!(warnings.iter().map(ToString::to_string).collect::<Vec<_>>(), [expected]);
    assert_eq!(config(grey).with(json!({ "ship": { "themes": ["dusk"] } })).unwrap().warnings(), []);
}

#[test]
fn a_picture_loses_its_metadata_whichever_way_it_comes() {
    let photo = include_bytes!("../fixtures/small.jpg");
    let forms = |address: &str, note: &str| {
        let content = format!(r#"<image href="{address}"/>{note}"#);
        let document = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{content}</svg>"#);
        [format!("data:image/svg+xml;base64,{}", base64(document.as_bytes())), address.into(), content, document]
    };
    let changes = |drawing: &str| {
        let symbols = json!([{ "name": "a", "svg": drawing }, { "name": "b", "svg": "<g/>" }]);
        json!({ "themes": [{ "id": "dusk", "back": drawing, "table": drawing }], "art": [{ "id": "own", "symbols": symbols }] })
    };
    let tagged = forms(&format!("data:image/jpeg;base64,{}", base64(photo)), "<desc>Secret</desc>");
    let bare = forms(&data_address(&prepare(photo).unwrap()), "");
    for (tagged, bare) in tagged.iter().zip(&bare) {
        assert_eq!(config(changes(tagged)).changes(), &changes(bare));
        assert_eq!(config(changes(bare)).changes(), &changes(bare));
    }
    let named = Config::builtin().with_file(changes("a.svg").to_string().as_bytes(), &|_| Ok(tagged[3].clone().into()));
    let page = page(Format::Html, &named.unwrap(), None);
    let source: serde_json::Value = crate::between(&page, "id=\"source\">", "</script>")[0].parse().unwrap();
    assert_eq!(source["config"], changes(&bare[3]));
}
