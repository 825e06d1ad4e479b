//! The code that a pupil hands in: `MMR`, its version, letters and digits, and `MM`.
//!
//! It names a pair by the start of each side's mark, and never by its row. So it can be read beside any edition of the
//! deck, with nothing remembered of the one that was played.

mod bits;
mod finding;

use memory_match_deck::{PairId, fingerprint, sorted};

use self::bits::{Reader, Writer};
pub use self::finding::find;
use crate::{Attempt, Response};

const START: &str = "MMR";
const VERSION: &str = "1";
const END: &str = "MM";
/// What every form's short answer and every chat message takes.
pub const SHORT_CODE: usize = 400;
/// In characters, of a name and of a typed answer. What is longer is cut.
const LONGEST_TEXT: usize = 40;
const LESSON_BITS: u32 = 24;
/// The bits of a side's mark. More tell a corrected pair from a stranger more surely, and make the code longer.
const NARROWEST: u32 = 10;
const WIDTH_BITS: u32 = 4;
const SPARE_WIDTH: u32 = 9;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// The [`lesson_mark`] of the lesson's id.
    pub lesson: u64,
    /// Whether the first try is the score, rather than the latest.
    pub is_test: bool,
    /// The first one first.
    pub tries: Vec<Try>,
}

/// One go at a quiz.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Try {
    /// Its number in the log: when it began, in seconds since 1970 by the pupil's calendar.
    pub quiz: u64,
    /// Spent on it, and on the rounds before it.
    pub seconds: u64,
    /// How many times longer than usual a time limit was, or zero.
    pub time_factor: u64,
    pub is_finished: bool,
    /// A code does not keep their order.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub pair: PairId,
    /// Nothing, if it was right.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// As in [`Attempt::is_backwards`].
    pub is_backwards: bool,
    pub response: Response,
}

/// A code that has been read. Of its pairs' ids, only the first `width` bits of each mark are known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    pub hand_in: HandIn,
    pub width: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut or changed. It holds the pupil's name, where that much could be read.
    Damaged(Option<String>),
    /// A later release wrote it.
    Newer,
}

pub fn lesson_mark(lesson_id: &str) -> u64 {
    (fingerprint(lesson_id.as_bytes()) >> (u32::BITS - LESSON_BITS)).into()
}

impl Answer {
    /// `current` gives the id that a pair has now, unless it has left the deck.
    pub fn of(attempt: &Attempt, current: &dyn Fn(PairId) -> Option<PairId>) -> Option<Self> {
        let response = match &attempt.response {
            Response::Chose(pair) => current(*pair).map_or(Response::Unrecorded, Response::Chose),
            other => other.clone(),
        };
        let mistake = (!attempt.is_right).then_some(Mistake { is_backwards: attempt.is_backwards, response });
        Some(Self { pair: current(attempt.pair)?, mistake })
    }
}

impl HandIn {
    /// `pair_count` is the deck's. Marks are as wide as suits that, or narrower where it makes the code a short one.
    pub fn to_code(&self, pair_count: usize) -> String {
        let suiting = (pair_count.max(2).ilog2() + SPARE_WIDTH).max(NARROWEST);
        let short = (NARROWEST..=suiting).rev().map(|width| self.written(width)).find(|code| code.len() <= SHORT_CODE);
        short.unwrap_or_else(|| self.written(suiting))
    }

    fn written(&self, width: u32) -> String {
        let mut code = Writing { bits: Writer::default(), pairs: Vec::new(), width };
        // The name comes first, so that a cut code still says whose it was.
        code.text(&self.name);
        code.bits.bits(self.lesson, LESSON_BITS);
        code.bits.bits((width - NARROWEST).into(), WIDTH_BITS);
        code.bits.flag(self.is_test);
        code.bits.count(self.tries.len() as u64);
        let mut before = 0;
        for go in &self.tries {
            for count in [go.quiz.wrapping_sub(before), go.seconds, go.time_factor, go.answers.len() as u64] {
                code.bits.count(count);
            }
            code.bits.flag(go.is_finished);
            code.answers(&go.answers);
            before = go.quiz;
        }
        [START, VERSION, &code.bits.finish(), END].concat()
    }
}

struct Writing {
    bits: Writer,
    /// Those that have been named. From then on a pair goes by its place here.
    pairs: Vec<PairId>,
    width: u32,
}

fn place_bits(named: &[PairId]) -> u32 {
    usize::BITS - named.len().leading_zeros()
}

impl Writing {
    fn text(&mut self, text: &str) {
        self.bits.text(&String::from_iter(text.chars().take(LONGEST_TEXT)));
    }

