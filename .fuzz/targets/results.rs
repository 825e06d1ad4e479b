//! Result codes in any text, and any digits under a right checksum, as far as the class report.

#![no_main]

use memory_match_deck::{Face, PairId, Roster, Set, Units, fingerprint};
use memory_match_learning::class::{Lesson, Report, Wanted};
use memory_match_learning::hand_in::find;

fn sealed(digits: &str) -> String {
    let alphabet = Vec::from_iter(('0'..='z').filter(|digit| digit.is_ascii_alphanumeric() && *digit != 'M'));
    let sum = fingerprint(digits.as_bytes()) as usize;
    let sum = String::from_iter((0..5).map(|place| alphabet[sum / alphabet.len().pow(place) % alphabet.len()]));
    format!("MMR1{digits}{sum}MM")
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let set = |n: u32| Set::<u32> { faces: vec![Face::of_text(&n.to_string()); 2], note: String::new() };
    let roster = Roster::new((0..64).map(|n| PairId::of(&set(n), &|_| 0)).collect());
    let codes = find(text).into_iter().chain(text.lines().map(sealed)).collect();
    let lesson = Lesson { id: "", roster: &roster, units: &Units::default(), others: &[] };
    let report = Report::of(&lesson, &Wanted { codes, names: text.into(), unit: String::new() });
    assert!(report.pupils.iter().all(|pupil| pupil.score.known <= pupil.score.asked));
});
