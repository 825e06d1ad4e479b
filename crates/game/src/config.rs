//! The parts of the configuration that the player acts on. Their comments become the JSON Schema's
//! descriptions, so they are written for authors.

use serde::{Deserialize, Serialize};

use crate::modes::Mode;
pub use crate::options::Options;

/// Durations, in milliseconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Timings {
    /// How long a card takes to turn.
    #[cfg_attr(feature = "schema", schemars(range(max = 2_000)))]
    pub flip: u32,
    /// How long a wrong pair shows under `skip`.
    #[cfg_attr(feature = "schema", schemars(range(min = 100, max = 60_000)))]
    pub miss: u32,
    /// How long a wrong pair shows under `lock`.
    #[cfg_attr(feature = "schema", schemars(range(min = 100, max = 60_000)))]
    pub lock: u32,
    /// How long all the cards show in preview mode.
    #[cfg_attr(feature = "schema", schemars(range(min = 100, max = 60_000)))]
    pub preview: u32,
    /// The wait between the last move and the results.
    #[cfg_attr(feature = "schema", schemars(range(max = 10_000)))]
    pub results: u32,
    /// A countdown's limit, for each card on the board. Large boards and triples get more, and drag less.
    #[cfg_attr(feature = "schema", schemars(range(min = 100, max = 60_000)))]
    pub countdown_per_card: u32,
    /// The computer's wait before each card.
    #[cfg_attr(feature = "schema", schemars(range(min = 100, max = 10_000)))]
    pub computer: u32,
}

/// Points for matches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Scoring {
    /// Points for every match.
    pub points: u16,
    /// Extra points for each earlier match in an unbroken run.
    pub streak: u16,
}

/// The sounds, which the browser synthesises.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sounds {
    pub flip: Sound,
    /// It climbs the major scale with the streak.
    pub r#match: Sound,
    pub miss: Sound,
    pub win: Sound,
    pub lose: Sound,
    /// It repeats when its last note ends.
    pub music: Sound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Sound {
    pub wave: Wave,
    /// Per cent.
    #[cfg_attr(feature = "schema", schemars(range(max = 100)))]
    pub volume: u8,
    pub notes: Vec<Note>,
}

impl Sound {
    /// When its last note ends.
    pub fn length_ms(&self) -> u32 {
        self.notes.iter().map(|note| u32::from(note.1) + u32::from(note.2)).max().unwrap_or(0)
    }
}

/// `[pitch, start, length]`: a MIDI note number (69 is 440 Hz), then milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note(#[cfg_attr(feature = "schema", schemars(range(max = 120)))] pub u8, pub u16, pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
}

/// One step of the journey. Winning it earns one star and unlocks the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Level {
    /// Sets on the board.
    #[cfg_attr(feature = "schema", schemars(range(min = 2, max = 50)))]
    pub pairs: u8,
    /// Any of `preview`, `triple` and `drag`. `seconds` and `lives` bring in their own modes.
    #[serde(default)]
    pub modes: Vec<Mode>,
    /// The time limit.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    pub seconds: Option<u16>,
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    pub lives: Option<u8>,
    /// The most that still earns two stars, then three. With a time limit, it counts seconds used. Without, it
    /// counts slips, or avoidable misses where slips are not defined (triples, drag).
    pub stars: [f32; 2],
}