    fn pair(&mut self, pair: PairId) {
        let place = self.pairs.iter().position(|named| *named == pair);
        self.bits.flag(place.is_some());
        if let Some(place) = place {
            return self.bits.bits(place as u64, place_bits(&self.pairs));
        }
        pair.marks(self.width).into_iter().for_each(|mark| self.bits.bits(mark, self.width));
        self.pairs.push(pair);
    }

    /// In the order in which their pairs were first named, so that in a repeat each takes one bit to name.
    fn answers(&mut self, answers: &[Answer]) {
        let place = |answer: &Answer| self.pairs.iter().position(|named| *named == answer.pair).unwrap_or(usize::MAX);
        for (turn, (_, index)) in
            sorted(answers.iter().map(|it| place(it) as u64).zip(0_usize..).collect()).into_iter().enumerate()
        {
            let (answer, is_in_turn) = (&answers[index], self.pairs.get(turn) == Some(&answers[index].pair));
            self.bits.flag(is_in_turn);
            if !is_in_turn {
                self.pair(answer.pair);
            }
            self.verdict(answer);
        }
    }

    fn verdict(&mut self, answer: &Answer) {
        self.bits.flag(answer.mistake.is_some());
        let Some(Mistake { is_backwards, response }) = &answer.mistake else { return };
        self.bits.flag(*is_backwards);
        self.bits.flag(matches!(response, Response::Chose(_)));
        match response {
            Response::Chose(pair) => self.pair(*pair),
            Response::Wrote(text) => self.text(text),
            Response::Unrecorded => self.text(""),
        }
    }
}

struct Reading {
    bits: Reader,
    pairs: Vec<PairId>,
    width: u32,
}

impl Received {
    /// Reads one of the codes that [`find`] gives.
    pub fn parse(code: &str) -> Result<Self, Unreadable> {
        let after_start = code.strip_prefix(START).ok_or(Unreadable::Damaged(None))?;
        let Some(rest) = after_start.strip_prefix(VERSION) else {
            let is_newer = after_start.starts_with(|digit| matches!(digit, '2'..='9')) && code.ends_with(END);
            return Err(if is_newer { Unreadable::Newer } else { Unreadable::Damaged(None) });
        };
        let mut bits = Reader::new(rest.as_bytes());
        let name = bits.text();
        let is_intact = rest.strip_suffix(END).is_some_and(|digits| bits::is_intact(digits.as_bytes()));
        let read = name.clone().filter(|_| is_intact).and_then(|name| Self::after_name(name, bits));
        read.ok_or_else(|| {
            Unreadable::Damaged(name.filter(|name| !name.is_empty() && !name.contains(char::is_control)))
        })
    }

    fn after_name(name: String, mut bits: Reader) -> Option<Self> {
        let (lesson, width) = (bits.bits(LESSON_BITS)?, NARROWEST + bits.bits(WIDTH_BITS)? as u32);
        let mut hand_in = HandIn { name, lesson, is_test: bits.flag()?, tries: Vec::new() };
        let (mut code, mut quiz) = (Reading { bits, pairs: Vec::new(), width }, 0_u64);
        for _ in 0..code.bits.count()? {
            quiz = quiz.wrapping_add(code.bits.count()?);
            let (seconds, time_factor, count) = (code.bits.count()?, code.bits.count()?, code.bits.count()?);
            let is_finished = code.bits.flag()?;
            let answers = (0..count).map(|turn| code.answer(turn as usize)).collect::<Option<_>>()?;
            hand_in.tries.push(Try { quiz, seconds, time_factor, is_finished, answers });
        }
        Some(Self { hand_in, width })
    }
}

impl Reading {
    fn pair(&mut self) -> Option<PairId> {
        if self.bits.flag()? {
            return self.pairs.get(self.bits.bits(place_bits(&self.pairs))? as usize).copied();
        }
        let pair = PairId::with_marks([self.bits.bits(self.width)?, self.bits.bits(self.width)?], self.width);
        self.pairs.push(pair);
        Some(pair)
    }

    fn answer(&mut self, turn: usize) -> Option<Answer> {
        let pair = if self.bits.flag()? { *self.pairs.get(turn)? } else { self.pair()? };
        if !self.bits.flag()? {
            return Some(Answer { pair, mistake: None });
        }
        let is_backwards = self.bits.flag()?;
        let response = match self.bits.flag()? {
            true => Response::Chose(self.pair()?),
            false => Some(self.bits.text()?).filter(|it| !it.is_empty()).map_or(Response::Unrecorded, Response::Wrote),
        };
        Some(Answer { pair, mistake: Some(Mistake { is_backwards, response }) })
    }
}
