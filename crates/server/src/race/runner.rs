//! One pupil in a race. The engine judges each move, and the server's clock times it.

use memory_match_author::classroom::{Lane, PupilId};
use memory_match_deck::Likeness;
use memory_match_engine::Random;
use memory_match_game::lesson::class::{Course, PENALTY_MS, Position};
use serde::{Deserialize, Serialize};

use super::Played;

/// No hand is faster.
const LEAST_MOVE_MS: u64 = 100;
/// An hour of tapping at random stays below it.
const MOST_MOVES: usize = 10_000;
const ANIMALS: &str = "🦊🐼🐸🦁🐙🦉🐢🐝🦄🐧🐯🐬🦋🐨🐰🦖🐳🦒🐶🐞🦜🐱🦀🐘🦔🐠🦓🐻🦩🐹🦕🐴🦚🐺🦦🐥";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Runner {
    pub pupil: PupilId,
    pub name: String,
    pub animal: char,
    pub team: usize,
    pub has_started: bool,
    /// One who missed the start would cost a team its place, so does not count for it.
    pub is_late: bool,
    pub moves: Vec<usize>,
    /// By the race's clock, when the latest move and its penalty are over.
    free_at_ms: u64,
    #[serde(skip)]
    pub is_present: bool,
    #[serde(skip)]
    pub is_ready: bool,
    #[serde(skip)]
    pub course: Course,
    #[serde(skip)]
    pub position: Position,
}

impl Runner {
    /// A pupil has the same animal in every race, unless one of the `others` has it already.
    pub fn new(pupil: PupilId, name: &str, team: usize, others: &[Self]) -> Self {
        let count = ANIMALS.chars().count();
        let in_turn = || ANIMALS.chars().cycle().skip(pupil as usize % count).take(count);
        let free = in_turn().find(|animal| others.iter().all(|other| other.animal != *animal));
        let animal = free.or(in_turn().next()).unwrap_or_default();
        Self { pupil, name: name.to_owned(), animal, team, ..Self::default() }
    }

    /// Gives the pupil a course of their own, and follows their moves along it.
    pub fn lay_out(&mut self, course: &Course, seed: u64, likeness: &Likeness) {
        self.course = course.shuffled(&mut Random::stream(seed, self.pupil as u64));
        self.position = Position::after(&self.moves, &self.course, likeness);
    }

    /// A move that comes sooner than it could have been made waits its turn. Several that come together were made while
    /// the network was down, so all but the last are taken to have been made as early as they could.
    pub fn play(&mut self, from: usize, moves: &[usize], likeness: &Likeness, clock_ms: u64) -> Played {
        let Some(taken) = self.moves.get(from..) else { return Played::OutOfStep };
        let Some(new) = moves.strip_prefix(taken) else {
            return if taken.starts_with(moves) { Played::Taken } else { Played::Overruled };
        };
        for (place, &next) in new.iter().enumerate() {
            let wait_ms = (self.moves.len() < MOST_MOVES).then(|| self.position.play(next, &self.course, likeness));
            let Some(wait_ms) = wait_ms.flatten() else { return Played::Overruled };
            let is_last = place + 1 == new.len() || self.position.leg(&self.course).is_none();
            let at_ms = (self.free_at_ms + LEAST_MOVE_MS).max(if is_last { clock_ms } else { 0 });
            self.free_at_ms = at_ms + u64::from(wait_ms);
            self.moves.push(next);
        }
        Played::Taken
    }

    pub fn finishes_at_ms(&self) -> Option<u64> {
        self.position.leg(&self.course).is_none().then_some(self.free_at_ms)
    }

    /// What is left of its penalties.
    pub fn owed_ms(&self, clock_ms: u64) -> u64 {
        if self.position.missed.is_empty() { 0 } else { self.free_at_ms.saturating_sub(clock_ms) }
    }

    /// Without the wrong answers that have yet to be paid for.
    pub fn steps_earned(&self, clock_ms: u64) -> u64 {
        let unpaid = self.owed_ms(clock_ms).div_ceil(PENALTY_MS.into());
        self.position.steps as u64 - unpaid.min(self.position.missed.len() as u64)
    }

    /// When it got as far as it has.
    pub fn latest_ms(&self) -> u64 {
        self.free_at_ms
    }

    pub fn lane(&self) -> Lane {
        let Position { steps, known, asked, .. } = self.position;
        Lane { pupil: self.pupil, moves: self.moves.len(), steps, known, asked }
    }
}
