//! What version 1 stored by position and by number. None of it may change.

use crate::modes::{MissPolicy, Mode};
use crate::options::Options;
use crate::records::{Records, spaced, unspaced};

const MODE_BITS: [(Mode, u64); 10] = [
    (Mode::Classic, 1),
    (Mode::Countdown, 2),
    (Mode::Preview, 4),
    (Mode::Lives, 8),
    (Mode::Triple, 16),
    (Mode::Drag, 32),
    (Mode::Relaxed, 64),
    (Mode::Daily, 128),
    (Mode::Versus, 256),
    (Mode::Computer, 512),
];
const MISS_NUMBERS: [(MissPolicy, u64); 3] = [(MissPolicy::Skip, 1), (MissPolicy::Lock, 2), (MissPolicy::Stay, 3)];

pub(crate) fn modes(bits: u64) -> Vec<Mode> {
    MODE_BITS.iter().filter(|(_, bit)| bits & bit != 0).map(|(mode, _)| *mode).collect()
}

pub(crate) fn mode_bits(has: &dyn Fn(Mode) -> bool) -> u64 {
    MODE_BITS.iter().filter(|(mode, _)| has(*mode)).map(|(_, bit)| bit).sum()
}

/// The `options` record of a link.
pub(crate) fn options(text: &str) -> Option<Options> {
    let ([pairs, mode, offered, miss, side_backs, counters, quiz, questions, read_aloud, locked, pass_mark], _) =
        unspaced(text)?;
    #[allow(clippy::needless_update, reason = "an option that is added later keeps its default")]
    Some(Options {
        pairs: (2..=50).contains(&pairs).then_some(pairs as u8),
        mode: modes(mode),
        modes: Some(modes(offered)),
        miss: MISS_NUMBERS.iter().find(|(_, number)| *number == miss).map(|(miss, _)| *miss),
        side_backs: side_backs == 1,
        counters: counters == 1,
        quiz: quiz == 1,
        questions: questions.clamp(1, 1_000) as u16,
        read_aloud: read_aloud == 1,
        locked: locked == 1,
        pass_mark: pass_mark.min(100) as u8,
        ..Options::default()
    })
}

/// The inverse of [`options`].
pub(crate) fn options_text(options: &Options) -> String {
    let miss = MISS_NUMBERS.iter().find(|(miss, _)| Some(*miss) == options.miss);
    spaced(&[
        options.pairs.unwrap_or(0).into(),
        mode_bits(&|mode| mode != Mode::Classic && options.mode.contains(&mode)),
        mode_bits(&|mode| options.modes.iter().flatten().any(|offered| *offered == mode)),
        miss.map_or(0, |(_, number)| *number),
        options.side_backs.into(),
        options.counters.into(),
        options.quiz.into(),
        options.questions.into(),
        options.read_aloud.into(),
        options.locked.into(),
        options.pass_mark.into(),
    ])
}

/// The `round` record of a save, as the fields that a board is saved in today.
pub(crate) fn round(text: &str) -> Option<Records> {
    let ([_seed, purpose, detail, columns, transposed, cursor], codes) = unspaced(text)?;
    let (code, rival) = codes.split_once(' ')?;
    let purposes = ["free", "level", "daily", "planned", "practice", "challenge"];
    let mut fields = Records::default();
    for (key, text) in [("code", code), ("rival", rival), ("for", purposes.get(purpose as usize)?)] {
        fields.push(key, text);
    }
    for (key, number) in [("number", detail), ("columns", columns), ("transposed", transposed), ("cursor", cursor)] {
        fields.push_number(key, number);
    }
    Some(fields)
}
