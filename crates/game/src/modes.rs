//! Modes: named presets that combine into one [`Rules`] value.

use memory_match_engine::{Miss, Rules};
use serde::{Deserialize, Serialize};

use crate::config::{Level, Scoring, Timings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Countdown,
    Preview,
    Lives,
    Triple,
    Drag,
    Relaxed,
    Daily,
    Versus,
    Computer,
}

impl Mode {
    pub const ALL: [Self; 10] = [
        Self::Classic,
        Self::Countdown,
        Self::Preview,
        Self::Lives,
        Self::Triple,
        Self::Drag,
        Self::Relaxed,
        Self::Daily,
        Self::Versus,
        Self::Computer,
    ];

    /// The name in addresses, saves and the configuration, and the key of its label.
    pub fn key(self) -> &'static str {
        ["classic", "countdown", "preview", "lives", "triple", "drag", "relaxed", "daily", "versus", "computer"]
            [self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }

    /// Whether the two cannot be played together.
    pub fn excludes(self, other: Self) -> bool {
        let one_way = |first, second| match first {
            Self::Daily => second != Self::Daily,
            Self::Relaxed => matches!(second, Self::Countdown | Self::Lives),
            Self::Versus => second == Self::Computer,
            Self::Drag => second == Self::Preview,
            _ => false,
        };
        one_way(self, other) || one_way(other, self)
    }
}

/// A combination of modes in which none excludes another. The empty one is the classic game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes(u16);

impl Modes {
    pub fn has(self, mode: Mode) -> bool {
        self.0 >> mode as u16 & 1 == 1
    }

    /// Adds a mode, and drops those that it excludes.
    pub fn with(self, mode: Mode) -> Self {
        if mode == Mode::Classic {
            return self;
        }
        let kept = self.iter().filter(|other| mode.excludes(*other)).fold(self, Self::without);
        Self(kept.0 | 1 << mode as u16)
    }

    pub fn without(self, mode: Mode) -> Self {
        Self(self.0 & !(1 << mode as u16))
    }

    pub fn iter(self) -> impl Iterator<Item = Mode> {
        Mode::ALL.into_iter().filter(move |mode| self.has(*mode))
    }

    pub fn of(modes: &[Mode]) -> Self {
        modes.iter().copied().fold(Self::default(), Self::with)
    }

    /// Reads names joined by `+` or `,`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut names = text.split(',').flat_map(|names| names.split('+'));
        names.try_fold(Self::default(), |modes, name| Some(modes.with(Mode::from_key(name)?)))
    }

    pub fn to_text(self) -> String {
        let mut text = String::new();
        self.listed().for_each(|mode| crate::words::append(&mut text, "+", mode.key()));
        text
    }

    /// The modes, or `Classic` when there is none.
    pub(crate) fn listed(self) -> impl Iterator<Item = Mode> {
        Self(self.0.max(1)).iter()
    }

    pub(crate) fn bits(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits as u16).iter().fold(Self::default(), Self::with)
    }

    /// The modes that describe `rules`.
    pub(crate) fn behind(rules: &Rules) -> Self {
        let present = [
            (Mode::Countdown, rules.time_limit_ms.is_some()),
            (Mode::Preview, rules.preview_ms > 0),
            (Mode::Lives, rules.lives.is_some()),
            (Mode::Triple, rules.set_size == 3),
            (Mode::Drag, rules.face_up),
            (Mode::Relaxed, rules.relaxed),
            (Mode::Versus, rules.seats > 1),
            (Mode::Computer, rules.computer.is_some()),
        ];
        present.iter().filter(|(_, present)| *present).fold(Self::default(), |modes, (mode, _)| modes.with(*mode))
    }

    /// The rules for one player on a board of `sets`.
    pub fn rules(self, sets: u8, miss: MissPolicy, timings: &Timings, scoring: &Scoring) -> Rules {
        let set_size = if self.has(Mode::Triple) { 3 } else { 2 };
        let board = Rules {
            set_size,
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

/// What a wrong pair does: `skip` lets a tap end the wait, `lock` refuses it, and `stay` waits for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum MissPolicy {
    Skip,
    Lock,
    Stay,
}

impl MissPolicy {
    pub const ALL: [Self; 3] = [Self::Skip, Self::Lock, Self::Stay];

    pub fn key(self) -> &'static str {
        ["skip", "lock", "stay"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|policy| policy.key() == key)
    }
}

impl From<MissPolicy> for Miss {
    fn from(policy: MissPolicy) -> Self {
        [Self::Skip, Self::Lock, Self::Stay][policy as usize]
    }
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
}
