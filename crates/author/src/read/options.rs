//! What the user may say instead of letting a reader guess.

use serde::{Deserialize, Serialize};

/// The default leaves everything to be guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// A label such as `utf-8`, `windows-1252` or `macintosh`.
    pub encoding: Option<String>,
    /// What stands between the sides, as it is written. Empty for none: each line is one word.
    pub separator: Option<String>,
    /// What stands between the rows, when not a line break.
    pub row_separator: Option<String>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// A sheet or a document's table, by name or by number from 1.
    pub sheet: Option<String>,
    /// The column of each face, by name or by number from 1: one (paired with itself), two, or three for triples.
    /// `word+picture` puts two columns on one face, `word[reading]` sets one above the other, and `A/D` is a face of two
    /// lists side by side. `across` alone reads a list in two long rows.
    pub columns: Vec<String>,
    /// The column of the note that is shown after a match.
    pub note_column: Option<String>,
    /// The language of each side, as a tag or a name. Empty strings leave a side as it is.
    pub languages: Vec<String>,
    /// Pair each picture or sound of a folder with its file name, not with itself.
    pub names: bool,
    /// Take a cell such as `photo.jpg` as text, not as the name of a file.
    pub text_only: bool,
}
