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
    // All rounds before the one that is noted for a look are full, or have it in a triple and so take no other with it.
    // Without this, thousands of nouns that share three articles would each be tried in every round.
    let (mut first_open, mut first_for) = (0, vec![0; meant.set_count() * 3]);
    let mut next = 0;
    for overlapping in [true, false] {
        for &set in sets.iter().filter(|&&set| likeness.overlaps(set) == overlapping) {
            let passing = |from: usize, refuses: &dyn Fn(&[usize]) -> bool| {
                (from..rounds.len())
                    .find(|&at| !is_full(&rounds[at], at) && !refuses(&rounds[at]))
                    .unwrap_or(rounds.len())
            };
            first_open = passing(first_open, &|_| false);
            let mut first = first_open;
            for &look in meant.of_set(set, if size == 3 && overlapping { 3 } else { 0 }) {
                let has_it = |round: &[usize]| round.iter().any(|&other| meant.of_set(other, 3).contains(&look));
                first_for[look] = passing(first_open.max(first_for[look]), &has_it);
                first = first.max(first_for[look]);
            }
            let clashes =
                |round: &[usize]| overlapping && !round.iter().all(|&it| likeness.can_share_board(set, it, size));
            let mut index = passing(first.max(next % rounds.len()), &clashes);
            if index == rounds.len() {
                index = passing(first, &clashes);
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
