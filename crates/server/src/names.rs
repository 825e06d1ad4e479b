//! A pupil's name as it is kept.

use memory_match_author::classroom::Refusal;
use memory_match_learning::class::{name_key, tidy_name};

use crate::limits::NAME_CHARACTERS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub shown: String,
    /// The same for names that the report would take for one pupil's.
    pub key: String,
}

impl Name {
    pub fn of(typed: &str) -> Result<Self, Refusal> {
        // These would make two names look alike, or reorder the words around one.
        let is_unseen = |letter: &char| matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}');
        let seen = tidy_name(&String::from_iter(typed.chars().filter(|letter| !is_unseen(letter))));
        let shown = tidy_name(&String::from_iter(seen.chars().take(NAME_CHARACTERS)));
        let key = Vec::from_iter(name_key(&shown)).join(" ");
        if key.is_empty() { Err(Refusal::NoName) } else { Ok(Self { shown, key }) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_would_pass_for_each_other_have_one_key() {
        let ana = Name::of("Ana García").unwrap();
        for typed in [" ana  garcia ", "García, Ana", "A\u{200b}na García", "\u{202e}Ana\nGarcía"] {
            assert_eq!(Name::of(typed).unwrap().key, ana.key, "{typed}");
        }
        assert_ne!(Name::of("Ana G").unwrap().key, ana.key);
    }

    #[test]
    fn a_name_has_something_to_see_and_is_not_endless() {
        for typed in ["", "  ", "\u{200b}", "..."] {
            assert_eq!(Name::of(typed), Err(Refusal::NoName), "{typed:?}");
        }
        assert_eq!(Name::of(&"é".repeat(500)).unwrap().shown, "é".repeat(NAME_CHARACTERS));
    }
}
