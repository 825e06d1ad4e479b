//! What the page tells the game, and what the game asks the page to do.

use crate::config::Sound;
use crate::layout::Direction;

/// What the page knows when it opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The address after its `#`.
    pub fragment: String,
    /// The address before it, when a friend could open it. From a local file, replays are codes.
    pub public_address: Option<String>,
    /// The browser's language tags, the favourite first, with commas between.
    pub languages: String,
    /// The unpacked text of the address's `deck`.
    pub linked_deck: Option<String>,
    /// Whether the host wants a break between rounds.
    pub breaks: bool,
    /// The learner's progress, when the host keeps it instead of the device.
    pub progress: Option<String>,
    pub learner: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    /// Only time has passed, or another tab has changed the save.
    Tick,
    /// The room inside the safe areas, in CSS pixels.
    Resized {
        width: u32,
        height: u32,
    },
    Visible(bool),
    /// A card was tapped, or confirmed with a key or a pad.
    Card(usize),
    Dropped {
        from: usize,
        onto: usize,
    },
    /// The browser moved focus to a card.
    Focused(usize),
    /// This card's text does not fit at the smallest size.
    Clipped(usize),
    Steer(Direction),
    FirstCard,
    LastCard,
    /// Escape, or the pad's right button.
    Back,
    /// The pad's Start button.
    TogglePause,
    /// A button's `data-action` and `data-value`.
    Action(&'a str, &'a str),
    /// A field's `data-field` and its text.
    Typed(&'a str, &'a str),
    /// The text of the file that the player chose to import.
    Imported(&'a str),
    /// Whether [`Effect::Copy`] reached the clipboard.
    Copied(bool),
    /// A command from the page's adapter, with its argument.
    Command(&'a str, bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound {
        sound: Sound,
        semitones: u8,
    },
    /// Stops sounds, music, clips and speech.
    Silence,
    Speak {
        text: String,
        language: String,
    },
    /// Plays one of the page's media: a card's sound, or a recording of the skin's.
    Clip(u32),
    /// The pictures that the new round will show.
    Prepare(Vec<u32>),
    Sparkle(usize),
    Confetti,
    /// For screen readers.
    Announce(String),
    Copy(String),
    Export(String),
    Import,
    Print,
    /// An event for adapters, as JSON.
    Emit(String),
}

/// What the page has found out about the device.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    /// The medium of an [`Effect::Clip`] cannot be played.
    Unplayable(u32),
    /// No voice on the device can say an [`Effect::Speak`].
    NoVoice,
    /// A gamepad has no standard mapping.
    UnknownPad,
    /// The browser has promised not to delete the save.
    Persistent,
}
