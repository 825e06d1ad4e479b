//! `report`, on the codes in `examples/results`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::run;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/results")
}

fn report(deck: &Path, more: &[&str]) -> Value {
    let outcome = run(&fixtures(), &[&["report", deck.to_str().unwrap(), "--json"], more].concat());
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout.parse().unwrap()
}

fn deck() -> PathBuf {
    fixtures().join("../decks/term.csv")
}

fn pupils(report: &Value) -> String {
    let pupil =
        |it: &Value| format!("{} {}/{} ×{}", it["name"].as_str().unwrap(), it["known"], it["asked"], it["attempts"]);
    Vec::from_iter(report["pupils"].as_array().unwrap().iter().map(pupil)).join(", ")
}

#[test]
fn the_codes_in_a_forms_export_make_the_report() {
    let report = report(&deck(), &["form.csv", "form.csv", "--class", "class.txt"]);
    assert_eq!(pupils(&report), "Ana 6/6 ×2, Ben 9/12 ×1, Chloé 3/6 ×1");
    assert_eq!(
        report["pairs"][0],
        json!({ "faces": ["the bird", "el pájaro"], "missed": 3, "asked": 3, "usual": { "answer": "la araña", "count": 2 } })
    );
    assert_eq!(report["missing"], json!(["Dev", "Esra"]));
    let [warning] = &report["warnings"].as_array().unwrap()[..] else { panic!("{report}") };
    assert!(warning["message"].as_str().unwrap().contains("“Dev” is cut or changed"), "{warning}");
}

#[test]
fn the_built_game_or_a_corrected_list_serves_as_the_deck_and_a_workbook_as_the_file() {
    let (folder, expected) = (tempfile::tempdir().unwrap(), pupils(&report(&deck(), &["form.csv"])));
    let [game, corrected, book] = ["game.html", "corrected.csv", "form.xlsx"].map(|name| folder.path().join(name));
    run(folder.path(), &["build", deck().to_str().unwrap(), "-o", "game.html"]);
    fs::write(&corrected, fs::read_to_string(deck()).unwrap().replace("el pájaro", "el ave")).unwrap();
    assert_eq!([&game, &corrected].map(|deck| pupils(&report(deck, &["form.csv"]))), [expected.as_str(); 2]);

    // A spreadsheet splits a cell's text into runs wherever its look changes.
    let form = fs::read_to_string(fixtures().join("form.csv")).unwrap().replace("MMR1", "MM</t></r><r><t>R1");
    let cells = String::from_iter(form.split([',', '\n']).map(|cell| format!("<si><r><t>{cell}</t></r></si>")));
    let mut zip = zip::ZipWriter::new(fs::File::create(&book).unwrap());
    zip.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(zip, "<sst>{cells}</sst>").unwrap();
    zip.finish().unwrap();
    assert_eq!(pupils(&report(&deck(), &[book.to_str().unwrap()])), expected);
}

#[test]
fn another_lessons_codes_and_a_file_with_none_are_named() {
    let report = report(&fixtures().join("../decks/sums.txt"), &["form.csv", "class.txt"]);
    let warnings = report["warnings"].to_string();
    assert_eq!(pupils(&report), "");
    assert!(
        warnings.contains("“Ana” is from another lesson") && warnings.contains("class.txt: it holds no result code")
    );
}

#[test]
fn the_spreadsheet_holds_no_formula_and_replaces_no_input() {
    let folder = tempfile::tempdir().unwrap();
    let (csv, class) = (folder.path().join("out.csv"), folder.path().join("class.txt"));
    fs::write(&class, "Ana\n=cmd|' /C calc'!A0\n").unwrap();
    let (csv, class) = (csv.to_str().unwrap(), class.to_str().unwrap());
    report(&deck(), &["form.csv", "--class", class, "--csv", csv]);
    let text = fs::read_to_string(csv).unwrap();
    assert!(text.contains("\n\"'=cmd") && text.contains("\"Ana\",\"100\",\"6\",\"6\",\"2\""), "{text}");
    let refused = run(&fixtures(), &["report", deck().to_str().unwrap(), "form.csv", "--class", class, "--csv", class]);
    assert_eq!((refused.status, fs::read_to_string(class).unwrap().starts_with("Ana")), (Some(2), true));
}
