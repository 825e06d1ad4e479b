//! Splits a deck into the fewest rounds, of even size, that keep clashing sets apart.

use memory_match_deck::Likeness;
use memory_match_engine::Random;

/// How many sets are placed, over all attempts at one number of rounds, before another round is added.
const EFFORT: usize = 600;

pub(super) fn split(
    likeness: &Likeness,
    sets: &[usize],
    most: usize,
    size: u8,
    random: &mut Random,
) -> Vec<Vec<usize>> {
    let mut sets = sets.to_vec();
    let mut count = sets.len().div_ceil(most);
    loop {
        let mut needed = usize::MAX;
        for _ in 0..=EFFORT / sets.len().max(20) {
            random.shuffle(&mut sets);
            let rounds = fill(likeness, &sets, count, size);
            if rounds.len() == count {
                return rounds;
            }
            needed = needed.min(rounds.len());
        }
        // Halving the gap spares a large, tangled deck from trying every count.
        count += (needed - count).div_ceil(2);
    }
}

/// Deals the sets round the table, those that overlap first. A set that fits nowhere opens another round.
fn fill(likeness: &Likeness, sets: &[usize], count: usize, size: u8) -> Vec<Vec<usize>> {
    let mut rounds: Vec<Vec<usize>> = vec![Vec::new(); count];
    let mut next = 0;
    for overlapping in [true, false] {
        for &set in sets.iter().filter(|&&set| likeness.overlaps(set) == overlapping) {
            let takes_it = |&index: &usize| {
                let round = &rounds[index];
                let room = (sets.len() + count - 1 - index % count) / count;
                let gets_on_with = |&other: &usize| likeness.can_share_board(set, other, size);
                round.len() < room && (!overlapping || round.iter().all(gets_on_with))
            };
            let index =
                (0..rounds.len()).map(|step| (next + step) % rounds.len()).find(takes_it).unwrap_or(rounds.len());
            if index == rounds.len() {
                rounds.push(Vec::new());
            }
            rounds[index].push(set);
            next = index + 1;
        }
    }
    rounds
}
