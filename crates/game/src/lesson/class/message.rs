//! What a pupil's page and the class server say to each other: one line of named fields for each message.

use memory_match_learning::Log;

use super::course::Course;
use crate::keyed::keyed;
use crate::lesson::edition::{RUN, TRY};
use crate::records::{Records, digits};

/// In one message.
pub(super) const MOST_ATTEMPTS: usize = 30;
const LONGEST_KIND: usize = 32;

/// What a pupil has done, or a part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub log: Log,
    /// The save's records of each run, and of each go at a quiz.
    pub records: Records,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromPupil {
    /// With the pupil's key, which is empty on a device that has not joined.
    Hello(String),
    /// Sent again with the same key, it is still one pupil.
    Join { key: String, name: String },
    /// With the key of another pupil who shares the device, or none for the connection's own.
    Answers { key: String, progress: Progress },
    /// The device has the pictures of this race.
    Ready(u64),
    /// The moves from the one at the place `from` onwards.
    Moves { race: u64, from: usize, moves: Vec<usize> },
    /// The page is in sight.
    Here,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToPupil {
    /// A key to join with. It is the first message on each connection.
    Ticket(String),
    /// With all that the server holds of the pupil's.
    Welcome {
        key: String,
        name: String,
        progress: Progress,
    },
    Renamed(String),
    /// This key is nobody's.
    Stranger(String),
    Refused(Refusal),
    /// The latest answers that came with this key are on the server's disk.
    Kept(String),
    Race(Option<RaceNews>),
    /// The page is of an earlier edition.
    Corrected,
    Beat,
}

keyed! {
    /// By the keys of their strings.
    pub enum Refusal {
        NoName = "notice.needsName",
        NameTaken = "class.nameTaken",
        Closed = "class.closed",
        Crowded = "class.crowded",
        NoRoom = "class.noRoom",
        Gone = "class.gone",
    }
}

keyed! {
    pub enum Phase {
        Lobby = "lobby",
        /// The countdown is a part of it.
        Running = "running",
        Paused = "paused",
        Over = "over",
    }
}

/// A race as one pupil may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceNews {
    pub id: u64,
    pub phase: Phase,
    /// What is left of the countdown, or of a penalty.
    pub wait_ms: u64,
    pub course: Course,
    /// Those that the server has taken.
    pub moves: Vec<usize>,
    /// Whether they stand in the place of any further ones that the device has.
    pub overrules: bool,
    /// The emoji that the pupil has on the projector.
    pub animal: String,
    /// Counted from 1. Zero is none, as for the next.
    pub team: usize,
    pub place: usize,
}

pub(super) fn is_shared(record: &str) -> bool {
    record.starts_with(TRY) || record.starts_with(RUN)
}

/// Whether a log's text is one that a page could send. Each attempt gets a copy of its kind, so another might read as
/// thousands of times its size.
fn is_modest(log: &str) -> bool {
    log.split(' ').filter(|field| field.starts_with(['y', 'n'])).count() <= MOST_ATTEMPTS
        && log.split(' ').all(|field| !field.starts_with('k') || field.len() <= LONGEST_KIND)
}

pub(super) fn write_numbers(numbers: &[usize]) -> String {
    numbers.iter().fold(String::new(), |text, &number| text + &digits(number as u64) + ",")
}

pub(super) fn read_numbers(text: &str) -> Vec<usize> {
    text.split(',').filter_map(|number| Some(number.parse::<u64>().ok()? as usize)).collect()
}

/// The first field has the message's name, and its main value.
fn line(name: &str, value: &str, mut rest: Records) -> String {
    rest.0.insert(0, (name.to_owned(), value.to_owned()));
    rest.to_line()
}

impl Progress {
    fn fields(&self) -> Records {
        let mut fields = self.records.clone();
        fields.push("log", &self.log.to_text());
        fields
    }

    fn of(fields: &Records) -> Self {
        let mut records = fields.clone();
        records.0.retain(|(record, _)| is_shared(record));
        Self { log: Log::parse(fields.text("log")), records }
    }
}

