//! Where the game is written, what it may never be written over, and what may reach the terminal.

use std::fs::{self, File};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{command, run};

const DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>"#;

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("d")).unwrap();
    for (name, text) in [
        ("d/list.csv", "dog,dog.svg\ncat,gato\n"),
        ("d/dog.svg", DRAWING),
        ("k.csv", "dog,perro\ncat,gato\n"),
        ("back.svg", DRAWING),
        ("config.json", r#"{ "themes": [{ "id": "dusk", "back": "back.svg" }] }"#),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn no_input_is_replaced() {
    let folder = folder();
    for (arguments, output) in [
        ("build k.csv", "./k.csv"),
        ("build d", "d/list.csv"),
        ("build d", "d/dog.svg"),
        ("build d/list.csv", "d/dog.svg"),
        ("build -", "k.csv"),
        ("play d", "d/list.csv"),
        ("build k.csv --config config.json", "back.svg"),
    ] {
        let (path, input) = (folder.path().join(output), File::open(folder.path().join("k.csv")).unwrap());
        let before = fs::read(&path).unwrap();
        let outcome =
            command(folder.path()).args(arguments.split(' ')).args(["-o", output]).stdin(input).output().unwrap();
        let message = String::from_utf8(outcome.stderr).unwrap();
        assert!(
            outcome.status.code() == Some(2) && message.contains("which it is made from"),
            "{arguments}: {message}"
        );
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn what_was_built_before_gives_way_but_a_game_does_not_to_its_own_paper() {
    let folder = folder();
    let status = |deck, format, output| run(folder.path(), &["build", deck, "--format", format, "-o", output]).status;
    for (format, output) in [("html", "d/game.html"), ("scorm12", "d/course.zip"), ("print", "d/cards.html")] {
        assert_eq!([(); 2].map(|()| status("d", format, output)), [Some(0); 2], "{format}");
    }
    assert_eq!(["html", "print"].map(|format| status("d/game.html", format, "d/game.html")), [Some(0), Some(2)]);
}

#[test]
fn a_dash_is_standard_output() {
    let folder = folder();
    for call in [&["build", "k.csv"][..], &["play", "k.csv"], &["maker"]] {
        run(folder.path(), &[call, &["-o", "file.html"]].concat());
        let piped = run(folder.path(), &[call, &["-o", "-"]].concat());
        assert!(piped.stdout == fs::read_to_string(folder.path().join("file.html")).unwrap(), "{call:?}");
    }
    assert!(!folder.path().join("-").exists());
}

#[test]
fn a_game_that_was_cut_short_is_called_incomplete_until_its_deck_is_whole() {
    let folder = folder();
    let game = run(folder.path(), &["build", "d", "-o", "-"]).stdout;
    let source = game.find(r#"id="source""#).unwrap();
    let whole = source + game[source..].find("</script>").unwrap() + "</script>".len();
    for length in [100, 5_000, game.len() / 2, game.find(r#"id="m0""#).unwrap() + 30, whole - 20, whole] {
        fs::write(folder.path().join("cut.html"), &game.as_bytes()[..length]).unwrap();
        let outcome = run(folder.path(), &["build", "cut.html", "-o", "again.html"]);
        let is_refused = outcome.status == Some(1) && outcome.stderr.contains("this file is incomplete");
        assert_eq!(is_refused, length < whole, "{length}: {}", outcome.stderr);
    }
}

#[test]
fn no_code_from_a_file_reaches_the_terminal() {
    const CODES: &str = "\u{1b}[2J\u{9b}\u{7}\u{7f}\u{202e}\u{2066}";
    const SPELT: &str = r"\u001b[2J\u009b\u0007\u007f\u202e\u2066";
    let folder = folder();
    let deck =
        json!({ "title": CODES, "sets": [[CODES, { "image": format!("{CODES}\r\nerror: a.png") }], ["b", "c"]] });
    fs::write(folder.path().join("deck.json"), deck.to_string()).unwrap();
    fs::write(folder.path().join("keys.json"), json!({ CODES: 1, "titel": 2 }).to_string()).unwrap();
    for (arguments, lines) in [
        (&["check", "deck.json"][..], 1),
        (&["check", "deck.json", "--json"], 1),
        (&["build", "--config", "keys.json", "-o", "-"], 2),
        (&["build", CODES, "-o", "-"], 1),
    ] {
        let outcome = run(folder.path(), arguments);
        let is_code = |c: char| c.is_control() && c != '\n' || "\u{202e}\u{2066}".contains(c);
        assert!(!outcome.stdout.contains(is_code) && !outcome.stderr.contains(is_code), "{arguments:?}");
        assert!(outcome.stderr.contains(SPELT) && outcome.stderr.lines().count() == lines, "{}", outcome.stderr);
    }
    let printed: Value = run(folder.path(), &["check", "deck.json", "--json"]).stdout.parse().unwrap();
    assert_eq!(printed["title"], CODES);
}
