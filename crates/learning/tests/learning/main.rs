//! One module for each subject.

mod class;
mod codes;
mod forgetting;
mod log;
mod schedule;
mod spelling;

use memory_match_deck::{Face, PairId, Roster, Set};

/// `sets` reads `a=x b=y`.
fn roster(sets: &str) -> Roster {
    let set = |set: &str| Set::<u32> { faces: set.split('=').map(Face::of_text).collect(), note: String::new() };
    Roster::new(sets.split(' ').map(|text| PairId::of(&set(text), &|_| 0)).collect())
}

fn words(count: usize) -> String {
    Vec::from_iter((0..count).map(|number| format!("q{number}=a{number}"))).join(" ")
}
