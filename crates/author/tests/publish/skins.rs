//! A studio's backgrounds, fonts, sounds, style sheets and worlds.

use std::io::Cursor;

use memory_match_author::config::{Config, starter};
use memory_match_author::media::from_data_address;
use memory_match_author::pack::{self, Format};
use memory_match_author::read;
use serde_json::{Value, json};

use crate::config::example_reskin;
use crate::{between, config, illustrated, page};

fn photo(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::RgbImage::new(width, height).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

fn with_files(changes: Value) -> Result<Config, String> {
    let open = |name: &str| match name {
        "scene.png" => Ok(photo(3840, 2160)),
        "tall.png" | "style/tall.png" => Ok(photo(50, 70)),
        "style/good.css" => {
            Ok(br#"/* "url(gone.png)" */ p::after{content:"</style>";background:url(tall.png)}"#.into())
        }
        "remote.css" => Ok(b"p{background:url('https://example.org/a.png')}".into()),
        "import.css" => Ok(b"@IMPORT 'more.css'; p{}".into()),
        "cut.woff2" => Ok(b"wOF2\0\x01\0\0\0\0\x10\0".into()),
        _ => Err("no such file".into()),
    };
    Config::builtin().with_file(changes.to_string().as_bytes(), &open).map_err(|mistakes| mistakes.to_string())
}

fn worlds(config: &Config) -> Vec<(String, u32)> {
    pack::packed(config, None).skin.worlds.into_iter().map(|world| (world.id, world.levels)).collect()
}

fn reopened(game: &str) -> Result<Value, String> {
    let reading =
        read::file("game.html", game.as_bytes(), &read::Options::default(), &read::NoFiles, &read::InTurn(|_, _| {}));
    reading.map(|reading| reading.config.unwrap()).map_err(|error| error.to_string())
}

#[test]
fn a_background_keeps_its_shape_and_a_screens_worth_of_pixels() {
    let config = with_files(json!({ "themes": [{ "id": "dusk", "background": "scene.png" }] })).unwrap();
    let game = page(Format::Html, &config, None);
    let scene = from_data_address(between(&game, "--scene:url(\"", "\"")[0]).unwrap();
    let scene = image::load_from_memory(&scene).unwrap();
    assert_eq!((scene.width(), scene.height()), (1920, 1080));
}

#[test]
fn the_example_holds_each_file_once_after_the_start_and_reopens_whole() {
    let config = example_reskin();
    let game = page(Format::Html, &config, None);
    let (theme, start) = (&config.changes()["themes"][0], game.find("id=\"rest\"").unwrap());
    for file in [&theme["background"], &theme["music"], &theme["font"], &config.changes()["sounds"]["win"]["file"]] {
        let places = Vec::from_iter(game.match_indices(file.as_str().unwrap()).map(|(place, _)| place));
        assert!(matches!(places[..], [place] if place > start), "{places:?}");
    }
    assert!(game.contains("font-src data:") && game.contains(r#"<style data-themes="orbit nebula" media="all">"#));
    assert_eq!(page(Format::Html, &Config::new(reopened(&game).unwrap()).unwrap(), None), game);

    let damaged = game.replacen("data:image/jpeg;base64,/", "data:image/jpeg;base64,A", 1);
    assert!(reopened(&damaged).unwrap_err().contains("one of the game's pictures, sounds or fonts is broken"));
}

#[test]
fn a_lessons_recordings_are_numbered_after_its_own_media() {
    let config = example_reskin();
    let recordings = pack::packed(&config, Some(&illustrated())).skin.recordings;
    assert_eq!(recordings[0], ("flip".into(), 1));
    assert!(page(Format::Html, &config, Some(&illustrated())).contains(r#"<template id="m1" data-plays="once">"#));
}

#[test]
fn a_style_sheet_brings_its_files_along_and_cannot_end_its_element() {
    let config = with_files(json!({ "themes": [{ "id": "candy", "css": "style/good.css" }] })).unwrap();
    let game = page(Format::Html, &config, None);
    let sheet = between(&game, r#"<style data-themes="candy" media="not all">"#, "</style>")[0];
    assert!(sheet.starts_with(r#"p::after{content:"<\/style>";background:url(data:image/png;base64,"#), "{sheet}");
}

#[test]
fn each_mistake_names_its_place_and_its_cause() {
    let theme = |key: &str, value: Value| json!({ "themes": [{ "id": "dusk", key: value }] });
    let shape = |rows: Value| json!({ "levels": [{ "pairs": 2, "stars": [1, 0], "shape": rows }] });
    for (changes, mistake) in [
        (theme("font", "tall.png".into()), r#"themes[dusk].font: "tall.png" is not a font"#),
        (theme("font", "cut.woff2".into()), "is a damaged font"),
        (theme("font", "data:x\")}</style>".into()), "themes[dusk].font: expected the name of a file"),
        (theme("music", "tall.png".into()), r#"themes[dusk].music: "tall.png" is not a sound"#),
        (theme("music", json!({ "wave": "sine" })), "themes[dusk].music: `volume` is missing"),
        (theme("css", "remote.css".into()), "a game never fetches"),
        (theme("css", "import.css".into()), "has an @import"),
        (theme("css", "tall.png".into()), "is not UTF-8 text"),
        (theme("background", "gone.jpg".into()), "themes[dusk].background: no such file"),
        (json!({ "logo": "<script/>" }), "logo: "),
        (json!({ "sounds": { "win": { "file": "tall.png" } } }), "sounds.win.file: "),
        (json!({ "card": { "height": 3 } }), "card: the height must be from half to twice the width"),
        (shape(json!(["###"])), "levels[0].shape: it has 3 places, and the level has 4 cards"),
        (shape(json!(["###", "#"])), "its rows differ in length"),
        (shape(json!(["xx", "xx"])), "not `x`"),
        (
            json!({ "worlds": [{ "id": "a", "theme": "duks" }] }),
            "worlds[a].theme: unknown theme `duks`; did you mean `dusk`?",
        ),
        (json!({ "worlds": [{ "id": "a" }, { "id": "b" }] }), "worlds[a].levels: every world but the last"),
    ] {
        let found = with_files(changes).map(drop).unwrap_err();
        assert!(found.contains(mistake), "{found}");
    }
}

#[test]
fn a_back_that_would_be_cropped_gets_a_warning_with_the_cure() {
    let themes = json!([{ "id": "dusk", "back": "tall.png" }]);
    let warnings = with_files(json!({ "themes": themes })).unwrap().warnings().to_vec();
    assert!(warnings[0].to_string().ends_with(r#"set "card": { "width": 50, "height": 70 }"#), "{warnings:?}");
    let config = with_files(json!({ "themes": themes, "card": { "width": 50, "height": 70 } })).unwrap();
    assert_eq!(config.warnings(), []);
    assert!(page(Format::Html, &config, None).contains("viewBox='0 0 100 140'>%3Cimage width='100' height='140'"));
}

#[test]
fn a_sound_that_an_older_ipad_cannot_play_gets_a_warning() {
    let ogg = "data:audio/ogg;base64,T2dnUwAA";
    let config = config(json!({ "sounds": { "win": { "file": ogg } }, "themes": [{ "id": "dusk", "music": ogg }] }));
    assert_eq!(Vec::from_iter(config.warnings().iter().map(|it| &it.path)), ["sounds.win.file", "themes[dusk].music"]);
}

#[test]
fn a_reskin_of_the_first_release_keeps_its_id_and_gets_none_of_our_scenery() {
    let symbols = json!([{ "name": "a", "svg": "<g/>" }, { "name": "b", "svg": "<g/>" }]);
    let own_art = config(json!({ "art": [{ "id": "sea", "symbols": symbols }] }));
    assert_eq!(pack::bundle(&config(json!({ "title": "Harbour" })), None).id, "0827655186e5");
    assert_eq!(pack::bundle(&own_art, None).id, "5ca7b8ff3e34");
    assert_eq!(
        Vec::from_iter(pack::bundle(&own_art, None).art.into_iter().map(|art| art.id)),
        ["sea", "shapes", "friends"]
    );

    let released = serde_json::from_str(include_str!("../../../../tests/fixtures/version-1/config.json")).unwrap();
    let repainted = json!({ "themes": [{ "id": "dusk", "dark": { "table": "#012" } }] });
    for changes in
        [released, repainted, json!({ "theme": "mine", "themes": [{ "id": "mine" }], "ship": { "themes": ["mine"] } })]
    {
        let game = page(Format::Html, &config(changes), None);
        assert!(!game.contains("world-") && !game.contains("--scene:"));
    }
}

#[test]
fn the_built_in_scenery_stays_where_a_file_lists_it() {
    let mut whole: Value = serde_json::from_str(&starter("schema.json")).unwrap();
    whole["themes"][0]["dark"]["table"] = "#001122".into();
    let config = config(whole).with(json!({ "title": "Mine" })).unwrap();
    for config in [Config::new(config.changes().clone()).unwrap(), config] {
        assert_eq!(worlds(&config), worlds(&Config::builtin()));
        assert!(page(Format::Html, &config, None).contains("[data-theme=dusk]{--scene:"));
    }
}

#[test]
fn the_last_world_takes_what_is_left_and_one_with_nothing_is_named() {
    let three = |first: u32| {
        config(json!({ "worlds": [{ "id": "a", "levels": first }, { "id": "b", "levels": 1 }, { "id": "c" }] }))
    };
    assert_eq!(worlds(&three(40)), [("a".into(), 40), ("b".into(), 1), ("c".into(), 7)]);
    assert_eq!(worlds(&three(47)).len(), 2);
    assert_eq!(three(47).warnings()[0].path, "worlds[c]");
}

#[test]
fn a_lesson_carries_no_world_unless_it_has_that_theme() {
    assert!(!page(Format::Html, &Config::builtin(), Some(&illustrated())).contains("world-"));
    let themes = pack::bundle(&config(json!({ "theme": "world-reef" })), Some(&illustrated())).themes;
    assert_eq!(themes, ["world-reef", "dusk", "meadow", "candy", "contrast"]);
}
