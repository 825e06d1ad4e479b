//! The exact number of moves that perfect memory needs, for distinct pairs with identical backs.
//! `docs/mathematics.md` derives the recurrence.

use crate::{MAX_SETS, Shown};

/// The fewest moves that a fresh board needs on average.
///
/// ```
/// assert!((memory_match_engine::par(8) - 558_242.0 / 45_045.0).abs() < 1e-12);
/// ```
pub fn par(pairs: u8) -> f64 {
    let pairs = usize::from(pairs);
    Solver::new(pairs).between_moves(pairs, 0)
}

/// All that matters of what has been shown. The counts are of pairs, and include the card that is up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub unseen: usize,
    /// Pairs with one card seen.
    pub singles: usize,
    /// Pairs with both cards seen.
    pub known: usize,
    pub up: Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Up {
    Nothing,
    Single,
    Known,
}

impl Position {
    /// `None` where counts do not tell the whole position: triples, shared faces or telltale backs.
    pub fn of(shown: &Shown) -> Option<Self> {
        if shown.lineup.set_size() != 2 || !shown.lineup.is_distinct() || shown.backs.iter().any(|&back| back != 0) {
            return None;
        }
        let mut cards_seen = [0_u8; MAX_SETS as usize];
        for sighting in shown.seen {
            cards_seen[usize::from(sighting.face / 2)] += 1;
        }
        let pairs_with = |cards| cards_seen.iter().filter(|&&seen| seen == cards).count();
        let (singles, known) = (pairs_with(1), pairs_with(2));
        let up = match shown.picked.first().map(|card| cards_seen[usize::from(card.face / 2)]) {
            None => Up::Nothing,
            Some(1) => Up::Single,
            Some(_) => Up::Known,
        };
        Some(Self { unseen: shown.in_play.len() / 2 - singles - known, singles, known, up })
    }
}

/// The value of every position on a board: the fewest expected moves left, counting one under way.
pub(crate) struct Solver {
    row: usize,
    /// By unseen pairs, then singles. Known pairs cost one move each, so they need no place here.
    table: Vec<f64>,
}

impl Solver {
    pub fn new(pairs: usize) -> Self {
        let row = pairs + 1;
        let mut solver = Self { row, table: vec![0.0; row * row] };
        for unseen in 0..=pairs {
            for singles in 0..=pairs - unseen {
                solver.table[unseen * row + singles] = average(
                    unseen,
                    singles,
                    || 1.0 + solver.between_moves(unseen, singles - 1),
                    || solver.with_single_up(unseen - 1, singles + 1),
                );
            }
        }
        solver
    }

    pub fn value(&self, Position { unseen, singles, known, up }: Position) -> f64 {
        let rest = if up == Up::Single { Self::with_single_up } else { Self::between_moves };
        known as f64 + rest(self, unseen, singles)
    }

    /// What turning an unseen card is worth, over every face that it might show.
    pub fn mean_of_unseen(&self, position: Position) -> f64 {
        match position.up {
            Up::Nothing | Up::Single => self.value(position),
            Up::Known => position.known as f64 + self.missing_with_unseen(position.unseen, position.singles),
        }
    }

    fn between_moves(&self, unseen: usize, singles: usize) -> f64 {
        self.table[unseen * self.row + singles]
    }

    /// One of the unseen cards is the partner, which saves the move that would have collected the pair.
    fn with_single_up(&self, unseen: usize, singles: usize) -> f64 {
        self.missing_with_unseen(unseen, singles) - 1.0 / (2 * unseen + singles) as f64
    }

    /// Ending the move on an unseen card that is sure to miss.
    fn missing_with_unseen(&self, unseen: usize, singles: usize) -> f64 {
        1.0 + average(
            unseen,
            singles,
            || 1.0 + self.between_moves(unseen, singles - 1),
            || self.between_moves(unseen - 1, singles + 1),
        )
    }
}

/// An unseen card is either a single's partner or the first of its pair.
fn average(unseen: usize, singles: usize, partner: impl Fn() -> f64, first_of_pair: impl Fn() -> f64) -> f64 {
    let chance = |cards: usize| cards as f64 / (2 * unseen + singles) as f64;
    let partners = if singles > 0 { chance(singles) * partner() } else { 0.0 };
    let firsts = if unseen > 0 { chance(2 * unseen) * first_of_pair() } else { 0.0 };
    partners + firsts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The table assumes that an unseen card is always the one to try. Each other choice must cost more, and by far
    /// more than the rounding that a review ignores.
    #[test]
    fn every_other_choice_is_clearly_worse_on_the_largest_board() {
        let pairs = usize::from(MAX_SETS);
        let solver = Solver::new(pairs);
        for (unseen, singles) in
            (0..=pairs).flat_map(|unseen| (0..=pairs - unseen).map(move |singles| (unseen, singles)))
        {
            let best = solver.between_moves(unseen, singles);
            let mut slips = Vec::new();
            if 2 * unseen + singles > 0 {
                slips.push(solver.missing_with_unseen(unseen, singles) - best);
            }
            // Starting on a single is as good as any card only when it is the last one.
            if singles > 0 && (unseen, singles) != (0, 1) {
                let single_up = solver.with_single_up(unseen, singles);
                slips.extend([single_up - best, 1.0 + best - single_up]);
            }
            assert!(slips.iter().all(|&slip| slip > 1e-3), "{unseen} unseen, {singles} singles: {slips:?}");
        }
    }
}
