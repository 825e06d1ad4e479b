//! Several lists as the units of one deck.

use std::collections::HashSet;
use std::fmt;

use super::table::{heads_units, unit_name};
use crate::concern::{Cause, Concern, Hidden};
use crate::deck::{Deck, Units};
use crate::limits::{Limit, MAX_SETS, MAX_UNITS};
use crate::notation::plain;

/// One of the lists.
pub struct Part {
    /// The unit of those of its sets that have none of their own.
    pub name: String,
    pub deck: Deck,
    pub units: Units,
}

#[derive(Debug, Default)]
pub struct Joined {
    pub deck: Deck,
    pub units: Units,
    /// The sets that an earlier part has already: the place of the part, and the set in words.
    pub repeats: Vec<(usize, String)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unjoined {
    /// The part with this name has pairs where those before it have triples, or the reverse.
    Mixed(String),
    TooManyUnits,
    TooManySets,
}

/// The sheets of a workbook that are not hidden, from any reading of it that named none.
pub fn shown_sheets(sheets: &[String], concerns: &[Concern]) -> Vec<String> {
    let is_hidden = |sheet: &String| {
        let lists_it =
            |cause: &Cause| matches!(cause, Cause::Hidden { what: Hidden::Sheets, names } if names.contains(sheet));
        concerns.iter().any(|concern| lists_it(&concern.cause))
    };
    sheets.iter().filter(|sheet| !is_hidden(sheet)).cloned().collect()
}

/// The deck is called what all the parts' titles begin with, so that it keeps its title as more are added.
pub fn join(parts: Vec<Part>) -> Result<Joined, Unjoined> {
    let (mut joined, mut names, mut seen) = (Joined::default(), Vec::<String>::new(), HashSet::new());
    let is_term = |part: &&Part| part.units.names().len() > 1;
    joined.deck.title = parts.first().filter(is_term).map_or_else(|| shared_title(&parts), |it| it.deck.title.clone());
    for (place, Part { name, deck: Deck { instructions, credits, sets, media, .. }, units }) in
        parts.into_iter().enumerate()
    {
        let (deck, name) = (&mut joined.deck, unused(&unit_name(&name), &names));
        let keys = std::collections::BTreeMap::from_iter(media.into_iter().map(|(key, medium)| {
            let stored = deck.add_medium(&key, medium);
            (key, stored)
        }));
        for (number, mut set) in sets.into_iter().enumerate() {
            if deck.sets.first().is_some_and(|first| first.faces.len() != set.faces.len()) {
                return Err(Unjoined::Mixed(name));
            }
            for key in set.faces.iter_mut().flat_map(|face| face.image.iter_mut().chain(&mut face.audio)) {
                *key = keys.get(key).unwrap_or(key).clone();
            }
            let look = Vec::from_iter(set.faces.iter().map(|it| (it.text.clone(), it.image.clone(), it.audio.clone())));
            if seen.insert(look) {
                names.push(Some(units.of(number)).filter(|own| !own.is_empty()).unwrap_or(&name).to_owned());
                deck.sets.push(set);
            } else {
                joined.repeats.push((place, Vec::from_iter(set.faces.iter().map(|it| plain(it.label()))).join(" = ")));
            }
        }
        if deck.instructions.is_empty() {
            deck.instructions = instructions;
        }
        deck.credits.extend(Vec::from_iter(credits.into_iter().filter(|credit| !deck.credits.contains(credit))));
    }
    match (names.len(), HashSet::<_>::from_iter(&names).len()) {
        (sets, _) if sets > MAX_SETS => Err(Unjoined::TooManySets),
        (_, units) if units > MAX_UNITS => Err(Unjoined::TooManyUnits),
        _ => Ok(Joined { units: Units::from_iter(names), ..joined }),
    }
}

/// Two lists with one name are still two units.
fn unused(name: &str, taken: &[String]) -> String {
    let mut names = (1..).map(|copy| match (name, copy) {
        ("", _) => copy.to_string(),
        (_, 1) => name.to_owned(),
        _ => format!("{name} ({copy})"),
    });
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

/// "Spanish", of "Spanish week 1" and "Spanish week 2".
fn shared_title(parts: &[Part]) -> String {
    let words = |part: &Part| Vec::from_iter(part.deck.title.split([' ', '-', '_']).map(str::to_owned));
    let shared = |one: Vec<String>, other: Vec<String>| {
        one.into_iter().zip(other).take_while(|(ours, theirs)| ours == theirs).map(|(word, _)| word).collect()
    };
    let mut title = parts.iter().map(words).reduce(shared).unwrap_or_default();
    while title.pop_if(|word| heads_units(word) || !word.contains(char::is_alphanumeric)).is_some() {}
    title.join(" ").trim_end_matches([',', ':']).to_owned()
}

impl fmt::Display for Unjoined {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mixed(name) => write!(f, "“{name}” has another number of faces in a set than the lists before it"),
            Self::TooManyUnits => write!(f, "the game has more than the limit of {MAX_UNITS} units; split it"),
            Self::TooManySets => write!(f, "the game {}", Limit::Sets),
        }
    }
}
