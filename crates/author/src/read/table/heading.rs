//! What a cell says of its column, if it names one.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Each line of these files holds a key and then its spellings, with `_` for a space.
type Glossary = LazyLock<HashMap<String, &'static str>>;
static LANGUAGES: Glossary = LazyLock::new(|| glossary(include_str!("languages.txt")));
/// A line holds translations of one another, so that `word,palabra` stays a pair.
static HEADINGS: Glossary = LazyLock::new(|| glossary(include_str!("headings.txt")));

/// Words that may stand beside a language's name.
const QUALIFIERS: [&str; 11] =
    ["in", "auf", "язык", "american", "british", "brazilian", "mexican", "ancient", "classical", "modern", "standard"];
const LONGEST_HEADING: usize = 80;

/// What a cell says if it names a column.
#[derive(Clone, Default, PartialEq)]
pub struct Heading {
    /// Keys of `headings.txt`: "Front picture" has two.
    pub meanings: Vec<&'static str>,
    pub lang: String,
    /// What tells "Side 1" from "Side 2".
    suffix: String,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        if cell.len() > LONGEST_HEADING {
            return None;
        }
        let (name, remark) = cell.split_once(['(', ':', '[']).unwrap_or((cell, ""));
        let remark = remark.trim_end_matches([')', ']']).trim();
        let mut heading = Self { lang: known_language(remark).unwrap_or_default(), ..Self::default() };
        let name = folded(name);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        heading.suffix = name[stem.len()..].into();
        if !heading.add(stem.trim_end()) {
            for (index, word) in stem.split_whitespace().enumerate() {
                match word {
                    _ if heading.add(word) => {}
                    "a" | "b" | "one" | "two" if index > 0 => heading.suffix = word.into(),
                    _ if index > 0 && is_known_tag(word) => heading.lang = word.into(),
                    _ if QUALIFIERS.contains(&word) => {}
                    _ => return None,
                }
            }
        }
        // "Week" names a column, but "Week 3" stands in one.
        let is_value = heading.is("group") && !heading.suffix.is_empty();
        (!is_value && (!heading.meanings.is_empty() || heading.is_language() && !stem.is_empty())).then_some(heading)
    }

    fn add(&mut self, word: &str) -> bool {
        // "Serbian Latin" is the same words in other letters.
        let word = if word == "latin" && !self.lang.is_empty() { "reading" } else { word };
        let (language, meaning) = (LANGUAGES.get(word), HEADINGS.get(word));
        self.meanings.extend(meaning);
        if let Some(tag) = language {
            self.lang = tag.to_string();
        }
        language.or(meaning).is_some()
    }

    /// The heading of a cell that is known to be in the header, where `es` or `partOfSpeech` is enough.
    pub fn in_header(cell: &str) -> Self {
        let by_tag = || known_language(cell).map(|lang| Self { lang, ..Self::default() });
        let by_parts = || {
            let spaced = cell.chars().flat_map(|letter| [letter.is_uppercase().then_some(' '), Some(letter)]);
            Self::of(&spaced.flatten().collect::<String>())
        };
        Self::of(cell).or_else(by_tag).or_else(by_parts).or_else(|| Self::in_part(cell)).unwrap_or_default()
    }

    /// One known word is enough to show that a column is no face: `example_jp`, `ImageURL`.
    fn in_part(cell: &str) -> Option<Self> {
        const ASIDES: [&str; 7] = ["example", "picture", "sound", "note", "comment", "reading", "grammar"];
        let mut spaced = String::new();
        for letter in cell.chars().take(LONGEST_HEADING) {
            spaced.extend((letter.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some(' '));
            spaced.push(letter);
        }
        let name = folded(&spaced);
        let words = Vec::from_iter(name.split(' '));
        let meaning = words.iter().find_map(|word| HEADINGS.get(*word).filter(|it| ASIDES.contains(it)))?;
        (words.len() <= 3).then(|| Self { meanings: vec![meaning], ..Self::default() })
    }

    pub fn is(&self, meaning: &str) -> bool {
        self.meanings == [meaning]
    }

    pub fn has(&self, meanings: &[&str]) -> bool {
        self.meanings.iter().any(|meaning| meanings.contains(meaning))
    }

    pub fn is_language(&self) -> bool {
        self.meanings.is_empty() && !self.lang.is_empty()
    }
}

/// "Week 3" or "Unit 2: Food".
pub fn names_a_unit(cell: &str) -> bool {
    let (name, rest) = cell.split_at(cell.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    cell.len() <= LONGEST_HEADING && !rest.is_empty() && HEADINGS.get(&folded(name)) == Some(&"group")
}

/// The number in `7`, `7.` or `7)`.
pub fn row_number(cell: &str) -> Option<u64> {
    cell.trim_start_matches(['#', '(']).trim_end_matches(['.', ')']).parse().ok()
}

/// The tag of a language that is given by name or by tag.
pub fn language_tag(text: &str) -> Option<String> {
    if let Some(tag) = LANGUAGES.get(&folded(text)) {
        return Some(tag.to_string());
    }
    let mut parts = text.trim().split(['-', '_']);
    let language =
        parts.next().filter(|part| (2..=3).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphabetic()))?;
    parts.try_fold(language.to_ascii_lowercase(), |tag, part| {
        ((2..=8).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphanumeric()))
            .then(|| format!("{tag}-{part}"))
    })
}

pub fn known_language(text: &str) -> Option<String> {
    language_tag(text).filter(|tag| is_known_tag(tag))
}

pub fn is_known_tag(text: &str) -> bool {
    let (language, region) = text.split_once(['-', '_']).unwrap_or((text, ""));
    matches!(region.len(), 0 | 2..=4) && LANGUAGES.values().any(|tag| tag.eq_ignore_ascii_case(language))
}

/// Lower-case words without accents or punctuation.
pub fn folded(text: &str) -> String {
    let letters: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    match letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>() {
        words if words.is_empty() => letters.trim().into(),
        words => words.join(" "),
    }
}

fn glossary(lines: &'static str) -> HashMap<String, &'static str> {
    let entries = lines.lines().filter_map(|line| line.split_once(' '));
    entries.flat_map(|(key, words)| words.split(' ').map(move |word| (folded(word), key))).collect()
}
