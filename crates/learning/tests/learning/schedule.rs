use memory_match_deck::Roster;
use memory_match_learning::{Attempt, Log, Response, SECONDS_A_DAY, Schedule};

use crate::{roster, words};

pub fn attempt(roster: &Roster, place: usize, day: u64, is_right: bool) -> Attempt {
    let (pair, kind, at_seconds) = (roster.id(place), "choice".into(), day * SECONDS_A_DAY + 50_000);
    Attempt { pair, kind, is_backwards: false, response: Response::Unrecorded, is_right, quiz: day, at_seconds, ms: 0 }
}

/// The first day on which a pair with these answers is due.
fn due_day(answers: &[(u64, bool)]) -> u64 {
    let (roster, mut log) = (roster(&words(2)), Log::default());
    answers.iter().for_each(|&(day, is_right)| log.add(attempt(&roster, 0, day, is_right)));
    let schedule = Schedule::of(&log, &roster);
    (0..).find(|&day| schedule.due(day) == [0]).unwrap()
}

#[test]
fn a_known_pair_comes_back_at_growing_intervals() {
    let mut answers = vec![(0, true)];
    (0..5).for_each(|_| answers.push((due_day(&answers), true)));
    assert_eq!(Vec::from_iter(answers.windows(2).map(|it| it[1].0 - it[0].0)), [3, 7, 16, 35, 75]);
}

#[test]
fn a_missed_pair_is_due_the_next_day_even_if_it_was_then_practised() {
    assert_eq!(due_day(&[(10, true), (13, true), (20, false)]), 21);
    assert_eq!(due_day(&[(20, false), (20, true), (20, true)]), 21);
    assert_eq!(due_day(&[(20, false), (21, true)]), 24);
}

#[test]
fn the_order_of_a_joined_log_does_not_matter() {
    assert_eq!(due_day(&[(20, false), (10, true), (13, true)]), 21);
}

#[test]
fn the_longest_due_comes_first_and_what_was_never_asked_never() {
    let (roster, mut log) = (roster(&words(4)), Log::default());
    [(0, 2, true), (1, 1, true), (2, 9, false)].into_iter().for_each(|it| log.add(attempt(&roster, it.0, it.1, it.2)));
    let schedule = Schedule::of(&log, &roster);
    assert_eq!(schedule.due(500), [1, 0, 2]);
    assert_eq!([0, 2, 3].map(|place| schedule.is_known(place)), [true, false, false]);
}
