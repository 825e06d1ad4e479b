//! A round, card by card: what forgetting cost, and what luck gave.

use crate::solver::{Position, Solver};
use crate::{Ending, Move, Outcome, Round, hint};

/// Smaller slips are rounding. A test holds that every real one is far larger.
const ROUNDING: f64 = 1e-10;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub moves: u32,
    pub avoidable_misses: u32,
    /// Only where it is exact: a won, one-seat round of distinct pairs, face down, with identical backs.
    pub split: Option<Split>,
    /// One for each card turned.
    pub turns: Vec<Turn>,
}

/// moves = par + slips − luck
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    /// After a preview every card has been seen, so par is one move for each pair.
    pub par: f64,
    /// Exactly zero for a perfect game.
    pub slips: f64,
    pub luck: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Its place in [`Round::log`], so `round.after(log_index)` is the board just before it.
    pub log_index: usize,
    pub slot: usize,
    /// Counted from 1.
    pub move_number: u32,
    /// Exactly zero for a best choice. Like `luck`, zero where there is no split.
    pub slip: f64,
    pub luck: f64,
    /// Whether this card ended its move in an avoidable miss.
    pub avoidable: bool,
    /// The card to have turned instead, at a slip or an avoidable miss.
    pub better: Option<usize>,
}

impl Review {
    pub fn of(round: &Round) -> Self {
        let rules = round.rules();
        let solver = Solver::new(usize::from(rules.sets));
        let splits = round.ending() == Some(Ending::Won) && rules.seats == 1 && !rules.face_up;
        let position = |board: &Round| if splits { Position::of(&board.shown()) } else { None };

        let mut board = round.rewound();
        let mut split = position(&board).map(|start| Split { par: solver.value(start), slips: 0.0, luck: 0.0 });
        let mut turns = Vec::new();
        for (log_index, &timed) in round.log().iter().enumerate() {
            let (Move::Flip(slot) | Move::ComputerFlip(slot)) = timed.action else {
                board.repeat(timed);
                continue;
            };
            let (position_before, best, moves_before) = (position(&board), hint(&board.shown()), board.tally().moves);
            let was_seen = board.was_seen(slot);
            let avoidable = board.repeat(timed) == Some(Outcome::Missed { avoidable: true });

            let (mut slip, mut luck) = (0.0, 0.0);
            if let (Some(split), Some(before), Some(after)) = (&mut split, position_before, position(&board)) {
                let outcome = solver.value(after) + f64::from(board.tally().moves - moves_before);
                let mean = if was_seen { outcome } else { solver.mean_of_unseen(before) };
                slip = without_rounding(mean - solver.value(before));
                luck = without_rounding(mean - outcome);
                split.slips += slip;
                split.luck = without_rounding(split.luck + luck);
            }
            let better = best.filter(|_| avoidable || slip > 0.0);
            turns.push(Turn { log_index, slot, move_number: moves_before + 1, slip, luck, avoidable, better });
        }
        Self { moves: round.tally().moves, avoidable_misses: round.tally().avoidable_misses, split, turns }
    }
}

fn without_rounding(moves: f64) -> f64 {
    if moves.abs() < ROUNDING { 0.0 } else { moves }
}
