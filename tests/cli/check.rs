//! `check`, and reading decks from disk.

use std::fs::{self, File};
use std::path::Path;

use memory_match_author::examples::EXAMPLES;
use memory_match_author::read::{self, InTurn, NoFiles, Options};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{command, run};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn drawing(id: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" id="{id}"/>"#)
}

#[test]
fn shows_the_pairs_and_each_guess() {
    let folder = folder_with(&[(
        "pets.csv",
        "Pets\nJapanese;English;Hint\n犬;dog;barks\nねこ;;purrs\n鳥;\"bird\nfowl\";sings\n",
    )]);
    let outcome = run(folder.path(), &["check", "pets.csv"]);
    let expected = "\
Line  Front (ja)  Back (en)
   3  犬          dog
   5  鳥          bird↵fowl

Pairs      2
Title      Pets (line 1)
Read as    text
Encoding   UTF-8                  --encoding
Separator  semicolon              --separator
Header     line 2                 --header
Columns    1 Japanese, 2 English  --columns
Left out   3 Hint
";
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(0), expected));
    assert_eq!(
        outcome.stderr,
        "warning: pets.csv: line 4: skipped “ねこ”, which has only one side; fill in the other\n"
    );
}

#[test]
fn reads_standard_input_with_named_separators() {
    let folder = folder_with(&[("in", "dog--perro\n\ncat--gato\n\nbird")]);
    let arguments = ["check", "-", "--json", "--separator", "--", "--row-separator", "\\n\\n", "--languages", ",es"];
    let output =
        command(folder.path()).args(arguments).stdin(File::open(folder.path().join("in")).unwrap()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["sets"][1], json!({ "faces": [{ "text": "cat" }, { "text": "gato", "lang": "es" }] }));
    assert_eq!((&report["warnings"][0]["line"], output.status.code()), (&json!(5), Some(0)));
}

#[test]
fn errors_name_the_file_and_the_fix() {
    let folder = folder_with(&[("one.csv", "dog,perro"), ("list.pdf", "%PDF-1.5"), ("gone.csv", "a,a.png\nb,b")]);
    for (arguments, status, message) in [
        (&["one.csv"][..], 1, "error: one.csv: too few pairs: found 1, and a game needs at least 2"),
        (&["list.pdf"], 1, "error: list.pdf: this is a PDF"),
        (&["gone.csv"], 1, "error: gone.csv: line 1: “a.png” is missing; put the file beside the list"),
        (&["absent.csv"], 1, "error: cannot read absent.csv"),
        (&["gone.csv", "--columns", "1,2,1,2"], 2, "error: --columns takes at most three"),
    ] {
        let outcome = run(folder.path(), &[&["check"], arguments].concat());
        assert_eq!(outcome.status, Some(status));
        assert!(outcome.stderr.starts_with(message), "{}", outcome.stderr);
    }
}

#[test]
fn nothing_outside_the_folder_is_read_unless_allowed() {
    let folder = folder_with(&[("private.svg", &drawing("a")), ("deck/img/own.svg", &drawing("b"))]);
    let private = folder.path().join("private.svg");
    let mut ways = vec!["../private.svg".to_owned(), "img/../../private.svg".into(), private.display().to_string()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&private, folder.path().join("deck/link.svg")).unwrap();
        ways.push("link.svg".into());
    }
    for way in ways.drain(..) {
        fs::write(folder.path().join("deck/list.csv"), format!("own,img/own.svg\nprivate,{way}")).unwrap();
        let refused = run(folder.path(), &["check", "deck/list.csv"]);
        assert_eq!(refused.status, Some(1));
        assert!(refused.stderr.contains("line 2") && refused.stderr.contains("--allow-outside"), "{}", refused.stderr);
        assert_eq!(run(folder.path(), &["check", "deck/list.csv", "--allow-outside"]).status, Some(0), "{way}");
    }
}