impl FromPupil {
    pub fn to_text(&self) -> String {
        let mut rest = Records::default();
        match self {
            Self::Hello(key) => line("hello", key, rest),
            Self::Join { key, name } => {
                rest.push("name", name);
                line("join", key, rest)
            }
            Self::Answers { key, progress } => line("answers", key, progress.fields()),
            Self::Ready(race) => line("ready", &digits(*race), rest),
            Self::Moves { race, from, moves } => {
                rest.push_numbers(&[("race", *race), ("from", *from as u64)]);
                line("moves", &write_numbers(moves), rest)
            }
            Self::Here => line("here", "", rest),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let fields = Records::from_line(text);
        let (name, value) = fields.0.first()?;
        Some(match name.as_str() {
            "hello" => Self::Hello(value.clone()),
            "join" => Self::Join { key: value.clone(), name: fields.text("name").to_owned() },
            "answers" if is_modest(fields.text("log")) => {
                Self::Answers { key: value.clone(), progress: Progress::of(&fields) }
            }
            "ready" => Self::Ready(fields.number(name)),
            "moves" => Self::Moves {
                race: fields.number("race"),
                from: fields.number("from") as usize,
                moves: read_numbers(value),
            },
            "here" => Self::Here,
            _ => return None,
        })
    }
}

impl ToPupil {
    pub fn to_text(&self) -> String {
        let (name, value, rest) = match self {
            Self::Ticket(key) => ("ticket", key.as_str(), None),
            Self::Welcome { key, name, progress } => {
                let mut fields = progress.fields();
                fields.push("key", key);
                ("welcome", name.as_str(), Some(fields))
            }
            Self::Renamed(name) => ("renamed", name.as_str(), None),
            Self::Stranger(key) => ("stranger", key.as_str(), None),
            Self::Refused(refusal) => ("refused", refusal.key(), None),
            Self::Kept(key) => ("kept", key.as_str(), None),
            Self::Race(None) => ("race", "", None),
            Self::Race(Some(news)) => ("race", news.phase.key(), Some(news.fields())),
            Self::Corrected => ("corrected", "", None),
            Self::Beat => ("beat", "", None),
        };
        line(name, value, rest.unwrap_or_default())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let fields = Records::from_line(text);
        let (name, value) = fields.0.first()?;
        Some(match name.as_str() {
            "ticket" => Self::Ticket(value.clone()),
            "welcome" => Self::Welcome {
                key: fields.text("key").to_owned(),
                name: value.clone(),
                progress: Progress::of(&fields),
            },
            "renamed" => Self::Renamed(value.clone()),
            "stranger" => Self::Stranger(value.clone()),
            "refused" => Self::Refused(Refusal::from_key(value)?),
            "kept" => Self::Kept(value.clone()),
            "race" => Self::Race(Phase::from_key(value).map(|phase| RaceNews::of(phase, &fields))),
            "corrected" => Self::Corrected,
            "beat" => Self::Beat,
            _ => return None,
        })
    }
}

impl RaceNews {
    fn fields(&self) -> Records {
        let mut fields = Records::default();
        fields.push("course", &self.course.to_text());
        fields.push("moves", &write_numbers(&self.moves));
        fields.push("animal", &self.animal);
        fields.push_numbers(&[
            ("id", self.id),
            ("wait", self.wait_ms),
            ("overrules", self.overrules.into()),
            ("team", self.team as u64),
            ("place", self.place as u64),
        ]);
        fields
    }

    fn of(phase: Phase, fields: &Records) -> Self {
        Self {
            id: fields.number("id"),
            phase,
            wait_ms: fields.number("wait"),
            course: Course::parse(fields.text("course")),
            moves: read_numbers(fields.text("moves")),
            overrules: fields.number("overrules") == 1,
            animal: fields.text("animal").to_owned(),
            team: fields.number("team") as usize,
            place: fields.number("place") as usize,
        }
    }
}
