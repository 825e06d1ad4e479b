//! What a class server and the teacher's pages say to each other, as JSON. A page is always its own server's, so only
//! the [`upload`] has a version.

mod race;
pub mod upload;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::race::{Hard, Lane, RaceOrder, Runner, Stage, Standing};
use crate::class::Report;
use crate::deck::Set;

pub type PupilId = i64;

/// A lesson that a server has taken.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Given {
    pub code: String,
    pub key: String,
    /// The pupils' link.
    pub join: String,
    /// The teacher's, which holds the key.
    pub teacher: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    /// Whether new pupils may join.
    Joining(bool),
    Rename {
        pupil: PupilId,
        name: String,
    },
    /// With all the pupil's answers.
    Remove(PupilId),
    /// Asks for a link with which the pupil goes on from another device.
    Invite(PupilId),
    AddCodes(Vec<String>),
    RemoveCodes(Vec<String>),
    /// The teacher's list of her class.
    Names(String),
    Race(RaceOrder),
}

/// The answer to an [`Order`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done {
    pub link: Option<String>,
}

/// All that the teacher's page says on its socket: first of all, and whenever the unit changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Watch {
    pub key: String,
    /// Empty for the whole deck.
    pub unit: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    Lesson(Box<About>),
    Results(Box<Results>),
    /// Those who have the lesson in sight.
    Working(Vec<PupilId>),
    Race(Option<Box<Standing>>),
    Moved(Vec<Lane>),
    /// Whether answers are waiting on devices for want of room.
    DiskFull(bool),
    Refused(Refusal),
    Beat,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// It changes with every correction.
    pub edition: String,
    pub title: String,
    pub join: String,
    pub sets: Vec<Set>,
    /// The address of each picture and sound that the sets name.
    pub media: BTreeMap<String, String>,
    pub units: Vec<String>,
    pub keep_days: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The [`About::edition`] whose places the report has.
    pub edition: String,
    pub report: Report,
    /// By their names in the report. The others there have only handed in codes.
    pub joined: BTreeMap<String, PupilId>,
    pub codes: Vec<String>,
    pub names: String,
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "refusal", content = "detail", rename_all = "camelCase")]
pub enum Refusal {
    NoKey,
    WrongKey,
    OtherOrigin,
    NoLesson,
    NoPupil,
    TooManyGuesses,
    /// With the limit, in megabytes.
    TooLarge(u64),
    TooManyLessons,
    TooManyPupils,
    TooManyCodes,
    Busy,
    Closed,
    NoName,
    NameTaken,
    RaceIsOn,
    DiskFull,
    /// With the cause, in the command's words.
    BadInput(String),
    Broken,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoKey => "this needs a key, in the header Authorization: Bearer KEY",
            Self::WrongKey => "that key does not open this",
            Self::OtherOrigin => "a page of another site may not ask for this",
            Self::NoLesson => "no lesson has that code",
            Self::NoPupil => "the lesson has no such pupil",
            Self::TooManyGuesses => "too many wrong codes came from this address; wait a moment",
            Self::TooLarge(most) => return write!(formatter, "it is larger than the limit of {most} MB"),
            Self::TooManyLessons => "the server holds as many lessons as it may; delete one",
            Self::TooManyPupils => "the lesson has as many pupils as it may",
            Self::TooManyCodes => "the lesson holds as many result codes as it may",
            Self::Busy => "the server has as many connections as it may; try again",
            Self::Closed => "joining is closed",
            Self::NoName => "a pupil needs a name",
            Self::NameTaken => "another pupil has that name",
            Self::RaceIsOn => "a race is under way; end it first",
            Self::DiskFull => "the server's disk is full, or has reached its limit; nothing was changed",
            Self::BadInput(cause) => cause,
            Self::Broken => "the server failed; its log has the cause",
        })
    }
}

impl std::error::Error for Refusal {}
