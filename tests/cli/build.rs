//! `build`, `play` and `init`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Outcome, run};

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words.csv"), "dog,perro\ncat,gato\nfox,zorro\n").unwrap();
    folder
}

/// Runs `build ARGUMENTS -o game.html`.
fn build(folder: &TempDir, arguments: &[&str]) -> Outcome {
    run(folder.path(), &[&["build", "-o", "game.html"], arguments].concat())
}

#[track_caller]
fn built(folder: &TempDir, arguments: &[&str]) -> String {
    let outcome = build(folder, arguments);
    assert_eq!((outcome.status, outcome.stderr.as_str(), outcome.stdout.trim()), (Some(0), "", "game.html"));
    fs::read_to_string(folder.path().join("game.html")).unwrap()
}

/// The deck and the configuration that a game would reopen with.
fn source(page: &str) -> Value {
    serde_json::from_str(page.split_once("id=\"source\">").unwrap().1.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn with_no_command_it_writes_the_game_and_says_where() {
    let folder = folder();
    let outcome = run(folder.path(), &[]);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let path = PathBuf::from(outcome.stdout.trim());
    assert!(fs::read_to_string(&path).unwrap() == built(&folder, &[]));
    assert_ne!(run(folder.path(), &["play", "words.csv"]).stdout, outcome.stdout);
}

#[test]
fn the_built_in_game_is_made_from_the_files_that_init_writes() {
    let folder = folder();
    assert_eq!(run(folder.path(), &["init", "my/skin"]).status, Some(0));
    assert!(built(&folder, &["--config", "my/skin"]) == built(&folder, &[]));
    let read =
        |name: &str| serde_json::from_slice::<Value>(&fs::read(folder.path().join("my/skin").join(name)).unwrap());
    let schema = read(read("config.json").unwrap()["$schema"].as_str().unwrap()).unwrap();
    assert_eq!(schema["properties"]["options"]["properties"]["passMark"]["maximum"], 100);
}

#[test]
fn init_keeps_an_edited_configuration() {
    let folder = folder();
    let file = folder.path().join("config.json");
    fs::write(&file, "mine").unwrap();
    assert_eq!(run(folder.path(), &["init", "."]).status, Some(1));
    assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    assert_eq!(run(folder.path(), &["init", ".", "--force"]).status, Some(0));
}

#[test]
fn a_short_starter_is_short_and_builds_without_a_warning() {
    let folder = folder();
    assert_eq!(run(folder.path(), &["init", ".", "--short"]).status, Some(0));
    assert!(fs::read_to_string(folder.path().join("config.json")).unwrap().lines().count() < 80);
    let outcome = build(&folder, &["--config", ".", "--opens-at", "level"]);
    assert!(outcome.status == Some(0) && !outcome.stderr.contains("warning"), "{}", outcome.stderr);
}

#[test]
fn flags_lie_over_the_configuration_file() {
    let folder = folder();
    fs::write(folder.path().join("c.json"), r#"{ "title": "File", "options": { "pairs": 4, "questions": 9 } }"#)
        .unwrap();
    let flags = "words.csv --config c.json --instructions Go --pairs 2 --miss lock --mode lives,preview --modes drag \
        --side-backs --no-counters --no-quiz --read-aloud --lock --theme candy --ui-languages en --pass-mark 50 \
        --origin https://school.example --paper Letter --backs --no-key --set timings.miss=1500";
    let expected = json!({
        "title": "File", "instructions": "Go", "theme": "candy", "ship": { "languages": ["en"] },
        "options": {
            "pairs": 2, "mode": ["lives", "preview"], "modes": ["drag"], "miss": "lock", "sideBacks": true,
            "counters": false, "quiz": false, "questions": 9, "readAloud": true, "locked": true, "passMark": 50,
        },
        "embed": { "origin": "https://school.example" },
        "print": { "paper": "letter", "backs": true, "key": false },
        "timings": { "miss": 1500 },
    });
    assert_eq!(source(&built(&folder, &flags.split_whitespace().collect::<Vec<_>>()))["config"], expected);
}

#[test]
fn a_failed_build_names_the_cause_and_leaves_the_earlier_game() {
    let folder = folder();
    fs::write(folder.path().join("game.html"), "earlier").unwrap();
    fs::write(folder.path().join("bad.json"), r#"{ "options": { "pears": 4 } }"#).unwrap();
    for (arguments, status, cause) in [
        (&["--config", "bad.json"][..], 1, "bad.json: options.pears: unknown key `pears`; did you mean `pairs`?"),
        (&["--config", "lost.json"], 1, "cannot read lost.json"),
        (&["lost.csv"], 1, "cannot read lost.csv"),
        (&["--pairs", "1"], 2, "--pairs: expected 2 to 50, not 1"),
        (&["--pairs", "30"], 2, "--pairs: 30 pairs need 30 symbols"),
        (&["--mode", "lives,dragg"], 2, "--mode: unknown value `dragg`; did you mean `drag`?"),
        (&["--set", "timing.miss=5"], 2, "--set timing: unknown key `timing`; did you mean `timings`?"),
        (&["--format", "scorm"], 2, "scorm12"),
        (&["--format", "poki", "--adapter", "bad.json"], 2, "--adapter goes with html or itch"),
    ] {
        let outcome = build(&folder, arguments);
        assert_eq!((outcome.status, outcome.stderr.lines().count()), (Some(status), 1), "{}", outcome.stderr);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_eq!(fs::read_to_string(folder.path().join("game.html")).unwrap(), "earlier");
    }
}

#[test]
fn a_zip_named_as_a_page_gets_a_warning() {
    let outcome = build(&folder(), &["words.csv", "--format", "scorm12"]);
    assert_eq!(
        (outcome.status, outcome.stderr.trim()),
        (Some(0), "warning: the scorm12 format is a .zip file; name it so")
    );
}

#[test]
fn embed_prints_only_the_snippet() {
    let outcome = build(&folder(), &["words.csv", "--title", "A & B", "--embed", "games/a.html"]);
    assert!(outcome.stdout.starts_with("<iframe src=\"games/a.html\" title=\"A &amp; B\""), "{}", outcome.stdout);
    assert!(outcome.stdout.ends_with("</iframe>\n"));
}

fn fixture(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1").join(name).display().to_string()
}

#[test]
fn a_built_game_rebuilds_to_the_same_bytes() {
    let folder = folder();
    for arguments in [&["words.csv", "--lock"][..], &["--config", &fixture("config.json")]] {
        let first = built(&folder, arguments);
        assert!(built(&folder, &["game.html"]) == first, "{arguments:?}");
    }
}

/// The fixtures stand for what users already have. Never rebuild them.
#[test]
fn a_version_1_game_and_configuration_still_open() {
    let folder = folder();
    let reopened = source(&built(&folder, &[&fixture("game.html")]));
    assert_eq!(reopened["deck"]["sets"][1]["faces"][1]["text"], "gato");
    assert_eq!(reopened["config"]["options"]["passMark"], 80);
    let configured = source(&built(&folder, &["--config", &fixture("config.json")]));
    assert_eq!(configured["config"]["languages"]["nl"]["strings"]["title"], "Geheugenspel");
    assert_eq!(configured["config"]["art"][0]["symbols"][1]["name"], "square");
}

#[test]
fn a_game_too_large_to_mail_gets_a_warning() {
    let folder = folder();
    fs::write(folder.path().join("long.mp3"), [&b"\xff\xfb"[..], &vec![1; 14_000_000]].concat()).unwrap();
    fs::write(folder.path().join("long.csv"), "dog,long.mp3\ncat,gato\n").unwrap();
    let outcome = build(&folder, &["long.csv"]);
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.stderr.starts_with("warning: at 19 MB, the game is too large to mail"), "{}", outcome.stderr);
}

#[cfg(unix)]
#[test]
fn a_configurations_picture_without_end_is_refused() {
    let folder = folder();
    fs::File::create(folder.path().join("huge.png")).unwrap().set_len(100_000_001).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("pipe.png")).status().unwrap().success());
    for (name, cause) in
        [("/dev/zero", "it is a device"), ("pipe.png", "a pipe"), ("huge.png", "more than the limit of 100 MB")]
    {
        fs::write(folder.path().join("c.json"), json!({ "themes": [{ "id": "dusk", "back": name }] }).to_string())
            .unwrap();
        let Outcome { status, stderr, .. } = build(&folder, &["--config", "c.json"]);
        let start = format!("error: c.json: themes[dusk].back: cannot read {name}: ");
        assert!(status == Some(1) && stderr.starts_with(&start) && stderr.contains(cause), "{stderr}");
    }
}
