//! The guard against formulas in an exported list.

use memory_match_author::deck::{Deck, Face, Set};
use memory_match_author::export;

use crate::read;

fn exported(text: &str) -> String {
    let set = |back: &str| Set { faces: vec![Face::of_text("word"), Face::of_text(back)], note: String::new() };
    export::csv(&Deck { sets: vec![set(text), set("other")], ..Deck::default() })
}

#[test]
fn a_formula_is_guarded_wherever_a_cell_might_start() {
    for (text, cell, read_back) in [
        ("=1+1", "'=1+1", "=1+1"),
        ("a\t=1+1", "a\t\u{2060}=1+1", "a\t=1+1"),
        ("a\n@b\n-c", "a\n\u{2060}@b\n\u{2060}-c", "a\n@b\n-c"),
        ("a\t\u{2060}+b", "a\t\u{2060}\u{2060}+b", "a\t\u{2060}+b"),
        ("a\n'-ing' - c", "a\n'-ing' - c", "a\n'-ing' - c"),
        // Any list loses the space around a cell, and has one kind of line break.
        ("\t=1+1", "'\t\u{2060}=1+1", "=1+1"),
        ("\r=1+1", "'\r\u{2060}=1+1", "=1+1"),
        (" =1+1", "' =1+1", "=1+1"),
        ("a\r=1+1", "a\r\u{2060}=1+1", "a\n=1+1"),
    ] {
        let csv = exported(text);
        assert_eq!(&csv::Reader::from_reader(csv.as_bytes()).records().next().unwrap().unwrap()[1], cell);
        assert_eq!(read(&csv).deck.sets[0].faces[1].text, read_back);
    }
}
