//! The pictures that need no file: the game's own symbols, the emoji and plain colours, named in the maker's languages.

mod catalogue;
mod placing;
mod search;
mod spelling;
mod suggest;

use memory_match_author::config::Symbol;
pub use memory_match_author::notation::is_colour;

pub use catalogue::{CREDIT, all, in_section};
pub use placing::{has_picture, words_of};
pub use search::search;
pub use spelling::plain;
pub use suggest::{Suggestion, suggest};

/// A place in [`all`].
pub type PictureId = usize;

/// The picker's sections, by their keys in the data and in the strings.
pub const SHELVES: [&str; 8] = ["drawings", "animals", "food", "things", "places", "play", "people", "colours"];

pub struct Picture {
    /// An emoji, a colour such as `#e11d48`, or the name of its symbol.
    pub text: &'static str,
    pub symbol: Option<&'static Symbol>,
    pub shelf: &'static str,
    /// Everyday words stand before CLDR's names.
    names: Vec<Name>,
}

struct Name {
    language: &'static str,
    text: &'static str,
    /// As [`spelling::plain`] gives it.
    plain: String,
    is_everyday: bool,
}

impl Picture {
    /// What a card calls it in this language, or else in English.
    pub fn name(&self, language: &str) -> &'static str {
        let name = |language: &str| self.names.iter().find(|name| name.language == language);
        name(language).or_else(|| name("en")).map_or(self.text, |name| name.text)
    }
}
