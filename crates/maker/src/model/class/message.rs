//! What passes between the model and the page when a class server is behind it.

use memory_match_author::classroom::{Order, PupilId};

use super::sounds::Cue;
use crate::draft::BlobId;

#[derive(Clone, Debug, PartialEq)]
pub enum ClassMsg {
    /// Publishes the game in hand, as a new lesson or as a correction of the one with this code.
    Give(Option<String>),
    /// Takes a lesson's links out of the library, and puts them back.
    Forget(String),
    Remember,
    Order(Order),
    /// Gives a pupil the name that has been typed.
    Rename(PupilId),
    DeleteLesson,
    ToggleSound,
    FillScreen,
    /// A message on the teacher's socket.
    Heard(String),
    Dropped,
    /// The reply to the latest request. Its status is zero if none came.
    Answered {
        status: u16,
        text: String,
    },
    /// The time that [`ClassEffect::Wake`] asked for has passed.
    Woken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassField {
    ServerKey,
    PupilName,
    RaceUnit,
    Teams,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassDialog {
    /// A code and its QR code, filling the screen: on the teacher's page its own, and in the maker the one at this place.
    Code(usize),
    Pupil(PupilId),
    Remove(PupilId),
    Delete,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassEffect {
    Request(Request),
    /// Opens the socket at this path after so many milliseconds, and says this first.
    Dial {
        path: String,
        after_ms: u32,
        first: String,
    },
    Say(String),
    Wake(u32),
    Play(Cue),
    Music(bool),
    FillScreen,
    /// Keeps a value in this browser under a name. If that works, the address is to end in `fragment`.
    Store {
        name: String,
        value: String,
        fragment: Option<String>,
    },
    GoTo(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub method: &'static str,
    pub path: String,
    pub key: String,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    Nothing,
    Text(String),
    Blob(BlobId),
    /// Nothing is sent, and the reply is a file for the maker to open.
    ForFile,
}
