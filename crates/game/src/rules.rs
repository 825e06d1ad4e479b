//! The rules that modes and levels stand for, and the stars that a round earns.

use memory_match_engine::{Ending, Review, Round, Rules};

use crate::config::{Level, Scoring, Timings};
use crate::modes::{MissPolicy, Mode, Modes};

impl Modes {
    /// The rules for one player on a board of `sets`.
    pub fn rules(self, sets: u8, miss: MissPolicy, timings: &Timings, scoring: &Scoring) -> Rules {
        let board = Rules {
            set_size: self.set_size(),
            miss: miss.into(),
            miss_ms: if miss == MissPolicy::Lock { timings.lock } else { timings.miss },
            flip_ms: timings.flip,
            preview_ms: if self.has(Mode::Preview) { timings.preview } else { 0 },
            face_up: self.has(Mode::Drag),
            relaxed: self.has(Mode::Relaxed),
            match_points: scoring.points,
            streak_points: scoring.streak,
            ..Rules::classic(sets)
        };
        Rules {
            time_limit_ms: self.has(Mode::Countdown).then(|| fair_time_ms(&board, timings.countdown_per_card)),
            lives: self.has(Mode::Lives).then(|| fair_lives(&board)),
            ..board
        }
    }
}

/// How much a board crowds the memory. Forgetting grows with the board, and four times as fast with triples.
/// The figures here and below are fitted to the simulated players of the journey's tests.
fn crowding(board: &Rules) -> u32 {
    u32::from(board.sets) * if board.set_size == 3 && !board.face_up { 4 } else { 1 }
}

fn fair_time_ms(board: &Rules, per_card_ms: u32) -> u32 {
    let limit = per_card_ms * board.cards() as u32 * (32 + crowding(board)) / 32;
    (if board.face_up { limit * 2 / 3 } else { limit }).next_multiple_of(1000)
}

fn fair_lives(board: &Rules) -> u8 {
    let forgotten = if board.face_up { 0 } else { u32::from(board.sets) * crowding(board) / 14 };
    // After a preview every card counts as seen, so no guess is free.
    let guesses = if board.preview_ms > 0 { board.cards() as u32 / 4 } else { 0 };
    (2 + forgotten + guesses).clamp(3, 255) as u8
}

impl Level {
    pub fn rules(&self, miss: MissPolicy, timings: &Timings, scoring: &Scoring) -> Rules {
        Rules {
            time_limit_ms: self.seconds.map(|seconds| u32::from(seconds) * 1000),
            lives: self.lives,
            relaxed: false,
            ..Modes::of(&self.modes).rules(self.pairs, miss, timings, scoring)
        }
    }

    /// From none, for a round that was not won, to three.
    pub fn stars_for(&self, round: &Round, review: &Review) -> u8 {
        let seconds = self.seconds.map(|_| f64::from(round.clock_ms() / 1000));
        stars(round, seconds.unwrap_or_else(|| forgetting(review)), self.stars)
    }
}

pub(crate) fn is_won(round: &Round) -> bool {
    round.ending() == Some(Ending::Won)
}

/// Whether the round ended without being lost, so that what follows it may begin.
pub(crate) fn is_cleared(round: &Round) -> bool {
    matches!(round.ending(), Some(Ending::Won | Ending::Stalemate))
}

/// The stars of a round that is no level, whose goals follow from its size.
pub(crate) fn usual_stars(round: &Round, review: &Review) -> u8 {
    let sets = f32::from(round.rules().sets);
    stars(round, forgetting(review), [sets / 2.0, sets / 8.0])
}

/// Luck earns nothing: stars count slips as they are shown, or avoidable misses where slips are not defined.
fn forgetting(review: &Review) -> f64 {
    review.split.as_ref().map_or(review.avoidable_misses.into(), |split| tenths(split.slips) as f64 / 10.0)
}

fn stars(round: &Round, cost: f64, goals: [f32; 2]) -> u8 {
    let reached = goals.iter().filter(|&&goal| cost <= f64::from(goal) + 1e-6 && !round.was_helped());
    if is_won(round) { 1 + reached.count() as u8 } else { 0 }
}

/// A size in tenths. Anything above zero is at least one, so that a slip never reads as none.
pub(crate) fn tenths(value: f64) -> u64 {
    let size = value.abs();
    ((size * 10.0 + 0.5) as u64).max((size > 1e-9).into())
}
