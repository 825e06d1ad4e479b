//! Everything that the packer hands the player. It ships beside the player that reads it, so its
//! encoding is positional and needs no version.

mod trusting;

use memory_match_deck::Details;
use memory_match_engine::MAX_SETS;
use serde::{Deserialize, Serialize};

use crate::config::{Level, Options, Scoring, Sounds, Timings};
use crate::modes::Mode;
use crate::skin::Skin;

pub(crate) const PLAYS_LESSONS: bool = cfg!(feature = "lesson");

/// The page holds medium number `n` as a `data:` address in the element `#m{n}`.
pub type Face = memory_match_deck::Face<u32>;
pub type Set = memory_match_deck::Set<u32>;

/// A bundle, and what tells its lesson from others when its cards have changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Packed {
    pub bundle: Bundle,
    /// The same for every edition of a lesson whose author's tools remember it. Otherwise the bundle's id.
    pub lesson_id: String,
    /// A fingerprint of the bytes of each picture and sound, by its number.
    pub media: Vec<u32>,
    pub details: Details,
    pub skin: Skin,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bundle {
    /// Names exactly these cards in this order, for saves and replays. Letters and digits.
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

/// What a bundle carries of a deck.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub instructions: String,
    /// One credit on each line.
    pub credits: String,
    pub sets: Vec<Set>,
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
    /// `other form⇥one⇥form⇥few⇥form`, with tabs. Empty until it is supplied, if it was [held back](Packed::hold_back_languages).
    pub strings: String,
}

/// Stands between the strings of two languages, in which it cannot occur.
const LANGUAGE_BREAK: char = '\r';

impl Packed {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a bundle holds only plain data")
    }

    /// Panics unless the bytes are what [`Packed::encode`] gave, as those that have passed gzip's checksum are.
    pub fn decode(bytes: &[u8]) -> Self {
        let Ok(packed) = Self::deserialize(&mut trusting::Reader(bytes));
        packed
    }

    /// Takes out the strings of every language but the first, which the game can start without.
    pub fn hold_back_languages(&mut self) -> String {
        let others = self.bundle.languages[1..].iter_mut().map(|language| std::mem::take(&mut language.strings));
        Vec::from_iter(others).join(&LANGUAGE_BREAK.to_string())
    }
}

impl From<Bundle> for Packed {
    fn from(bundle: Bundle) -> Self {
        let skin = Skin::plain(bundle.levels.len());
        Self { lesson_id: bundle.id.clone(), media: Vec::new(), details: Details::default(), skin, bundle }
    }
}

impl Lesson {
    /// Whether every set has three faces, or one face to repeat.
    pub fn allows_triples(&self) -> bool {
        self.sets.iter().all(Set::makes_a_triple)
    }
}

impl Bundle {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a bundle holds only plain data")
    }

    /// The inverse of [`Packed::hold_back_languages`].
    pub(crate) fn supply_languages(&mut self, text: &str) {
        for (language, strings) in self.languages[1..].iter_mut().zip(text.split(LANGUAGE_BREAK)) {
            language.strings = strings.to_owned();
        }
    }

    /// A player that has only one kind of game knows this when it is compiled.
    pub(crate) fn is_lesson(&self) -> bool {
        PLAYS_LESSONS && (!cfg!(feature = "arcade") || self.lesson.is_some())
    }

    /// Empty in a game of symbols.
    pub(crate) fn sets(&self) -> &[Set] {
        self.lesson.as_ref().filter(|_| PLAYS_LESSONS).map_or(&[], |lesson| &lesson.sets)
    }

    /// The largest board that the game's faces can fill.
    pub(crate) fn most_sets(&self) -> u8 {
        let symbols = self.art.iter().map(|art| art.symbols.len()).min().filter(|_| !self.is_lesson());
        symbols.unwrap_or(usize::MAX).min(MAX_SETS.into()) as u8
    }

    pub(crate) fn allows_triples(&self) -> bool {
        !self.is_lesson() || self.lesson.as_ref().is_none_or(Lesson::allows_triples)
    }

    /// Whether the menu offers a mode.
    pub(crate) fn offers(&self, mode: Mode) -> bool {
        if self.options.teams.is_some() && matches!(mode, Mode::Versus | Mode::Computer) {
            return mode == Mode::Versus;
        }
        let chosen = self.options.modes.as_ref().map_or(!self.is_lesson(), |modes| modes.contains(&mode));
        chosen && !self.options.locked && (mode != Mode::Triple || self.allows_triples())
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
