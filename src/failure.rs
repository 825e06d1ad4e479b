//! Why a command stopped: a message for the user and an exit status for scripts.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;
use std::process::ExitCode;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// A file, or what it holds, is at fault: exit status 1.
    Input(String),
    /// The arguments are at fault: exit status 2.
    Usage(String),
}

impl Failure {
    pub fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// "cannot `verb` `path`: the cause".
    pub fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        let cause = error.to_string();
        let without_number = cause.split(" (os error").next().unwrap_or(&cause);
        Self::input(format_args!("cannot {verb} {}: {without_number}", path.display()))
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Input(_) => ExitCode::from(1),
            Self::Usage(_) => ExitCode::from(2),
        }
    }
}

impl Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(message) => formatter.write_str(message),
            Self::Usage(message) => write!(formatter, "{message} (see --help)"),
        }
    }
}

/// Folds clap's paragraphs into one line: the mistake and any tip, without the usage summary.
impl From<clap::Error> for Failure {
    fn from(mistake: clap::Error) -> Self {
        let text = mistake.render().to_string();
        let paragraphs: Vec<String> = text
            .trim_start_matches("error: ")
            .split("\n\n")
            .take_while(|paragraph| !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more information"))
            .map(|paragraph| paragraph.lines().map(str::trim).collect::<Vec<_>>().join(" "))
            .collect();
        Self::usage(paragraphs.join("; "))
    }
}
