//! What the server knows of a lesson: enough to mark an answer and to set a race, by the rules that the page plays by.

use std::collections::BTreeMap;

use memory_match_deck::{Likeness, PairId, Roster, Units};
use memory_match_engine::Random;
use memory_match_learning::hand_in::{HandIn, lesson_mark};
use memory_match_learning::spelling::{Decompose, Verdict, judge};
use memory_match_learning::{Attempt, Response};
use serde::{Deserialize, Serialize};

use super::RACE_TRY;
use super::course::{Course, Leg};
use super::message::Progress;
use crate::activity::question::{Prompt, choices, right_cards, spellings};
use crate::bundle::{Packed, Set};
use crate::context::LessonCard;
use crate::lesson::edition::{TRY, roster};
use crate::lesson::{Try, hand_in, merge, rounds};
use crate::options::Options;

/// Two boards and their quiz take about five minutes, and a board of this size suits a phone.
const PAIRS_ON_A_BOARD: usize = 6;
const BOARDS: usize = 2;
const MOST_RETIRED: usize = 5_000;
const MOST_RETIRED_SPELLINGS: usize = 8;

pub struct Syllabus {
    sets: Vec<Set>,
    typeset: Vec<String>,
    options: Options,
    pub lesson_id: String,
    pub units: Units,
    pub likeness: Likeness,
    pub roster: Roster,
    /// The latest last.
    pub retired: Vec<Retired>,
}

/// A pair of an earlier edition, which a device may yet send answers to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retired {
    pair: String,
    /// What could be typed when its first side was shown, and when its second was.
    spellings: [Vec<String>; 2],
}

impl Syllabus {
    pub fn of(packed: &Packed) -> Self {
        Self {
            sets: packed.bundle.sets().to_vec(),
            typeset: packed.details.typeset.clone(),
            options: packed.bundle.options.clone(),
            lesson_id: packed.lesson_id.clone(),
            units: packed.details.units.clone(),
            likeness: Likeness::of(packed.bundle.sets(), &packed.details),
            roster: roster(packed),
            retired: Vec::new(),
        }
    }

    /// Takes over from the edition that it corrects.
    pub fn follow(&mut self, earlier: &Self) {
        self.roster.follow(&earlier.roster);
        // A pair keeps its id when its sides are swapped.
        let is_as_it_was = |&pair: &usize| {
            let place = self.place_unchanged(earlier.roster.id(pair));
            place.is_some_and(|place| self.sets[place].faces[0].text == earlier.sets[pair].faces[0].text)
        };
        let places = (0..earlier.sets.len()).filter(|pair| !is_as_it_was(pair));
        let retire = |pair| Retired {
            pair: earlier.roster.id(pair).to_text(),
            spellings: [0, 1].map(|side| {
                let all = earlier.right_spellings(Prompt { pair, side }).into_iter();
                all.take(MOST_RETIRED_SPELLINGS).map(str::to_owned).collect()
            }),
        };
        let mut retired = [earlier.retired.clone(), places.map(retire).collect()].concat();
        self.retired = retired.split_off(retired.len().saturating_sub(MOST_RETIRED));
    }

    fn place_unchanged(&self, id: PairId) -> Option<usize> {
        self.roster.place(id).filter(|&place| self.roster.id(place) == id)
    }

    fn right_spellings(&self, prompt: Prompt) -> Vec<&str> {
        let card = |(pair, side)| LessonCard::at(&self.sets, &self.typeset, pair, side);
        right_cards(prompt, &self.likeness).into_iter().map(card).flat_map(spellings).collect()
    }

    /// Whether an answer is right. Its device's verdict only tells which edition it may have been playing.
    pub fn marks_right(&self, attempt: &Attempt, decompose: Decompose) -> bool {
        let side = usize::from(attempt.is_backwards);
        match &attempt.response {
            Response::Chose(pair) => *pair == attempt.pair,
            Response::Unrecorded => false,
            Response::Wrote(text) => {
                let (id, place) = (attempt.pair.to_text(), self.place_unchanged(attempt.pair));
                let mut right = place.map(|pair| self.right_spellings(Prompt { pair, side })).unwrap_or_default();
                let retired = self.retired.iter().filter(|retired| retired.pair == id && attempt.is_right);
                right.extend(retired.flat_map(|pair| &pair.spellings[side]).map(String::as_str));
                judge(text, &right, &[], decompose) == Verdict::Right
            }
        }
    }

    /// What to keep of a record that a device has sent, given the one that was kept before.
    pub fn later_record(record: &str, sent: &str, kept: &str) -> String {
        merge(record, sent, kept)
    }

    /// A pupil's tries as their codes would hold them, a code for each track: first their own, and then their races.
    pub fn hand_ins(&self, name: &str, progress: &Progress) -> [Vec<HandIn>; 2] {
        let (mut by_quiz, mut tracks) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        progress
            .log
            .attempts()
            .iter()
            .for_each(|attempt| by_quiz.entry(attempt.quiz).or_default().push(attempt.clone()));
        for (record, text) in progress.records.0.iter().filter(|(record, _)| record.starts_with(TRY)) {
            let named = record.rsplit_once(':').and_then(|(track, quiz)| Some((track, quiz.parse().ok()?)));
            // An answer belongs to one try, however many records claim it.
            let Some((track, (quiz, attempts))) =
                named.and_then(|(track, quiz)| Some((track, by_quiz.remove_entry(&quiz)?)))
            else {
                continue;
            };
            tracks.entry(track).or_default().push(hand_in::marked(&Try::parse(quiz, text), &attempts, &self.roster));
        }
        let (lesson, is_test, mut hand_ins) =
            (lesson_mark(&self.lesson_id), self.options.first_try, [Vec::new(), Vec::new()]);
        for (track, tries) in tracks {
            hand_ins[usize::from(track.starts_with(RACE_TRY))].push(HandIn {
                name: name.to_owned(),
                lesson,
                is_test,
                tries,
            });
        }
        hand_ins
    }

    /// Boards of pairs that are drawn from a unit, or with none from the whole deck, and then a question on each.
    pub fn course(&self, unit: &str, random: &mut Random) -> Course {
        let (options, mut pairs) = (&self.options, self.units.sets(unit));
        if unit.is_empty() || pairs.len() < 2 {
            pairs = Vec::from_iter(0..self.sets.len());
        }
        let size = options.pairs.map_or(PAIRS_ON_A_BOARD, |most| PAIRS_ON_A_BOARD.min(most.into()));
        random.shuffle(&mut pairs);
        pairs.truncate(size * BOARDS);
        let boards = rounds::split(&self.likeness, &pairs, size, 2, random);
        let mut legs = Vec::from_iter(boards.into_iter().map(|pairs| Leg::Board { seed: 0, pairs }));
        let lenders = if pairs.len() < size { random.order(self.sets.len()) } else { pairs.clone() };
        let question = |&pair: &usize| {
            let prompt = Prompt::about(pair, &self.sets, options.direction, &self.likeness, random)?;
            Some(Leg::Question { pair, side: prompt.side, choices: choices(prompt, &self.likeness, &lenders, random)? })
        };
        legs.extend(pairs.iter().filter_map(question).take(if options.quiz { options.questions.into() } else { 0 }));
        Course(legs)
    }
}
