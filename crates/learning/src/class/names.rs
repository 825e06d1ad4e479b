//! When two names are one pupil's, and who on the teacher's list is missing.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

/// On one line, with single spaces.
pub fn tidy(name: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
    Vec::from_iter(name.split(is_gap).filter(|word| !word.is_empty())).join(" ")
}

/// In lower case, and without the accents that a pupil may not have typed.
pub(super) fn folded(name: &str) -> String {
    name.nfd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).collect::<String>().to_lowercase()
}

/// Its words in any order, so that `García, Ana` is `ana garcia`.
pub fn key(name: &str) -> BTreeSet<String> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '.' | '"');
    folded(name).split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub(super) struct List(Vec<Entry>);

struct Entry {
    name: String,
    key: BTreeSet<String>,
    is_ticked: bool,
}

impl List {
    /// A name on each line or, on a single line, with commas between.
    pub fn parse(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let names = text.split(if text.contains(['\n', '\r']) { ['\n', '\r'] } else { [',', ';'] });
        let entry = |name: &str| Entry {
            name: tidy(name).trim_matches(['"', ',', ';']).into(),
            key: key(name),
            is_ticked: false,
        };
        Self(names.map(entry).filter(|entry| entry.name.contains(char::is_alphabetic)).collect())
    }

    /// Marks a pupil as present, and says whether the list has the name. `Ana` is `Ana García` if no other Ana is listed.
    pub fn tick(&mut self, name: &str) -> bool {
        let key = key(name);
        let fitting = |fits: &dyn Fn(&Entry) -> bool| Vec::from_iter((0..self.0.len()).filter(|&at| fits(&self.0[at])));
        let place = fitting(&|entry| entry.key == key).first().copied().or_else(|| {
            let partly = fitting(&|entry| key.is_subset(&entry.key) || entry.key.is_subset(&key));
            partly.first().copied().filter(|_| partly.len() == 1)
        });
        place.inspect(|&place| self.0[place].is_ticked = true).is_some() || self.0.is_empty()
    }

    pub fn unticked(self) -> Vec<String> {
        self.0.into_iter().filter(|entry| !entry.is_ticked).map(|entry| entry.name).collect()
    }
}
