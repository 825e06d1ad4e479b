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
    let (meant, mut rounds) = (&likeness.meant, vec![Vec::<usize>::new(); count]);
    let is_full = |round: &[usize], index: usize| round.len() >= (sets.len() + count - 1 - index % count) / count;
    // The ways past rounds that are full, and past those that have a look in a triple and so take no other with it.
    // Without these, thousands of nouns that share three articles would each be tried in every round.
    let (mut past_full, mut past_look) = (Vec::new(), vec![Vec::new(); meant.set_count() * 3]);
    let mut next = 0;
    for overlapping in [true, false] {
        for &set in sets.iter().filter(|&&set| likeness.overlaps(set) == overlapping) {
            let first_taker: &mut dyn FnMut(usize) -> usize = &mut |mut at| loop {
                at = leap(&mut past_full, at, &|at| rounds.get(at).is_some_and(|round| is_full(round, at)));
                for &look in meant.of_set(set, if size == 3 && overlapping { 3 } else { 0 }) {
                    let has_it = |round: &[usize]| round.iter().any(|&other| meant.of_set(other, 3).contains(&look));
                    let refuses = |at| rounds.get(at).is_some_and(|it: &Vec<_>| is_full(it, at) || has_it(it));
                    at = leap(&mut past_look[look], at, &refuses);
                }
                let gets_on = |&other: &usize| !overlapping || likeness.can_share_board(set, other, size);
                if rounds.get(at).is_none_or(|round| round.iter().all(gets_on)) {
                    break at;
                }
                at += 1;
            };
            let mut index = first_taker(next % rounds.len());
            if index == rounds.len() {
                index = first_taker(0);
            }
            if index == rounds.len() {
                rounds.push(Vec::new());
            }
            rounds[index].push(set);
            next = index + 1;
        }
    }
    rounds
}

/// The first round from `from` on that does not refuse. One that has refused always will, so `leaps` keeps the way past it.
fn leap(leaps: &mut Vec<usize>, mut from: usize, refuses: &dyn Fn(usize) -> bool) -> usize {
    let mut at = from;
    while refuses(at) {
        while leaps.len() <= at {
            leaps.push(leaps.len() + 1);
        }
        at = leaps[at];
    }
    while from < at {
        from = std::mem::replace(&mut leaps[from], at);
    }
    at
}

#[cfg(test)]
mod tests {
    use memory_match_deck::{Details, Face, Set};

    use super::*;

    /// What `fill` must give, since saves hold only the seed: each set goes to the next round that takes it.
    fn by_trying_every_round(likeness: &Likeness, sets: &[usize], count: usize, size: u8) -> Vec<Vec<usize>> {
        let (mut rounds, mut next) = (vec![Vec::new(); count], 0);
        let (overlapping, others): (Vec<_>, Vec<_>) = sets.iter().partition(|&&set| likeness.overlaps(set));
        for &set in overlapping.iter().chain(&others) {
            let takes_it = |&index: &usize| {
                let gets_on = |&other: &usize| others.contains(&set) || likeness.can_share_board(set, other, size);
                rounds[index].len() < (sets.len() + count - 1 - index % count) / count
                    && rounds[index].iter().all(gets_on)
            };
            let index =
                (0..rounds.len()).map(|step| (next + step) % rounds.len()).find(takes_it).unwrap_or(rounds.len());
            rounds.resize(rounds.len().max(index + 1), Vec::new());
            rounds[index].push(set);
            next = index + 1;
        }
        rounds
    }

    #[test]
    fn passing_over_rounds_changes_no_deal() {
        for seed in 0..2_000 {
            let random = &mut Random::new(seed);
            let (size, length) = (2 + seed as u8 % 2, 2 + random.below(30));
            let choices = [(); 3].map(|()| 2 + random.below(60));
            let mut face = |side: usize| Face::of_text(random.below(choices[side]).to_string());
            let set = |_| Set { faces: (0..size.into()).map(&mut face).collect(), note: String::new() };
            let likeness = Likeness::of(&Vec::<Set>::from_iter((0..length).map(set)), &Details::default());
            let (sets, count) = (random.order(length), 1 + random.below(length));
            assert_eq!(fill(&likeness, &sets, count, size), by_trying_every_round(&likeness, &sets, count, size));
        }
    }
}
