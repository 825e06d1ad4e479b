//! Tests as small scripts.
//!
//! A board has one letter for each card: `ABAB`. Where a set's faces differ, its sets follow: `AaBb = Aa Bb`.
//! A script's steps are a slot, `c` and a slot for the computer, `+` and milliseconds, a word such as `pause`, or
//! `?` to look at the table: `.` is down, a letter up and `_` matched.

use memory_match_engine::{CardState, Lineup, Move, Outcome, Round, Rules};

pub const CLASSIC: Rules = Rules::classic(0);

pub struct Table {
    pub round: Round,
    letters: Vec<char>,
}

/// The board decides the number and size of the sets, whatever `rules` says.
pub fn table(rules: Rules, board: &str) -> Table {
    let (board, sets) = board.split_once(" = ").unwrap_or((board, ""));
    let letters: Vec<char> = board.chars().collect();
    let mut pack: Vec<char> = sets.replace(' ', "").chars().collect();
    let set_size = sets.find(' ').unwrap_or_else(|| board.matches(letters[0]).count());
    if pack.is_empty() {
        pack.clone_from(&letters);
        pack.sort_unstable();
    }
    let looks: Vec<usize> = pack.iter().map(|&letter| letter as usize).collect();
    let mut order = Vec::new();
    for letter in &letters {
        order.push((0..pack.len()).find(|place| pack[*place] == *letter && !order.contains(place)).unwrap());
    }
    let rules = Rules { sets: (pack.len() / set_size) as u8, set_size: set_size as u8, ..rules };
    Table { round: Round::arranged(rules, Lineup::new(rules.set_size, &looks), &order).unwrap(), letters }
}

pub fn played(rules: Rules, board: &str, script: &str) -> Round {
    let mut table = table(rules, board);
    table.run(script);
    table.round
}

/// Compares what each step answers. Time answers nothing.
#[track_caller]
pub fn check(rules: Rules, board: &str, script: &str, transcript: &str) -> Round {
    let mut table = table(rules, board);
    assert_eq!(table.run(script), transcript);
    table.round
}

impl Table {
    pub fn run(&mut self, script: &str) -> String {
        script.split_whitespace().filter_map(|step| self.step(step)).collect::<Vec<_>>().join(" ")
    }

    fn step(&mut self, step: &str) -> Option<String> {
        let action = match (step, step.split_at(1)) {
            ("?", _) => return Some(self.look()),
            ("pause", _) => Move::Pause,
            ("resume", _) => Move::Resume,
            ("back", _) => Move::PutBack,
            ("hint", _) => Move::Hint,
            ("revive", _) => Move::Revive,
            (_, ("+", elapsed)) => {
                self.round.advance(elapsed.parse().unwrap());
                return None;
            }
            (_, ("c", slot)) => Move::ComputerFlip(slot.parse().unwrap()),
            (slot, _) => Move::Flip(slot.parse().unwrap()),
        };
        let before = self.round.clone();
        Some(match self.round.play(action) {
            Ok(Outcome::Turned) => "up".into(),
            Ok(Outcome::Matched { .. }) => "match".into(),
            Ok(Outcome::Missed { avoidable: false }) => "miss".into(),
            Ok(Outcome::Missed { avoidable: true }) => "avoidable".into(),
            Ok(Outcome::Done) => "ok".into(),
            Err(refusal) => {
                assert_eq!(self.round, before, "a refusal changed the round");
                format!("{refusal:?}")
            }
        })
    }

    fn look(&self) -> String {
        let card = |(slot, &letter)| match self.round.state(slot) {
            CardState::Down => '.',
            CardState::Up => letter,
            CardState::Matched => '_',
        };
        format!("[{} {:?}]", self.letters.iter().enumerate().map(card).collect::<String>(), self.round.phase())
    }
}
