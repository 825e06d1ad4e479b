//! Reads the codes, and puts each pupil's tries together. One that is in several codes counts once.

use std::collections::{BTreeMap, HashSet};

use memory_match_deck::PairId;

use super::matching::{Index, Places};
use super::{Cause, Joined, Lesson, Remark, Wanted, Wrong, names};
use crate::Response;
use crate::hand_in::{Answer, HandIn, Received, Try, Unreadable, lesson_mark};

/// All that was handed in under one name.
#[derive(Default)]
pub(super) struct Handed<'a> {
    pub name: String,
    /// By their numbers, and so in the order of time.
    pub tries: BTreeMap<u64, Marked<'a>>,
    pub codes: Vec<usize>,
}

pub(super) struct Marked<'a> {
    pub quiz: u64,
    pub seconds: u64,
    pub time_factor: u64,
    pub is_finished: bool,
    pub is_test: bool,
    /// The unit that holds all of its code's pairs. Empty where none does.
    pub unit: &'a str,
    pub answers: Vec<Placed>,
}

pub(super) struct Placed {
    /// Nothing, for a pair that has since left the deck. It still counts in the score.
    pub place: Option<usize>,
    pub is_right: bool,
    pub wrong: Option<Wrong>,
}

pub(super) fn gather<'a>(lesson: &Lesson<'a>, wanted: &Wanted, joined: Vec<Joined>) -> (Vec<Handed<'a>>, Vec<Remark>) {
    let (mut index, mut seen) = (Index::new(lesson.roster), HashSet::new());
    let (mut class, mut remarks) = (BTreeMap::<_, Handed>::new(), Vec::new());
    let mut raced = Vec::new();
    for Joined { name, hand_ins, races } in joined {
        let mut tries = |hand_in| {
            let received = Received { hand_in, width: PairId::WHOLE_MARK };
            marked(&received.hand_in, &index.places(&received), lesson, &wanted.unit)
        };
        raced.push((names::key(&name), Vec::from_iter(races.into_iter().flat_map(&mut tries))));
        let handed = class.entry(names::key(&name)).or_insert(Handed { name, ..Handed::default() });
        handed.add(hand_ins.into_iter().flat_map(tries).collect());
    }
    for (code, text) in wanted.codes.iter().enumerate().filter(|(_, text)| seen.insert(*text)) {
        let mut remark = |name: &str, cause| remarks.push(Remark { code, name: names::tidy(name), cause });
        let received = match Received::parse(text) {
            Ok(received) => received,
            Err(Unreadable::Newer) => {
                remark("", Cause::Newer);
                continue;
            }
            Err(Unreadable::Damaged(name)) => {
                remark(&name.unwrap_or_default(), Cause::Damaged);
                continue;
            }
        };
        let (places, hand_in) = (index.places(&received), &received.hand_in);
        if !is_of(lesson, hand_in, &places) {
            remark(&hand_in.name, Cause::OtherLesson);
            continue;
        }
        let tries = marked(hand_in, &places, lesson, &wanted.unit);
        let Some(first) = tries.first() else { continue };
        let handed = class.entry(names::key(&hand_in.name));
        let handed = handed.or_insert_with(|| Handed { name: names::tidy(&hand_in.name), ..Handed::default() });
        if !handed.tries.contains_key(&first.quiz) && handed.tries.values().any(|go| go.unit == first.unit) {
            remark(&hand_in.name, Cause::SameName);
        }
        handed.codes.push(code);
        handed.add(tries);
    }
    for (key, races) in raced {
        if let Some(handed) = class.get_mut(&key).filter(|handed| handed.tries.is_empty()) {
            handed.add(races);
        }
    }
    let mut class = Vec::from_iter(class.into_values());
    class.sort_by_cached_key(|handed| names::folded(&handed.name));
    (class, remarks)
}

/// A list that the command builds again has no memory of its id, so it is known by its pairs too.
fn is_of(lesson: &Lesson, hand_in: &HandIn, places: &Places) -> bool {
    if hand_in.lesson == lesson_mark(lesson.id) {
        return !places.is_empty();
    }
    places.are_mostly_unchanged() && lesson.others.iter().all(|other| hand_in.lesson != lesson_mark(other))
}

/// The tries, with only their answers in the `wanted` unit if there is one.
fn marked<'a>(hand_in: &HandIn, places: &Places, lesson: &Lesson<'a>, wanted: &str) -> Vec<Marked<'a>> {
    let asked = hand_in.tries.iter().flat_map(|go| &go.answers).filter_map(|answer| places.of(answer.pair));
    let unit = asked.map(|place| lesson.units.of(place)).reduce(|one, other| if one == other { one } else { "" });
    let unit = unit.unwrap_or_default();
    let is_wanted =
        |answer: &Placed| wanted.is_empty() || answer.place.map_or(unit, |it| lesson.units.of(it)) == wanted;
    let mark = |go: &Try| Marked {
        quiz: go.quiz,
        seconds: go.seconds,
        time_factor: go.time_factor,
        is_finished: go.is_finished,
        is_test: hand_in.is_test,
        // Within one unit, a try at the whole deck is a try like any other.
        unit: if wanted.is_empty() { unit } else { "" },
        answers: go.answers.iter().map(|answer| placed(answer, places)).filter(is_wanted).collect(),
    };
    hand_in.tries.iter().map(mark).filter(|go| !go.answers.is_empty()).collect()
}

fn placed(answer: &Answer, places: &Places) -> Placed {
    let wrong = answer.mistake.as_ref().and_then(|mistake| match &mistake.response {
        Response::Chose(pair) => Some(Wrong::Chose { place: places.of(*pair)?, side: (!mistake.is_backwards).into() }),
        Response::Wrote(text) => Some(Wrong::Wrote(names::tidy(text).to_lowercase())),
        Response::Unrecorded => None,
    });
    Placed { place: places.of(answer.pair), is_right: answer.mistake.is_none(), wrong }
}

impl<'a> Handed<'a> {
    fn add(&mut self, tries: Vec<Marked<'a>>) {
        for mut go in tries {
            // A device whose clock is stopped gives the same number to tries at different units.
            let answers = |go: &Marked| Vec::from_iter(go.answers.iter().map(|it| (it.place, it.is_right)));
            while self.tries.get(&go.quiz).is_some_and(|known| known.unit != go.unit && answers(known) != answers(&go))
            {
                go.quiz = go.quiz.wrapping_add(1);
            }
            if self.tries.get(&go.quiz).is_none_or(|known| known.answers.len() < go.answers.len()) {
                self.tries.insert(go.quiz, go);
            }
        }
    }
}
