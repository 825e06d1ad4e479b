//! The parts of a deck, such as a term's weeks.

use serde::{Deserialize, Serialize};

/// The name of each set's unit, by the set's place. A set may have none, and then so may the list end early.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Units {
    pub of_sets: Vec<String>,
}

impl Units {
    /// Empty for a set that is in none.
    pub fn of(&self, set: usize) -> &str {
        self.of_sets.get(set).map_or("", String::as_str)
    }

    /// Each name once, in the order of their first sets.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in &self.of_sets {
            if !name.is_empty() && !names.iter().rev().any(|known| known == name) {
                names.push(name.as_str());
            }
        }
        names
    }

    /// The places of a unit's sets.
    pub fn sets(&self, name: &str) -> Vec<usize> {
        (0..self.of_sets.len()).filter(|&set| self.of(set) == name).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.of_sets.iter().all(String::is_empty)
    }
}

impl<Name: Into<String>> FromIterator<Name> for Units {
    fn from_iter<Names: IntoIterator<Item = Name>>(names: Names) -> Self {
        let mut of_sets = Vec::<String>::from_iter(names.into_iter().map(Into::into));
        while of_sets.pop_if(|last| last.is_empty()).is_some() {}
        Self { of_sets }
    }
}
