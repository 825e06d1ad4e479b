//! Units and presets.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::run;

fn json_of(folder: &Path, arguments: &[&str]) -> Value {
    let outcome = run(folder, arguments);
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout.parse().unwrap()
}

/// As `unit:first face`.
fn units(checked: &Value) -> String {
    let set =
        |set: &Value| format!("{}:{}", set["unit"].as_str().unwrap_or("-"), set["faces"][0]["text"].as_str().unwrap());
    Vec::from_iter(checked["sets"].as_array().unwrap().iter().map(set)).join(" ")
}

fn options(folder: &Path, arguments: &[&str]) -> Value {
    let page = run(folder, &[&["build", "-o", "-"], arguments].concat()).stdout;
    let source = page.split(r#"id="source">"#).nth(1).unwrap().split("</script>").next().unwrap();
    source.parse::<Value>().unwrap()["config"]["options"].clone()
}

#[test]
fn several_files_are_units_and_a_built_game_takes_one_more() {
    let folder = tempfile::tempdir().unwrap();
    let lists = ["dog,perro\ncat,gato\n", "cow,vaca\ndog,perro\nhen,gallina\n", "red,rojo\nblue,azul\n"];
    for (list, week) in lists.iter().zip(1..) {
        fs::write(folder.path().join(format!("Spanish week {week}.csv")), list).unwrap();
    }
    let built =
        run(folder.path(), &["build", "Spanish week 1.csv", "Spanish week 2.csv", "-o", "term.html", "--ask", "typed"]);
    assert_eq!(built.stderr, "warning: Spanish week 2.csv: left out “dog = perro”, which an earlier unit has\n");
    assert_eq!(run(folder.path(), &["build", "term.html", "Spanish week 3.csv", "-o", "term.html"]).status, Some(0));
    let checked = json_of(folder.path(), &["check", "term.html", "--json"]);
    assert_eq!(units(&checked).replace("Spanish week ", ""), "1:dog 1:cat 2:cow 2:hen 3:red 3:blue");
    assert_eq!(
        (&checked["title"], options(folder.path(), &["term.html"])),
        (&json!("Spanish"), json!({ "ask": "typed" }))
    );

    fs::write(folder.path().join("checked.json"), checked.to_string()).unwrap();
    assert_eq!(units(&json_of(folder.path(), &["check", "checked.json", "--json"])), units(&checked));
}

#[test]
fn a_fault_in_any_file_is_named_with_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "dog,perro\n").unwrap();
    fs::write(folder.path().join("b.csv"), "cow,vaca\nhen,gallina\n").unwrap();
    let outcome = run(folder.path(), &["build", "a.csv", "b.csv", "-o", "term.html"]);
    assert!(outcome.status == Some(1) && outcome.stderr.starts_with("error: a.csv: "), "{}", outcome.stderr);
}

#[test]
fn a_column_names_the_units_wherever_it_stands_and_an_empty_cell_is_the_one_above() {
    let folder = tempfile::tempdir().unwrap();
    let lists = [
        ("Week,English,Spanish\n1,dog,perro\n,cat,gato\n2,cow,vaca\n", "1:dog 1:cat 2:cow"),
        ("English,Spanish,UNIT\ndog,perro,Pets\ncow,vaca,Farm\ncat,gato,Pets\n", "Pets:dog Farm:cow Pets:cat"),
        (
            "Word;Chapter;Lesson no.;Meaning\ndog;1;1;perro\ncat;2;1;gato\ncow;2;2;vaca\n",
            "1 · 1:dog 2 · 1:cat 2 · 2:cow",
        ),
        (
            "Unit,English,Spanish\nPets,dog,perro\nPETS.,cat,gato\nＰｅｔｓ,fish,pez\nPets+,cow,vaca\n",
            "Pets:dog Pets:cat Pets:fish Pets+:cow",
        ),
        ("Lektion,Deutsch,Englisch\nA,Hund,dog\nB,Katze,cat\n", "A:Hund B:Katze"),
        ("Quantity,Unit\nforce,newton\npower,watt\n", "-:force -:power"),
    ];
    for (list, expected) in lists {
        fs::write(folder.path().join("list.csv"), list).unwrap();
        let checked = json_of(folder.path(), &["check", "list.csv", "--json"]);
        assert!(units(&checked).ends_with(expected), "{list}: {}", units(&checked));
    }
}

#[test]
fn sheets_are_units_on_request() {
    let book = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/browser-tests/tests/browser/maker/weeks.xlsx");
    let check = |flags: &[&str]| {
        units(&json_of(Path::new("."), &[&["check", book.to_str().unwrap(), "--json"], flags].concat()))
    };
    assert_eq!(
        (check(&[]), check(&["--all-sheets"])),
        ("-:sun -:moon".into(), "Week 1:sun Week 1:moon Week 2:rain Week 2:snow".into())
    );
}

#[test]
fn a_preset_takes_the_place_of_another_and_flags_override_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words.csv"), "dog,perro\ncat,gato\n").unwrap();
    run(folder.path(), &["build", "words.csv", "--for", "gentle", "--ask", "typed", "-o", "gentle.html"]);
    let test = json!({ "ask": "typed", "firstTry": true, "lookFirst": false, "revise": false, "locked": true });
    assert_eq!(options(folder.path(), &["gentle.html", "--for", "test"]), test);
    assert_eq!(options(folder.path(), &["gentle.html", "--for", "homework"]), json!({ "ask": "typed" }));
    let young = options(folder.path(), &["words.csv", "--pairs", "6", "--for", "young", "--quiz", "--no-read-aloud"]);
    assert_eq!(
        [&young["pairs"], &young["quiz"], &young["readAloud"], &young["wordless"]],
        [&json!(6), &Value::Null, &Value::Null, &json!(true)]
    );
    for preset in ["homework", "test", "projector", "young", "gentle"] {
        assert_eq!(run(folder.path(), &["build", "--for", preset, "-o", "symbols.html"]).stderr, "", "{preset}");
    }
}
