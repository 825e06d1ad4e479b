//! What a deck must satisfy before it is played.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::deck::{Deck, Face, Set};
use crate::limits::{MAX_SETS, MIN_SETS};
use crate::media::MediaError;
use crate::problem::{Fault, Problem};

/// Every problem of a deck, with sets counted from 1 for lines.
pub fn problems(deck: &Deck) -> Vec<Problem> {
    let lines: Vec<usize> = (1..=deck.sets.len()).collect();
    let mut problems = Vec::new();
    for (set, &line) in deck.sets.iter().zip(&lines) {
        let missing = set.faces.iter().flat_map(Face::media).filter(|name| !deck.media.contains_key(*name));
        problems.extend(
            missing.map(|name| Problem::at(line, Fault::File { name: name.clone(), error: MediaError::Missing })),
        );
    }
    playable(deck, &lines, &mut problems);
    problems.dedup();
    problems.sort_by_key(|problem| problem.line.unwrap_or(usize::MAX));
    problems
}

/// Says of each set whether it can be played, and reports those that cannot.
pub(crate) fn playable(deck: &Deck, lines: &[usize], problems: &mut Vec<Problem>) -> Vec<bool> {
    let expected = deck.sets.first().map_or(2, |set| set.faces.len().clamp(2, 3));
    let mut seen = HashMap::new();
    let mut verdicts = Vec::with_capacity(deck.sets.len());
    for (set, &line) in deck.sets.iter().zip(lines) {
        let shown: Vec<_> = set.faces.iter().map(Face::appearance).collect();
        let fault = fault_of(set, expected).or_else(|| match seen.entry(shown) {
            Entry::Occupied(first) => Some(Fault::Repeated { first: *first.get() }),
            Entry::Vacant(place) => {
                place.insert(line);
                None
            }
        });
        verdicts.push(fault.is_none());
        problems.extend(fault.map(|fault| Problem::at(line, fault)));
    }
    match seen.len() {
        found @ ..MIN_SETS => problems.push(Problem { line: None, fault: Fault::TooFewPairs { found } }),
        MIN_SETS..=MAX_SETS => {}
        _ => problems.push(Problem { line: None, fault: Fault::TooManySets }),
    }
    verdicts
}

fn fault_of(set: &Set, expected: usize) -> Option<Fault> {
    if set.faces.len() != expected {
        return Some(Fault::FaceCount { found: set.faces.len(), expected });
    }
    let cells = || set.faces.iter().map(|face| if face.is_empty() { "" } else { face.label() }.to_owned()).collect();
    set.faces.iter().any(Face::is_empty).then(|| Fault::OneSide { cells: cells() })
}
