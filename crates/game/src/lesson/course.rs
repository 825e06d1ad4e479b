//! One pupil's way through a lesson: its rounds, then its quiz, then practice.

use memory_match_engine::{MAX_SETS, Random, Round};

use super::{Lesson, Looks, Question, quiz, rounds};
use crate::config::Options;
use crate::modes::{Mode, Modes};
use crate::records::{spaced, unspaced};

const VERSION: u64 = 1;
const ROUNDS_STREAM: u64 = 1 << 32;
const PRACTICE_STREAM: u64 = 2 << 32;
const QUIZ_STREAM: u64 = 3 << 32;

pub(crate) struct Course {
    seed: u64,
    most: usize,
    pub modes: Modes,
    pub rounds: Vec<Vec<u32>>,
    pub rounds_done: usize,
    pub questions: Vec<Question>,
    /// Whether each question so far was answered rightly.
    pub answers: Vec<bool>,
    retakes: u64,
    /// The practice rounds still to play, the next one last.
    pub practice: Vec<Vec<u32>>,
    pub moves: u64,
    pub ms: u64,
    pub avoidable_misses: u64,
}

impl Course {
    pub fn new(lesson: &Lesson, looks: &Looks, options: &Options, seed: u64, most: usize, modes: Modes) -> Self {
        let mut course = Self {
            seed,
            most,
            modes,
            rounds: Vec::new(),
            rounds_done: 0,
            questions: Vec::new(),
            answers: Vec::new(),
            retakes: 0,
            practice: Vec::new(),
            moves: 0,
            ms: 0,
            avoidable_misses: 0,
        };
        let every_set: Vec<usize> = (0..looks.set_count()).collect();
        course.rounds = course.split(looks, &every_set, ROUNDS_STREAM);
        course.draw_questions(lesson, looks, options);
        course
    }

    fn split(&self, looks: &Looks, sets: &[usize], stream: u64) -> Vec<Vec<u32>> {
        let size = if self.modes.has(Mode::Triple) { 3 } else { 2 };
        rounds::split(looks, sets, self.most, size, &mut Random::stream(self.seed, stream))
    }

    fn draw_questions(&mut self, lesson: &Lesson, looks: &Looks, options: &Options) {
        if options.quiz {
            let random = &mut Random::stream(self.seed, QUIZ_STREAM.wrapping_add(self.retakes));
            self.questions = quiz::questions(lesson, looks, options.questions.into(), random);
        }
    }

    /// The deal of the round that comes next.
    pub fn round_seed(&self) -> u64 {
        Random::stream(self.seed, self.rounds_done as u64).next_u64() >> 32
    }

    pub fn complete_round(&mut self, round: &Round) {
        self.rounds_done = self.rounds.len().min(self.rounds_done + 1);
        self.moves = self.moves.saturating_add(round.tally().moves.into());
        self.ms = self.ms.saturating_add(round.clock_ms().into());
        self.avoidable_misses = self.avoidable_misses.saturating_add(round.tally().avoidable_misses.into());
    }

    pub fn is_complete(&self) -> bool {
        self.rounds_done == self.rounds.len() && self.answers.len() == self.questions.len()
    }

    /// Whether it is over with no report to come back to.
    pub fn leaves_nothing(&self) -> bool {
        self.is_complete() && self.questions.is_empty()
    }

    /// The sets whose questions were answered rightly, or wrongly.
    pub fn answered(&self, rightly: bool) -> Vec<usize> {
        let answered = self.questions.iter().zip(&self.answers);
        answered.filter(|(_, right)| **right == rightly).map(|(question, _)| question.set).collect()
    }

    /// Per cent: the share known in the quiz or, with no quiz, the [`memory_score`].
    pub fn score(&self, set_count: usize) -> u64 {
        let share_known = (self.answered(true).len() * 100).checked_div(self.questions.len());
        share_known.map_or_else(|| Self::memory_score(set_count as u64, self.avoidable_misses), |share| share as u64)
    }

    /// Per cent. Blind guesses cost nothing, so any game without forgetting scores 100.
    pub fn memory_score(sets: u64, avoidable_misses: u64) -> u64 {
        sets * 100 / sets.saturating_add(avoidable_misses).max(1)
    }

    pub fn plan_practice(&mut self, looks: &Looks) {
        let mut sets = self.answered(false);
        // One pair alone is no game, so a known one keeps it company.
        if let [missed] = sets[..] {
            sets.extend(
                (0..looks.set_count()).find(|&other| other != missed && looks.can_share_board(missed, other, 3)),
            );
        }
        self.practice = self.split(looks, &sets, PRACTICE_STREAM);
    }

    pub fn retake_quiz(&mut self, lesson: &Lesson, looks: &Looks, options: &Options) {
        self.retakes = self.retakes.wrapping_add(1);
        self.answers.clear();
        self.draw_questions(lesson, looks, options);
    }

    /// A few numbers and one character for each answer. The rounds and questions follow from the seed.
    pub fn to_text(&self) -> String {
        let (most, modes, done) = (self.most as u64, self.modes.bits().into(), self.rounds_done as u64);
        let numbers = [VERSION, self.seed, most, modes, done, self.retakes, self.moves, self.ms, self.avoidable_misses];
        let mut text = spaced(&numbers);
        text.extend(self.answers.iter().map(|&right| if right { 'y' } else { 'n' }));
        // Platforms may trim what they store.
        text + "."
    }

    pub fn parse(lesson: &Lesson, looks: &Looks, options: &Options, text: &str) -> Option<Self> {
        let ([version, seed, most, modes, done, retakes, moves, ms, avoidable_misses], answers) = unspaced(text)?;
        if version != VERSION || !(1..=MAX_SETS.into()).contains(&most) {
            return None;
        }
        let fresh = Self::new(lesson, looks, options, seed, most as usize, Modes::from_bits(modes as u32));
        let rounds_done = done.min(fresh.rounds.len() as u64) as usize;
        let mut course = Self { rounds_done, retakes, moves, ms, avoidable_misses, ..fresh };
        course.draw_questions(lesson, looks, options);
        let answers = answers.strip_suffix('.')?.bytes().take(course.questions.len());
        course.answers = answers.map(|answer| answer == b'y').collect();
        Some(course)
    }
}
