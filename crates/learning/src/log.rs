//! Every attempt so far. A log only grows, and two are joined by their union, so nothing can undo an answer.

use memory_match_deck::{PairId, Roster, digits};

use crate::{Attempt, Marks, Response};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log(Vec<Attempt>);

impl Log {
    pub fn attempts(&self) -> &[Attempt] {
        &self.0
    }

    pub fn add(&mut self, attempt: Attempt) {
        self.0.push(attempt);
    }

    pub fn merge(&mut self, other: Self) {
        for attempt in other.0 {
            if !self.0.contains(&attempt) {
                self.add(attempt);
            }
        }
    }

    /// A number for a quiz that begins now. Taken from the clock, it is unlikely to be one of another device's.
    pub fn new_quiz(&self, now_seconds: u64) -> u64 {
        self.0.iter().fold(now_seconds.max(1), |least, attempt| least.max(attempt.quiz.saturating_add(1)))
    }

    /// How a quiz went. Pairs that have since left the deck do not count.
    pub fn marks(&self, quiz: u64, roster: &Roster) -> Marks {
        let mut marks = Marks::default();
        for attempt in self.0.iter().filter(|attempt| attempt.quiz == quiz) {
            roster.place(attempt.pair).into_iter().for_each(|place| marks.add(place, attempt.is_right));
        }
        marks
    }

    /// Drops the oldest quiz but `kept`, for a copy that must fit a small space. One that is `spared` goes last. False
    /// when there is none.
    pub fn shorten(&mut self, kept: u64, spared: Option<u64>) -> bool {
        let others = self.0.iter().map(|attempt| attempt.quiz).filter(|quiz| *quiz != kept);
        let oldest = others.min_by_key(|quiz| (Some(*quiz) == spared, *quiz));
        self.0.retain(|attempt| Some(attempt.quiz) != oldest);
        oldest.is_some()
    }

    /// Fields with a space after each, named by their first letter. `q` (quiz) and `k` (kind) hold until they are given
    /// again. Then come `t` (time), `m` (milliseconds), `b` if it was asked backwards, and `c` (the pair chosen) or a `w`
    /// for each word written. The pair ends its attempt, under `y` if the answer was right and `n` if not.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        let mut field = |name: &str, value: &str| text += &[name, value, " "].concat();
        let mut before: Option<&Attempt> = None;
        for attempt in &self.0 {
            if before.is_none_or(|before| before.quiz != attempt.quiz || before.kind != attempt.kind) {
                field("q", &digits(attempt.quiz));
                field("k", &attempt.kind);
            }
            field("t", &digits(attempt.at_seconds));
            field("m", &digits(attempt.ms));
            if attempt.is_backwards {
                field("b", "");
            }
            match &attempt.response {
                Response::Chose(pair) if *pair == attempt.pair => field("c", ""),
                Response::Chose(pair) => field("c", &pair.to_text()),
                Response::Wrote(words) => words.split(' ').for_each(|word| field("w", word)),
                Response::Unrecorded => {}
            }
            field(if attempt.is_right { "y" } else { "n" }, &attempt.pair.to_text());
            before = Some(attempt);
        }
        text
    }

    /// Passes over what it cannot read.
    pub fn parse(text: &str) -> Self {
        let mut log = Self::default();
        let (mut quiz, mut kind, mut at_seconds, mut ms) = (0, "", 0, 0);
        let (mut chosen, mut written, mut is_backwards) = (None, None::<String>, false);
        for (name, value) in text.split(' ').filter_map(|field| field.split_at_checked(1)) {
            let number = value.parse().unwrap_or(0);
            match name.as_bytes()[0] {
                b'q' => quiz = number,
                b'k' => kind = value,
                b't' => at_seconds = number,
                b'm' => ms = number,
                b'b' => is_backwards = true,
                b'c' => chosen = Some(value),
                b'w' => written = Some(written.map_or_else(String::new, |words| words + " ") + value),
                verdict @ (b'y' | b'n') => {
                    let (chosen, written) = (chosen.take(), written.take());
                    let is_backwards = std::mem::take(&mut is_backwards);
                    let Some(pair) = PairId::parse(value) else { continue };
                    let chosen = chosen.map(|other| Response::Chose(PairId::parse(other).unwrap_or(pair)));
                    let response = written.map(Response::Wrote).or(chosen).unwrap_or_default();
                    log.add(Attempt {
                        pair,
                        kind: kind.into(),
                        is_backwards,
                        response,
                        is_right: verdict == b'y',
                        quiz,
                        at_seconds,
                        ms,
                    });
                }
                _ => {}
            }
        }
        log
    }
}
