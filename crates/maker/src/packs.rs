//! Starter packs: whole games for someone who has no list and no pictures.

use std::collections::BTreeSet;

use memory_match_author::deck::{Face, Set};

use crate::language::Language;
use crate::pictures;

/// The greatest table, and the greatest number that one is multiplied by.
pub const LAST_TABLE: usize = 12;
const COUNTED: [&str; 10] = ["🐘", "🚗", "🍎", "🐟", "⭐", "🎈", "🍓", "🐞", "🌼", "⚽"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    Animals,
    Food,
    Things,
    Colours,
    Counting,
    Letters,
    Tables,
}

impl Pack {
    pub const ALL: [Self; 7] =
        [Self::Animals, Self::Food, Self::Things, Self::Colours, Self::Counting, Self::Letters, Self::Tables];

    /// Also the key of its name among the strings.
    pub fn key(self) -> &'static str {
        ["animals", "food", "things", "colours", "counting", "letters", "tables"][self as usize]
    }

    pub(crate) fn has_words(self) -> bool {
        matches!(self, Self::Animals | Self::Food | Self::Things | Self::Colours)
    }
}

/// A pack with the user's choices for it.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub pack: Pack,
    pub language: &'static Language,
    /// Whether the cards can be matched by someone who cannot read yet.
    pub is_by_sight: bool,
    /// A place in [`Recipe::sizes`].
    pub size: usize,
    pub tables: BTreeSet<usize>,
}

impl Recipe {
    pub fn new(pack: Pack, language: &str) -> Self {
        let language = Language::of(language).unwrap_or(&Language::all()[0]);
        let is_by_sight = pack.has_words();
        Self { pack, language, is_by_sight, size: (pack == Pack::Counting).into(), tables: BTreeSet::from([2]) }
    }

    /// The numbers of pairs to choose from, or for times tables the last multipliers.
    pub fn sizes(&self) -> Vec<usize> {
        let all = match self.pack {
            Pack::Counting => return vec![5, 10, 20],
            Pack::Tables => return vec![10, LAST_TABLE],
            Pack::Letters => self.language.letters.len(),
            words => pictures::in_section(words.key()).len(),
        };
        [6, 12].into_iter().filter(|&size| size < all).chain([all]).collect()
    }

    pub fn sets(&self) -> Vec<Set> {
        let (sizes, tag) = (self.sizes(), self.language.tag);
        let size = sizes[self.size.min(sizes.len() - 1)];
        let pair = |first: &str, second: &str| {
            let faces = [first, second].map(|text| Face { lang: tag.into(), ..Face::of_text(text) });
            Set { faces: faces.into(), note: String::new() }
        };
        let matched = |first: &str, partner: &str| pair(first, if self.is_by_sight { first } else { partner });
        let mut sets = Vec::new();
        match self.pack {
            Pack::Tables => {
                for (table, times) in self.tables.iter().flat_map(|table| (1..=size).map(move |it| (table, it))) {
                    sets.push(pair(&format!("{times} × {table}"), &(times * table).to_string()));
                }
            }
            // With one kind of thing to a side, only the number tells which cards match.
            Pack::Counting if self.is_by_sight => {
                sets.extend((1..=size).map(|n| pair(&"🍎".repeat(n), &"⭐".repeat(n))))
            }
            Pack::Counting => {
                sets.extend((1..=size).zip(COUNTED.iter().cycle()).map(|(n, it)| pair(&it.repeat(n), &n.to_string())));
            }
            Pack::Letters => sets.extend(self.language.letters.iter().take(size).map(|it| matched(&it.0, &it.1))),
            words => {
                let pictures = pictures::in_section(words.key()).into_iter().map(|id| &pictures::all()[id]);
                sets.extend(pictures.take(size).map(|picture| matched(picture.text, picture.name(tag))));
            }
        }
        sets
    }

    pub fn credits(&self) -> Vec<String> {
        Vec::from_iter((self.pack.has_words() && !self.is_by_sight).then(|| pictures::CREDIT.into()))
    }
}
