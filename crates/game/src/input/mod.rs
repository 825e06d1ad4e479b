//! What reaches a screen. The page speaks in strings, which become these types at the door.

mod action;
mod screen;

pub(crate) use action::{Action, Assignment};
use memory_match_engine::MAX_TEAMS;
pub(crate) use screen::Screen;

use crate::context::Notice;
use crate::layout::Direction;

/// What a person does.
#[derive(Clone, Copy)]
pub(crate) enum Input<'a> {
    Action(Action<'a>),
    Typed(Field, &'a str),
    Card(usize),
    Dropped {
        from: usize,
        onto: usize,
    },
    /// Past the last card, it means the last.
    PointAt(usize),
    Steer(Direction),
    Back,
    TogglePause,
}

/// What happens to a screen.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// It has come into view.
    Entered,
    ElapsedMs(u32),
    Resized,
    /// The page is out of sight.
    Hidden,
    /// This card's text does not fit at the smallest size.
    Clipped(usize),
    /// The player has earned the reward that was asked for.
    Rewarded,
}

/// What an adapter asks for.
#[derive(Clone, Copy)]
pub(crate) enum Command<'a> {
    Pause,
    Resume,
    Restart,
    Mute(bool),
    OfferRewards(bool),
    Unrecorded(Notice),
    /// In the place of the browser's own.
    Language(&'a str),
    /// Ends a hold, with whether a reward was earned.
    Release(bool),
}

impl<'a> Command<'a> {
    /// A command that takes a text has it in its name, after `=`.
    pub fn parse(name: &'a str, value: bool) -> Option<Self> {
        Some(match name {
            "pause" => Self::Pause,
            "resume" => Self::Resume,
            "restart" => Self::Restart,
            "mute" => Self::Mute(value),
            "rewards" => Self::OfferRewards(value),
            "unrecorded" => Self::Unrecorded(Notice::Unrecorded),
            "practice" => Self::Unrecorded(Notice::NoCredit),
            "release" => Self::Release(value),
            _ => Self::Language(name.strip_prefix("language=")?),
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Field {
    /// The name of a seat, counted from 0.
    Seat(u8),
    Pupil,
    /// The one field of a screen that has no other, whatever it is called.
    Entry,
}

impl Field {
    pub fn parse(name: &str) -> Self {
        match name.as_bytes() {
            [b's', b'e', b'a', b't', digit] if (b'1'..b'1' + MAX_TEAMS).contains(digit) => Self::Seat(digit - b'1'),
            _ if name == "pupil" => Self::Pupil,
            _ => Self::Entry,
        }
    }
}
