//! The report on a class, held against a deck and put into its words. The command and the maker both show it.

use memory_match_game::date;
use memory_match_learning::class::Lesson;
pub use memory_match_learning::class::{Cause, Mark, Pair, Pupil, Remark, Report, Score, Wanted, Wrong};
pub use memory_match_learning::hand_in::{Received, find as find_codes};

use crate::config::Config;
use crate::deck::{Deck, Set, Units};
use crate::notation::plain;
use crate::{export, pack};

/// The keys of the headings of [`csv`], before those of the pairs, and each in English.
pub const HEADINGS: [(&str, &str); 10] = [
    ("pupil", "Name"),
    ("percent", "Score (%)"),
    ("knownPairs", "Known"),
    ("askedPairs", "Asked"),
    ("tries", "Tries"),
    ("firstPercent", "First try (%)"),
    ("latestPercent", "Latest try (%)"),
    ("day", "Day"),
    ("minutes", "Minutes"),
    ("timeFactor", "Extra time (×)"),
];

/// `others` are the ids of lessons that are known not to be this one.
pub fn report(config: &Config, deck: &Deck, units: &Units, others: &[String], wanted: &Wanted) -> Report {
    let (id, roster) = (pack::lesson_id(config, deck), pack::roster(config, deck));
    let others = Vec::from_iter(others.iter().filter(|other| **other != id).cloned());
    Report::of(&Lesson { id: &id, roster: &roster, units, others: &others }, wanted)
}

/// A set's faces as they read.
pub fn faces(set: &Set) -> Vec<String> {
    set.faces.iter().map(|face| plain(face.label()).into()).collect()
}

/// `set_at` gives the set at a place in the deck.
pub fn wrong_answer<'a>(wrong: &Wrong, set_at: impl Fn(usize) -> &'a Set) -> String {
    match wrong {
        Wrong::Chose { place, side } => plain(set_at(*place).face(*side).label()).into(),
        Wrong::Wrote(text) => text.clone(),
    }
}

/// As `2026-01-31`, or empty where the pupil's device gave none.
pub fn day(pupil: &Pupil) -> String {
    if pupil.day == 0 { String::new() } else { date::in_figures(pupil.day) }
}

pub fn minutes(pupil: &Pupil) -> u64 {
    pupil.seconds.div_ceil(60)
}

/// A row for each pupil, then for each who is missing. Under a pair, 1 is known the first time that it was asked and 0
/// is not.
pub fn csv(report: &Report, sets: &[Set], headings: &[String]) -> String {
    let columns = report.columns();
    let top = headings.iter().cloned().chain(columns.iter().map(|&place| faces(&sets[place]).join(" = "))).collect();
    let absent = |name: &String| [vec![name.clone()], vec![String::new(); headings.len() + columns.len() - 1]].concat();
    let row = |pupil: &Pupil| {
        // One who has only joined has no score, rather than a score of nought.
        if pupil.tries == 0 {
            return absent(&pupil.name);
        }
        let Pupil { score, tries, first, latest, time_factor, .. } = pupil;
        let figures = [score.percent(), score.known, score.asked, *tries, first.percent(), latest.percent()];
        let stretched = if *time_factor > 1 { time_factor.to_string() } else { String::new() };
        let mark =
            |place| pupil.marks.get(place).map(|mark| u8::from(*mark == Mark::Known).to_string()).unwrap_or_default();
        let mut row = vec![pupil.name.clone()];
        row.extend(figures.map(|figure| figure.to_string()));
        row.extend([day(pupil), minutes(pupil).to_string(), stretched]);
        row.extend(columns.iter().map(mark));
        row
    };
    export::table([top].into_iter().chain(report.pupils.iter().map(row)).chain(report.missing.iter().map(absent)))
}