#[test]
fn a_folder_keeps_its_order_on_any_number_of_threads() {
    let folder = tempdir().unwrap();
    (1..=40).for_each(|number| {
        fs::write(folder.path().join(format!("{number}.svg")), drawing(&number.to_string())).unwrap()
    });
    let report: Value = serde_json::from_str(&run(folder.path(), &["check", ".", "--names", "--json"]).stdout).unwrap();
    let names: Vec<&Value> = report["sets"].as_array().unwrap().iter().map(|set| &set["faces"][1]["text"]).collect();
    assert_eq!(json!(names), (1..=40).map(|number| number.to_string()).collect::<Value>());
}

#[test]
fn the_makers_examples_are_those_of_the_examples_folder() {
    for (example, name) in EXAMPLES.iter().zip(["vocabulary.csv", "capitals.txt", "sums.txt", "pictures"]) {
        let folder = Path::new(PROJECT).join("examples/decks");
        let outcome = run(&folder, &["check", name, "--json"]);
        assert_eq!(outcome.stderr, "");
        let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
        let deck =
            read::file("", example.json.as_bytes(), &Options::default(), &NoFiles, &InTurn(|_, _| {})).unwrap().deck;
        assert_eq!((&report["title"], &report["sets"]), (&json!(deck.title), &json!(deck.sets)));
        deck.media
            .iter()
            .for_each(|(file, medium)| assert!(medium.bytes == fs::read(folder.join(name).join(file)).unwrap()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bombs_are_refused_by_name_under_a_cap_on_memory() {
    for (bomb, limit) in [
        ("endless.apkg", "unpacks to more than the limit"),
        ("huge-picture.zip", "100 megapixels"),
        ("thin-picture.zip", "65535 pixels on a side"),
        ("million-shapes.zip", "250000 shapes"),
        ("billion-cells.ods", "2000000 cells"),
        ("deep.json", "nested deeper"),
    ] {
        let output = std::process::Command::new("sh")
            .args(["-c", r#"ulimit -v 400000 && exec "$0" check "$1""#, env!("CARGO_BIN_EXE_memory-match"), bomb])
            .current_dir(Path::new(PROJECT).join("tests/fixtures/bombs"))
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.starts_with(&format!("error: {bomb}: ")) && message.contains(limit), "{message}");
    }
}

#[test]
fn json_gives_each_face_as_it_reads_and_as_it_was_written_and_reads_back() {
    let folder = folder_with(&[("sums.tsv", "\\(x^2\\)\t学校[がっこう]\n$3\tthree\n")]);
    let first = run(folder.path(), &["check", "sums.tsv", "--json"]).stdout;
    let sets = |json: &str| json.parse::<Value>().unwrap()["sets"].clone();
    let marked = json!([{ "text": "x²", "written": "\\(x^2\\)" }, { "text": "学校", "written": "学校[がっこう]" }]);
    assert_eq!(sets(&first), json!([{ "faces": marked }, { "faces": [{ "text": "$3" }, { "text": "three" }] }]));
    fs::write(folder.path().join("again.json"), &first).unwrap();
    assert_eq!(sets(&run(folder.path(), &["check", "again.json", "--json"]).stdout), sets(&first));
}

#[test]
fn a_close_choice_is_a_warning_with_the_flags_for_each_way() {
    let folder = folder_with(&[("pets.csv", "dog,perro,chien\ncat,gato,chat\ncow,vaca,vache\n")]);
    let outcome = run(folder.path(), &["check", "pets.csv"]);
    let expected = "warning: pets.csv: it is not clear how to read this: took “dog” = “perro”, “cat” = “gato” (--columns 1,2); \
                    it may also be “dog” = “chien”, “cat” = “chat” (--columns 1,3)\n";
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), expected));
    assert_eq!(run(folder.path(), &["check", "pets.csv", "--columns", "1,3"]).stderr, "");
}

#[test]
fn a_face_of_thousands_of_characters_stops_a_build() {
    let folder = folder_with(&[("long.tsv", &format!("a\tb\nc\t{}\nd\te\n", "word ".repeat(2_000)))]);
    let outcome = run(folder.path(), &["build", "long.tsv", "-o", "game.html"]);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.starts_with("error: long.tsv: line 2: “word word"), "{}", outcome.stderr);
}
