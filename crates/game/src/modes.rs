//! Modes, which combine, and what a wrong pair does.

use memory_match_engine::{Miss, Rules};
use serde::{Deserialize, Serialize};

use crate::keyed::keyed;

keyed! {
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(rename_all = "lowercase")]
    pub enum Mode {
        Classic = "classic",
        Countdown = "countdown",
        Preview = "preview",
        Lives = "lives",
        Triple = "triple",
        Drag = "drag",
        Relaxed = "relaxed",
        Daily = "daily",
        Versus = "versus",
        Computer = "computer",
    }
}

impl Mode {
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
        Vec::from_iter(self.listed().map(Mode::key)).join("+")
    }

    /// The modes, or `Classic` when there is none.
    pub(crate) fn listed(self) -> impl Iterator<Item = Mode> {
        if self.0 == 0 { Self(1 << Mode::Classic as u16) } else { self }.iter()
    }

    /// How many cards make a set.
    pub fn set_size(self) -> u8 {
        if self.has(Mode::Triple) { 3 } else { 2 }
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
}

keyed! {
    /// What a wrong pair does: `skip` lets a tap end the wait, `lock` refuses it, and `stay` waits for one.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(rename_all = "lowercase")]
    pub enum MissPolicy {
        Skip = "skip",
        Lock = "lock",
        Stay = "stay",
    }
}

impl From<MissPolicy> for Miss {
    fn from(policy: MissPolicy) -> Self {
        match policy {
            MissPolicy::Skip => Self::Skip,
            MissPolicy::Lock => Self::Lock,
            MissPolicy::Stay => Self::Stay,
        }
    }
}
