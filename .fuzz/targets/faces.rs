//! A face's text, as it is and as a formula. The maker typesets it at each keystroke, so nothing may panic.

#![no_main]

use memory_match_author::deck::{Deck, Face, Set};
use memory_match_author::deck_json::upgrade;
use memory_match_author::notation::{details, plain};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let faces = [text.to_owned(), format!(r"\({text}\)"), format!(r"\ce{{{text}}}")].map(Face::of_text);
    let mut set = Set { faces: faces.into(), note: String::new() };
    details(&Deck { sets: vec![set.clone()], ..Deck::default() });
    upgrade(&mut set, 1);
    assert_eq!(plain(&set.faces[0].text), text.replace('\u{2063}', ""));
});
