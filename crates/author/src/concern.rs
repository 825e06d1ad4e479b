//! What an author should know about a deck beside its [problems](crate::problem): what a file holds that its cards do
//! not, a choice that was close, and faces that cannot be shown as they were meant.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::deck::Set;
use crate::excerpt::excerpt;
use crate::limits::MAX_FACE_CHARACTERS;
use crate::media::{SILENT_ADVICE, plays_everywhere};
use crate::notation;
use crate::read::Options;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Concern {
    /// As in [`Problem::line`](crate::problem::Problem::line).
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    /// The file can be read in several ways that are about as likely. The first is the one that was taken.
    CloseChoice { ways: Vec<Way> },
    /// Left out, as the file does not show it. `names` are those of sheets, or the numbers of rows or columns.
    Hidden { what: Hidden, names: Vec<String> },
    /// Left out, as they have other columns than the largest.
    OtherTables { numbers: Vec<String> },
    /// The file shows something that no card can.
    NotCarried { what: Foreign },
    /// Kept as it was typed.
    BadFormula { formula: String, reason: String },
    /// A deck of version 1 has what would be a formula, a reading or a colour in a later one.
    MarksAsTyped,
    /// Kept, though they do not [play everywhere](crate::media::plays_everywhere).
    SilentOnSomeDevices { names: Vec<String> },
    /// Fatal.
    LongFace { text: String, characters: usize },
}

/// One way to read a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// All the options that give it.
    pub options: Options,
    /// Its first few pairs, in plain text.
    pub samples: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hidden {
    Sheets,
    Rows,
    Columns,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Foreign {
    /// One of the old equation editors, or one with a part that is not known.
    Equation,
    /// A sign from a font of pictures.
    Sign,
    /// A shape, a chart or another embedded object.
    Object,
    /// A card has room for one.
    SecondPicture,
    /// Text that is struck through, which a card shows as any other.
    StruckText,
}

impl Concern {
    pub(crate) fn at(line: usize, cause: Cause) -> Self {
        Self { line: Some(line).filter(|&line| line > 0), cause }
    }
}

impl Cause {
    /// What there is to say about the texts of a set.
    pub fn of_set(set: &Set) -> Vec<Self> {
        let mut causes = Vec::from_iter(Self::long_faces(set));
        let bad = set.faces.iter().flat_map(|face| notation::bad_formulas(&face.text));
        causes.extend(bad.map(|bad| Self::BadFormula { formula: bad.written, reason: bad.reason }));
        causes.dedup();
        causes
    }

    /// `mime` gives the type of the medium with a name.
    pub fn of_sounds<'a>(sets: &'a [Set], mime: impl Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let sounds = sets.iter().flat_map(|set| &set.faces).filter_map(|face| face.audio.as_ref());
        let names = BTreeSet::from_iter(sounds.filter(|name| mime(name).is_some_and(|mime| !plays_everywhere(mime))));
        (!names.is_empty()).then(|| Self::SilentOnSomeDevices { names: names.into_iter().cloned().collect() })
    }

    pub fn long_faces(set: &Set) -> impl Iterator<Item = Self> {
        let texts = set.faces.iter().flat_map(|face| [&face.text, &face.alt]).chain([&set.note]);
        texts.filter(|text| text.len() > MAX_FACE_CHARACTERS).filter_map(|text| {
            let characters = text.chars().count();
            (characters > MAX_FACE_CHARACTERS).then(|| Self::LongFace { text: excerpt(text, 40), characters })
        })
    }

    /// Whether no game should be built until this is mended.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::LongFace { .. })
    }
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CloseChoice { ways } => {
                let ways = Vec::from_iter(ways.iter().map(ToString::to_string));
                write!(f, "it is not clear how to read this: took {}", ways.join("; it may also be "))
            }
            Self::Hidden { what: Hidden::Text, .. } => write!(f, "left out hidden text"),
            Self::Hidden { what, names } => {
                let noun = format!("{what:?}").to_lowercase();
                let noun = if names.len() == 1 { noun.trim_end_matches('s') } else { &noun };
                write!(f, "left out the hidden {noun} {}", excerpt(&names.join(", "), 120))
            }
            Self::OtherTables { numbers } => {
                write!(f, "left out the tables with other columns than the largest: {}", excerpt(&numbers.join(", "), 120))
            }
            Self::NotCarried { what } => f.write_str(match what {
                Foreign::Equation => "an equation could not be read; type it again in the current equation editor, or as \\(…\\)",
                Foreign::Sign => "a sign from a picture font could not be read, and stands as □; type it as a character",
                Foreign::Object => "a shape, chart or embedded object was left out; only pictures in xlsx, ods, docx and odt files are read",
                Foreign::SecondPicture => "a card shows one picture, so the others in this cell were left out",
                Foreign::StruckText => "some text is struck through, which its card does not show",
            }),
            Self::BadFormula { formula, reason } => {
                write!(f, "the formula “{}” is shown as it was typed: {}", excerpt(formula, 40), excerpt(reason, 120))
            }
            Self::MarksAsTyped => write!(f, "formulas, readings and colours are shown as typed, unless \"version\" is 2"),
            Self::SilentOnSomeDevices { names } => write!(f, "{SILENT_ADVICE}: {}", excerpt(&names.join(", "), 120)),
            Self::LongFace { text, characters } => {
                write!(f, "“{text}” has {characters} characters, over the limit of {MAX_FACE_CHARACTERS} for a face; shorten it")
            }
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pair = |faces: &Vec<String>| {
            Vec::from_iter(faces.iter().map(|face| format!("“{}”", excerpt(face, 30)))).join(" = ")
        };
        f.write_str(&Vec::from_iter(self.samples.iter().take(2).map(pair)).join(", "))
    }
}
