//! What teachers stored with version 1.

use memory_match_maker::jobs::Export;
use memory_match_maker::model::{Field, Msg};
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
