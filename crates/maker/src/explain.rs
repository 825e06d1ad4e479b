//! The author's problems and errors, in the user's language and in terms of the page.

use memory_match_author::concern::{Cause, Concern, Foreign, Hidden};
use memory_match_author::limits::{Limit, MAX_FACE_CHARACTERS, MAX_SETS};
use memory_match_author::media::MediaError;
use memory_match_author::problem::{Fault, Problem, excerpt};
use memory_match_author::read::Error;

use crate::jobs::Failure;
use crate::strings::Strings;

impl Strings {
    /// For a place beside its row.
    pub(crate) fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::OneSide { .. } | Fault::FaceCount { .. } => self.get("oneSide"),
            Fault::NotAPair { text } => self.fill("notAPair", &[("text", &excerpt(text, 40))]),
            Fault::Repeated { first } => self.count("repeatedRow", *first),
            Fault::UnsureSplit { .. } => self.get("unsureSplit"),
            Fault::Garbled { .. } => self.get("garbled"),
            Fault::FileLeftOut { name, error } | Fault::File { name, error } => self.medium_error(name, error),
            Fault::TooFewPairs { .. } => self.get("tooFew"),
            Fault::TooManySets => self.count("tooMany", MAX_SETS),
        }
    }

    /// For a problem that has no row.
    pub(crate) fn note(&self, problem: &Problem) -> String {
        let text = match &problem.fault {
            Fault::Repeated { first } => self.count("repeatedLine", *first),
            fault => self.fault(fault),
        };
        self.on_line(problem.line, text)
    }

    pub(crate) fn concern(&self, concern: &Concern) -> String {
        self.on_line(concern.line, self.cause(&concern.cause))
    }

    pub(crate) fn cause(&self, cause: &Cause) -> String {
        let listing = |key, names: &[String]| self.fill(key, &[("text", &excerpt(&names.join(", "), 80))]);
        match cause {
            Cause::Hidden { what: Hidden::Sheets, names } => listing("hiddenSheets", names),
            Cause::Hidden { what: Hidden::Rows, names } => listing("hiddenRows", names),
            Cause::Hidden { what: Hidden::Columns, names } => listing("hiddenColumns", names),
            Cause::Hidden { what: Hidden::Text, .. } => self.get("hiddenText"),
            Cause::OtherTables { numbers } => listing("otherTables", numbers),
            Cause::NotCarried { what } => self.get(match what {
                Foreign::Equation => "lostEquation",
                Foreign::Sign => "lostSign",
                Foreign::Object => "lostObject",
                Foreign::SecondPicture => "secondPicture",
                Foreign::StruckText => "struckText",
            }),
            Cause::BadFormula { formula, .. } => self.fill("badFormula", &[("text", &excerpt(formula, 40))]),
            Cause::MarksAsTyped => self.get("marksAsTyped"),
            Cause::SilentOnSomeDevices { names } => listing("silentOnSomeDevices", names),
            Cause::LongFace { .. } => self.count("longFace", MAX_FACE_CHARACTERS),
            other => other.to_string(),
        }
    }

    fn on_line(&self, line: Option<usize>, text: String) -> String {
        match line {
            Some(line) => self.fill("onLine", &[("n", &line.to_string()), ("text", &text)]),
            None => text,
        }
    }

    pub(crate) fn about_file(&self, name: &str, text: String) -> String {
        if name.is_empty() { text } else { self.fill("notOpened", &[("name", name), ("text", &text)]) }
    }

    pub(crate) fn failure(&self, failure: &Failure) -> String {
        match failure {
            Failure::Read(error) => self.read_error(error),
            Failure::Medium(name, error) => self.medium_error(name, error),
            Failure::Choices(text) => self.fill("badChoices", &[("text", text)]),
        }
    }

    fn medium_error(&self, name: &str, error: &MediaError) -> String {
        let key = match error {
            MediaError::Missing | MediaError::Outside | MediaError::Remote => "missingMedium",
            MediaError::Heic => return self.about_file(name, self.get("heic")),
            MediaError::Unsupported => "unsupportedMedium",
            MediaError::Unreadable { .. } => return self.about_file(name, self.get("damaged")),
            MediaError::TooLarge { .. } => return self.about_file(name, self.get("tooLarge")),
        };
        self.fill(key, &[("name", &excerpt(name, 60))])
    }

    fn read_error(&self, error: &Error) -> String {
        match error {
            Error::Pdf => self.get("pdf"),
            Error::Heic => self.get("heic"),
            Error::LoneMedium => self.get("tooFew"),
            Error::Unsupported { .. } => self.get("unsupported"),
            Error::Locked => self.get("password"),
            _ if error.is_incomplete() => self.get("incomplete"),
            Error::Damaged { .. } => self.get("damaged"),
            Error::TooLarge { limit: Limit::Sets } => self.count("tooMany", MAX_SETS),
            Error::TooLarge { .. } => self.get("tooLarge"),
            Error::Json { detail, .. } => self.fill("badJson", &[("text", detail)]),
            Error::Newer { .. } => self.get("newer"),
            Error::SeveralLists { names } => self.fill("severalLists", &[("text", &names.join(", "))]),
            Error::UnknownEncoding { name }
            | Error::UnknownLanguage { name }
            | Error::NoSuchSheet { name, .. }
            | Error::NoSuchColumn { name, .. } => self.fill("notFound", &[("name", name)]),
        }
    }
}
