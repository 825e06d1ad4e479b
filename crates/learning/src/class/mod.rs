//! The report on a class, from the codes that its pupils have handed in.

mod gathering;
mod matching;
mod names;

use std::collections::BTreeMap;

use memory_match_deck::{Roster, Units};
use serde::{Deserialize, Serialize};

use self::gathering::{Handed, Marked, gather};
pub use self::names::{key as name_key, tidy as tidy_name};
use crate::SECONDS_A_DAY;
use crate::hand_in::HandIn;

/// The most pairs in a game of the hardest.
const HARDEST: usize = 12;

/// The deck that the codes are held against.
pub struct Lesson<'a> {
    pub id: &'a str,
    pub roster: &'a Roster,
    pub units: &'a Units,
    /// The ids of lessons that are known to be others, however many pairs they share with it.
    pub others: &'a [String],
}

/// A pupil whose tries a server holds, and who is in the report even with none.
pub struct Joined {
    pub name: String,
    /// Their pairs have the ids that they have now.
    pub hand_ins: Vec<HandIn>,
    /// These count only if the pupil has no other tries, not even in a code.
    pub races: Vec<HandIn>,
}

/// What the report is to cover.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wanted {
    /// As [`find`](crate::hand_in::find) gives them.
    pub codes: Vec<String>,
    /// The class, with a name on each line.
    pub names: String,
    /// Empty for the whole deck.
    pub unit: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// Those on the list of names who have handed in nothing.
    pub missing: Vec<String>,
    /// The pairs that anyone was asked, the most missed first.
    pub pairs: Vec<Pair>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    /// Of a test's first try, and otherwise of the latest finished one. Several units add up.
    pub score: Score,
    /// Likewise of the first try and of the latest, whichever counts.
    pub first: Score,
    pub latest: Score,
    /// The most tries at any one unit.
    pub tries: usize,
    /// Of the latest try, counted from 1970. Zero where the device gave none.
    pub day: u64,
    pub seconds: u64,
    /// The most that a time limit was stretched by, or zero.
    pub time_factor: u64,
    /// False when there is a list of names, and this is not on it.
    pub is_listed: bool,
    /// By place in the deck, for the pairs that were asked.
    pub marks: BTreeMap<usize, Mark>,
    /// The places among [`Wanted::codes`] of all that were handed in under this name.
    pub codes: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub known: usize,
    pub asked: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    /// Right the first time that it was asked.
    Known,
    /// Missed then, and right the last time.
    Learnt,
    Missed,
}

/// It counts each pupil's first answer, since homework is repeated until it is right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub place: usize,
    pub missed: usize,
    pub asked: usize,
    /// The commonest wrong answer, and how many gave it.
    pub usual: Option<(Wrong, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Wrong {
    Chose { place: usize, side: usize },
    Wrote(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// A place among [`Wanted::codes`].
    pub code: usize,
    /// Empty where it could not be read.
    pub name: String,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Damaged,
    Newer,
    OtherLesson,
    /// It counts, but knows nothing of the earlier tries under its name: another device, or a namesake.
    SameName,
}

impl Score {
    pub fn percent(self) -> usize {
        (self.known * 100).checked_div(self.asked).unwrap_or(0)
    }

    fn add(&mut self, go: &Marked) {
        self.known += go.answers.iter().filter(|answer| answer.is_right).count();
        self.asked += go.answers.len();
    }
}

impl Report {
    pub fn of(lesson: &Lesson, wanted: &Wanted) -> Self {
        Self::with_joined(lesson, wanted, Vec::new())
    }

    /// A code that bears the name of one of the `joined` counts for that pupil.
    pub fn with_joined(lesson: &Lesson, wanted: &Wanted, joined: Vec<Joined>) -> Self {
        let (class, remarks) = gather(lesson, wanted, joined);
        let (mut list, mut pairs) = (names::List::parse(&wanted.names), BTreeMap::new());
        let mut pupils = Vec::from_iter(class.iter().map(|handed| Pupil::of(handed, &mut pairs)));
        pupils.iter_mut().for_each(|pupil| pupil.is_listed = list.tick(&pupil.name));
        let mut pairs = Vec::from_iter(pairs.into_iter().map(|(place, tally): (_, Tally)| tally.finish(place)));
        pairs.sort_by_key(|pair| (std::cmp::Reverse(pair.missed), pair.asked));
        Self { pupils, missing: list.unticked(), pairs, remarks }
    }

    /// The places of the pairs that were missed most, as many as make a short game.
    pub fn hardest(&self) -> Vec<usize> {
        let missed = self.pairs.iter().take_while(|pair| pair.missed > 0).count();
        // One pair alone is no game.
        let count = if missed == 1 { 2 } else { missed.min(HARDEST) };
        self.pairs.iter().take(count).map(|pair| pair.place).collect()
    }

    /// The places of [`Report::pairs`] in the order of the deck, as a grid has them.
    pub fn columns(&self) -> Vec<usize> {
        memory_match_deck::sorted(self.pairs.iter().map(|pair| pair.place).collect())
    }
}

#[derive(Default)]
struct Tally {
    asked: usize,
    missed: usize,
    wrong: BTreeMap<Wrong, usize>,
}

impl Tally {
    fn finish(self, place: usize) -> Pair {
        let usual = self.wrong.into_iter().min_by_key(|(_, count)| std::cmp::Reverse(*count));
        Pair { place, missed: self.missed, asked: self.asked, usual }
    }
}

impl Pupil {
    fn of(handed: &Handed, pairs: &mut BTreeMap<usize, Tally>) -> Self {
        let mut pupil = Self { name: handed.name.clone(), codes: handed.codes.clone(), ..Self::default() };
        let mut by_unit = BTreeMap::<_, Vec<&Marked>>::new();
        for go in handed.tries.values() {
            by_unit.entry(go.unit).or_default().push(go);
            (pupil.day, pupil.seconds) = (go.quiz / SECONDS_A_DAY, pupil.seconds.saturating_add(go.seconds));
            pupil.time_factor = pupil.time_factor.max(go.time_factor);
            pupil.mark(go, pairs);
        }
        for tries in by_unit.values() {
            let (first, latest) = (tries[0], tries.iter().rfind(|go| go.is_finished).unwrap_or(&tries[0]));
            pupil.score.add(if latest.is_test { first } else { latest });
            pupil.first.add(first);
            pupil.latest.add(latest);
            pupil.tries = pupil.tries.max(tries.len());
        }
        pupil
    }

    fn mark(&mut self, go: &Marked, pairs: &mut BTreeMap<usize, Tally>) {
        for (place, answer) in go.answers.iter().filter_map(|answer| Some((answer.place?, answer))) {
            let mark = match (self.marks.get(&place), answer.is_right) {
                (None, true) | (Some(Mark::Known), _) => Mark::Known,
                (Some(_), true) => Mark::Learnt,
                (_, false) => Mark::Missed,
            };
            if self.marks.insert(place, mark).is_none() {
                let tally = pairs.entry(place).or_default();
                (tally.asked, tally.missed) = (tally.asked + 1, tally.missed + usize::from(!answer.is_right));
                answer.wrong.iter().for_each(|wrong| *tally.wrong.entry(wrong.clone()).or_default() += 1);
            }
        }
    }
}
