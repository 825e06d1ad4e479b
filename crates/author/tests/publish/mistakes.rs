//! What an author is told about a configuration that is wrong.

use memory_match_author::config::Config;
use memory_match_author::deck::Medium;
use memory_match_author::encode::base64;
use memory_match_author::pack::{Format, pack, pack_with_adapter};
use serde_json::json;

use crate::{PLAYER, config, deck};

fn refusal(file: &[u8]) -> String {
    let open =
        |name: &str| if name == "notes.txt" { Ok(b"words".to_vec()) } else { Err(format!("cannot read {name}")) };
    Config::builtin().with_file(file, &open).err().map_or("accepted".into(), |mistakes| mistakes.to_string())
}

/// A file, then the start of what is said about it.
const CASES: &str = r##"
{"titel": "x"}
titel: unknown key `titel`; did you mean `title`?
{"pairs": 6}
pairs: unknown key `pairs`; did you mean `options.pairs`?
{"options": {"pass_mark": 6}}
options.pass_mark: unknown key `pass_mark`; did you mean `passMark`?
{"themes": [{"id": "dusk", "dark": {"acent": "#fff"}}]}
themes[dusk].dark.acent: unknown key `acent`; did you mean `accent`?
{"themes": [{"id": "dusk", "dark": {"accent": "red"}}]}
themes[dusk].dark.accent: "red" is not a colour
{"themes": [{"dark": {}}]}
themes[0]: `id` is missing
{"themes": [{"id": "a]{}"}]}
themes[a]{}].id: an id starts with a letter
{"options": {"pairs": 51}}
options.pairs: expected 2 to 50, not 51
{"options": {"pairs": "6"}}
options.pairs: expected a whole number or null, not "6"
{"options": {"miss": "stai"}}
options.miss: unknown value `stai`; did you mean `stay`?
{"options": {"mode": ["relaxed", "lives"]}}
options.mode: `relaxed` and `lives` cannot be played together
{"scoring": {"points": -1}}
scoring.points: expected 0 to 65535, not -1
{"sounds": {"flip": {"notes": [[60, 0]]}}}
sounds.flip.notes[0]: expected a list of 3, not of 2
{"sounds": {"flip": {"notes": [[200, 0, 9]]}}}
sounds.flip.notes[0][0]: expected 0 to 120, not 200
{"levels": [{"pairs": 4, "modes": ["drag", "preview"], "stars": [2, 1]}]}
levels[0].modes: `drag` and `preview` cannot be played together
{"levels": [{"pairs": 4, "stars": [1, 2]}]}
levels[0].stars: three stars cannot be easier than two
{"theme": "duks"}
theme: unknown theme `duks`; did you mean `dusk`?
{"ship": {"languages": []}}
ship.languages: expected a list of at least 1, not of 0
{"languages": {"en": {"strings": {"titl": "Go"}}}}
languages.en.strings.titl: unknown key `titl`; did you mean `title`?
{"languages": {"en": {"strings": {"title": "Go {name}"}}}}
languages.en.strings.title: the game has no {name} here
{"languages": {"en": {"strings": {"title": {"one": "a"}}}}}
languages.en.strings.title: `other` is missing
{"languages": {"pt_BR": {}}}
languages.pt_BR: expected a language tag
{"art": [{"id": "new"}]}
art[new]: `symbols` is missing
{"art": [{"id": "x", "symbols": [{"name": "a", "svg": "<g/>"}, {"name": "a", "svg": "<g/>"}]}]}
art[x].symbols[a]: two symbols have this name
{"themes": [{"id": "dusk", "back": "<path d='M0 0'>"}]}
themes[dusk].back: the SVG is damaged
{"themes": [{"id": "dusk", "back": "<style>*{fill:red}</style>"}]}
themes[dusk].back: SVG content may only draw, and cannot hold <style>
{"themes": [{"id": "dusk", "back": "<image href='logo.png'/>"}]}
themes[dusk].back: SVG content may only draw, and cannot hold `href="logo.png"`
{"themes": [{"id": "dusk", "back": "lost.png"}]}
themes[dusk].back: cannot read lost.png
{"themes": [{"id": "dusk", "back": "notes.txt"}]}
themes[dusk].back: "notes.txt" is not a picture
{"embed": {"origin": "https://school.example/class"}}
embed.origin: expected an origin with no path
{"version": 2, "colours": 1}
version: this release reads version 1, not 2; update Memory Match
[]
expected keys and values in { }, not a list
{"options": {"pairs": 4}, "options": {}}
this is not valid JSON: `options` is given a second time at line 1
{"title": "x",}
this is not valid JSON: trailing comma at line 1 column 15
{ // mine
this is not valid JSON: key must be a string at line 1 column 3; JSON has no comments
{“title”: "x"}
this is not valid JSON: key must be a string at line 1 column 2; JSON takes straight double quotes
"##;

#[test]
fn a_mistake_is_named_with_its_path_and_its_fix() {
    let lines: Vec<&str> = CASES.trim().lines().collect();
    let outcomes = lines.chunks(2).map(|case| (case[0], case[1], refusal(case[0].as_bytes())));
    let wrong: Vec<_> = outcomes.filter(|(_, expected, said)| !said.starts_with(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_legacy_code_page_is_refused_rather_than_misread() {
    assert_eq!(refusal(b"{\n\"title\": \"Gr\xf6\xdfe\"}"), "line 2 is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn all_mistakes_are_reported_at_once() {
    assert_eq!(refusal(br#"{"titel": "", "timings": {"flip": true, "mis": 1}}"#).lines().count(), 3);
}

#[test]
fn rules_are_judged_against_the_cards() {
    let words = deck(&[("dog", "perro"), ("cat", "gato")]);
    let build =
        |changes, deck| pack(Format::Html, &PLAYER, &config(changes), deck).map(drop).map_err(|it| it.to_string());
    let (large, triples) = (json!({ "options": { "pairs": 19 } }), json!({ "options": { "mode": ["triple"] } }));

    assert_eq!(build(large.clone(), None), Err("options.pairs: 19 pairs need 19 symbols, and there are 18".into()));
    assert_eq!(build(large, Some(&words)), Ok(()));
    assert!(build(json!({ "levels": [{ "pairs": 19, "stars": [2, 1] }] }), None).unwrap_err().starts_with("levels[0]"));
    assert!(build(triples.clone(), Some(&words)).unwrap_err().ends_with("\"dog\" has two"));
    assert_eq!(build(triples, Some(&deck(&[("a", "a"), ("b", "b")]))), Ok(()));
}

#[test]
fn a_drawing_that_multiplies_itself_is_refused_in_every_form() {
    let uses = |id: String| format!("<use href='#{id}'/>").repeat(10);
    let content = String::from_iter((1..=6).map(|n| format!("<g id='l{n}'>{}</g>", uses(format!("l{}", n - 1)))));
    let document = format!("<svg xmlns='http://www.w3.org/2000/svg'>{content}</svg>");
    let address = format!("data:image/svg+xml;base64,{}", base64(document.as_bytes()));
    let said = |changes: serde_json::Value| {
        let open = |_: &str| Ok(document.clone().into());
        Config::builtin().with_file(changes.to_string().as_bytes(), &open).unwrap_err().to_string()
    };
    let cause = "is a drawing that nests too deeply or expands to more than the limit of 250000 shapes";
    for (back, subject) in [(&*content, "this"), (&document, "this"), (&address, "this"), ("a.svg", "\"a.svg\"")] {
        let said = said(json!({ "themes": [{ "id": "dusk", "back": back }] }));
        assert!(said.starts_with(&format!("themes[dusk].back: {subject} {cause}")), "{said}");
    }
    let symbols =
        Vec::from_iter((1..=6).map(|n| json!({ "name": format!("n{n}"), "svg": uses(format!("s-own-n{}", n - 1)) })));
    let said = said(json!({ "art": [{ "id": "own", "symbols": symbols }] }));
    assert!(said.starts_with(&format!("art: with all its symbols, this {cause}")), "{said}");
}

#[test]
fn a_game_that_could_not_be_reopened_is_not_built() {
    let (plain, mut heavy) = (Config::builtin(), deck(&[("dog", "perro"), ("cat", "gato")]));
    let mut credited = heavy.clone();
    for name in ["a", "b", "c", "d"] {
        heavy
            .media
            .insert(name.into(), Medium { mime: "audio/wav".into(), bytes: vec![0; 96_000_000], credit: "".into() });
    }
    let expected = "the game would be too large to reopen: it takes 512 MB, more than the limit of 500 MB";
    for packed in [
        pack(Format::Html, &PLAYER, &plain, Some(&heavy)),
        pack(Format::Scorm12, &PLAYER, &plain, Some(&heavy)),
        pack_with_adapter(Format::Itch, "", &PLAYER, &plain, Some(&heavy)),
    ] {
        assert!(packed.map(drop).unwrap_err().to_string().starts_with(expected));
    }
    credited.credits = vec![String::new(); 2_000_000];
    let said = pack(Format::Html, &PLAYER, &plain, Some(&credited)).map(drop).unwrap_err().to_string();
    assert!(said.ends_with("more than the limit of 500000 values"), "{said}");
}
