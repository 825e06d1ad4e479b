//! What teachers stored with each version.

use std::path::{Path, PathBuf};

use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Dialog, Field, Msg};
use serde_json::Value;

use crate::stand_in::Maker;

#[test]
fn a_draft_with_a_picture_opens_whole() {
    let storage = include_str!("../../../../tests/fixtures/version-1/draft.json");
    let mut maker = Maker::restored(&serde_json::from_str(storage).unwrap());
    assert_eq!(maker.rows(), "dog=perro cat=gato bird=pájaro fish=pez unfinished=");
    let choices = [Field::Theme, Field::Choice("/options/passMark")].map(|field| field.value(maker.model.draft()));
    assert_eq!(
        (choices, maker.model.address()),
        (["meadow", "90"].map(String::from), "school.example/memory-match.html")
    );

    // Its export of the time left out the unfinished row.
    maker.send(Msg::DeleteRow(4));
    let parse = |json: &[u8]| serde_json::from_slice::<Value>(json).unwrap();
    let deck = include_bytes!("../../../../tests/fixtures/version-1/draft-deck.json");
    assert_eq!(parse(&maker.download(Export::Json)), parse(deck));
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/version-2")
}

fn stored(name: &str) -> String {
    std::fs::read_to_string(folder().join(name)).unwrap()
}

#[test]
fn a_library_and_its_backup_open_with_units_pictures_and_results() {
    let mut from_backup = Maker::with("");
    from_backup.give(None, &[("backup.zip", &std::fs::read(folder().join("backup.zip")).unwrap())]);
    for mut maker in [Maker::restored(&serde_json::from_str(&stored("library.json")).unwrap()), from_backup] {
        maker.send(Msg::Open(Dialog::Library));
        maker.press("data-game", "Family");
        assert!(String::from_utf8(maker.picture_on(1, 0)).unwrap().starts_with("<svg"));
        maker.send(Msg::Open(Dialog::Library));
        maker.press("data-game", "Autumn");
        assert_eq!(maker.values("data-unit"), ["Animals", "Food", "School"]);
        maker.set(Field::Tab, "results");
        assert_eq!(
            [maker.values("data-pupil"), maker.values("data-missing")].concat(),
            ["Ana", "Ben", "Chloé", "Esra"]
        );
    }
}

#[test]
fn a_link_opens_with_its_units_formula_and_preset() {
    let mut maker = Maker::with("");
    maker.send(Msg::Paste(stored("share.link")));
    assert_eq!(maker.rows(), r"half=\(\frac{1}{2}\) two=2 dog=perro cat=gato");
    assert_eq!(maker.values("data-unit"), ["Sums", "Pets"]);
    assert_eq!(Field::Audience.value(maker.model.draft()), "test");
}
