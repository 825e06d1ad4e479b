//! One pupil's way through a race. The device and the server both follow it, move by move, with the engine.

use memory_match_deck::Likeness;
use memory_match_engine::{Miss, Move, Outcome, Random, Round, Rules};

use super::message::{read_numbers, write_numbers};
use crate::lesson::edition::line_up;

/// What a wrong answer costs. A guess is wrong three times in four, so it is slower than thinking.
pub const PENALTY_MS: u32 = 4_000;
/// A wrong pair holds the board, so that tapping blindly is slower than remembering.
const MISS_MS: u32 = 1_100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course(pub Vec<Leg>);

/// Pairs go by their places in the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leg {
    Board { seed: usize, pairs: Vec<usize> },
    Question { pair: usize, side: usize, choices: Vec<usize> },
}

/// How far some moves have come. A move is a card's slot, or the place of a choice.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub legs_done: usize,
    round: Option<Round>,
    /// Pairs found and questions answered.
    pub steps: usize,
    pub known: usize,
    pub asked: usize,
    /// The pairs whose questions went wrong.
    pub missed: Vec<usize>,
}

impl Course {
    /// As many as [`Position::steps`] comes to.
    pub fn steps(&self) -> usize {
        self.0.iter().map(|leg| if let Leg::Board { pairs, .. } = leg { pairs.len() } else { 1 }).sum()
    }

    /// The same boards and questions, laid out and ordered in another way.
    pub fn shuffled(&self, random: &mut Random) -> Self {
        let mut legs = self.0.clone();
        for leg in &mut legs {
            match leg {
                // A page counts in 32 bits.
                Leg::Board { seed, .. } => *seed = (random.next_u64() >> 32) as usize,
                Leg::Question { choices, .. } => random.shuffle(choices),
            }
        }
        let boards = legs.iter().take_while(|leg| matches!(leg, Leg::Board { .. })).count();
        random.shuffle(&mut legs[boards..]);
        Self(legs)
    }

    /// Every pair that it shows, some more than once.
    pub(super) fn pairs(&self) -> impl Iterator<Item = &usize> {
        self.0.iter().flat_map(|(Leg::Board { pairs, .. } | Leg::Question { choices: pairs, .. })| pairs)
    }

    pub fn to_text(&self) -> String {
        let numbers = |leg: &Leg| match leg {
            Leg::Board { seed, pairs } => [&[0, *seed], &pairs[..]].concat(),
            Leg::Question { pair, side, choices } => [&[1, *pair, *side], &choices[..]].concat(),
        };
        self.0.iter().map(|leg| write_numbers(&numbers(leg)) + " ").collect()
    }

    pub fn parse(text: &str) -> Self {
        let leg = |text: &str| match read_numbers(text)[..] {
            [0, seed, ref pairs @ ..] => Some(Leg::Board { seed, pairs: pairs.to_vec() }),
            [1, pair, side, ref choices @ ..] => Some(Leg::Question { pair, side, choices: choices.to_vec() }),
            _ => None,
        };
        Self(text.split(' ').filter_map(leg).collect())
    }
}

impl Position {
    /// As far as the moves are legal.
    pub fn after(moves: &[usize], course: &Course, likeness: &Likeness) -> Self {
        let mut position = Self::default();
        moves.iter().all(|&next| position.play(next, course, likeness).is_some());
        position
    }

    /// Nothing, at the finish.
    pub fn leg<'a>(&self, course: &'a Course) -> Option<&'a Leg> {
        course.0.get(self.legs_done)
    }

    /// The board as it stands, where the leg is one.
    pub fn round(&mut self, course: &Course, likeness: &Likeness) -> Option<&mut Round> {
        if let (Leg::Board { seed, pairs }, None) = (self.leg(course)?, &self.round) {
            let rules = Rules { miss: Miss::Lock, miss_ms: MISS_MS, ..Rules::classic(pairs.len() as u8) };
            self.round = Round::deal(rules, line_up(likeness, &rules, pairs)?, *seed as u64).ok();
        }
        self.round.as_mut()
    }

    /// Gives how long the next move has to wait. Nothing, with nothing changed, if this one is refused.
    pub fn play(&mut self, next: usize, course: &Course, likeness: &Likeness) -> Option<u32> {
        if let Leg::Question { pair, choices, .. } = self.leg(course)? {
            let is_right = choices.get(next)? == pair;
            (self.legs_done, self.steps, self.asked) = (self.legs_done + 1, self.steps + 1, self.asked + 1);
            self.known += usize::from(is_right);
            self.missed.extend((!is_right).then_some(*pair));
            return Some(if is_right { 0 } else { PENALTY_MS });
        }
        let round = self.round(course, likeness)?;
        let outcome = round.play(Move::Flip(next)).ok()?;
        let wait_ms = round.next_change_ms().unwrap_or(0);
        round.advance(wait_ms);
        if round.ending().is_some() {
            (self.legs_done, self.round) = (self.legs_done + 1, None);
        }
        self.steps += usize::from(matches!(outcome, Outcome::Matched { .. }));
        Some(wait_ms)
    }
}
