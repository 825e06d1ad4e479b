//! Everything that the packer hands the player. It ships beside the player that reads it, so its
//! encoding is positional and needs no version.

use memory_match_engine::MAX_SETS;
use serde::{Deserialize, Serialize};

use crate::config::{Level, Options, Scoring, Sounds, Timings};
use crate::lesson::Lesson;
use crate::modes::Mode;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bundle {
    /// Keeps this game's saves and replays apart from those of other decks. Letters and digits.
    pub id: String,
    /// The lesson's or the reskin's title. When empty, the `title` string serves.
    pub title: String,
    /// One on each line.
    pub credits: String,
    /// Theme ids, the default first. The page's style sheet holds their colours.
    pub themes: Vec<String>,
    /// The built-in decks, the default first. The page holds each drawing as `#s-DECK-SYMBOL`.
    pub art: Vec<Art>,
    pub timings: Timings,
    pub scoring: Scoring,
    pub sounds: Sounds,
    pub options: Options,
    pub levels: Vec<Level>,
    /// The keys of the interface's strings, one on each line.
    pub keys: String,
    /// Never empty. The first serves when none suits the browser.
    pub languages: Vec<Language>,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Art {
    pub id: String,
    pub symbols: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Language {
    pub tag: String,
    /// The language's name for itself.
    pub name: String,
    pub right_to_left: bool,
    /// One line for each of [`Bundle::keys`], with no gaps. A line with plural forms reads
    /// `other form⇥one⇥form⇥few⇥form`, with tabs.
    pub strings: String,
}

impl Bundle {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a bundle holds only plain data")
    }

    /// The largest board that the game's faces can fill.
    pub(crate) fn most_sets(&self) -> u8 {
        let symbols = self.art.iter().map(|art| art.symbols.len()).min().filter(|_| self.lesson.is_none());
        symbols.unwrap_or(usize::MAX).min(MAX_SETS.into()) as u8
    }

    pub(crate) fn allows_triples(&self) -> bool {
        self.lesson.as_ref().is_none_or(Lesson::allows_triples)
    }

    /// Whether the menu offers a mode.
    pub(crate) fn offers(&self, mode: Mode) -> bool {
        let chosen = self.options.modes.as_ref().map_or(self.lesson.is_none(), |modes| modes.contains(&mode));
        chosen && !self.options.locked && (mode != Mode::Triple || self.allows_triples())
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
