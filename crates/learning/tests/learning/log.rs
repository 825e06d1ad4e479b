use memory_match_deck::{PairId, Roster};
use memory_match_learning::{Attempt, Log, Response};

fn pair(number: u64) -> PairId {
    PairId::parse(&number.to_string()).unwrap()
}

fn attempt(quiz: u64, number: u64, is_right: bool) -> Attempt {
    let response = Response::Chose(pair(if is_right { number } else { 9 }));
    let (kind, at_seconds) = ("choice".into(), 50 + number);
    Attempt { pair: pair(number), kind, is_backwards: number == 4, response, is_right, quiz, at_seconds, ms: 700 }
}

fn log(attempts: impl IntoIterator<Item = Attempt>) -> Log {
    let mut log = Log::default();
    attempts.into_iter().for_each(|attempt| log.add(attempt));
    log
}

#[test]
fn the_text_is_frozen_and_holds_every_kind_of_response() {
    let typed = |response| Attempt { kind: "typed".into(), response, ..attempt(8, 3, false) };
    let written = [" y1  é\n", ""].map(|words| typed(Response::Wrote(words.into())));
    let log = log([attempt(7, 1, true), attempt(7, 2, false), typed(Response::Unrecorded)].into_iter().chain(written));
    let text = "q7 kchoice t51 m700 c y0000000001 t52 m700 c0000000009 n0000000002 q8 ktyped t53 m700 n0000000003 \
                t53 m700 w wy1 w wé\n n0000000003 t53 m700 w n0000000003 ";
    assert_eq!((log.to_text().as_str(), Log::parse(text)), (text, log));
}

#[test]
fn damage_costs_only_the_attempt_that_it_touches() {
    assert_eq!(Log::parse("q7 kchoice é  zlater c5 y?? t51 m700 c y1"), log([attempt(7, 1, true)]));
}

#[test]
fn merging_keeps_both_sides_and_counts_nothing_twice() {
    let (shared, ours, theirs) = (attempt(7, 1, true), attempt(7, 2, false), attempt(8, 2, true));
    let mut merged = log([shared.clone(), ours.clone()]);
    for _ in 0..2 {
        merged.merge(log([shared.clone(), theirs.clone()]));
    }
    assert_eq!(merged, log([shared, ours, theirs]));
}

#[test]
fn a_quiz_is_marked_by_the_first_answer_to_each_pair_that_is_still_in_the_deck() {
    let answers = [(7, 3, false), (7, 1, true), (7, 3, true), (7, 4, true), (7, 2, true), (8, 1, false)];
    let log = log(answers.map(|(quiz, number, is_right)| attempt(quiz, number, is_right)));
    let marks = log.marks(7, &Roster::new([1, 2, 3].map(pair).into()));
    assert_eq!((marks.known(), marks.missed(), marks.score()), (vec![0, 1], vec![2], Some(66)));
}

#[test]
fn a_new_quiz_has_a_new_number_even_when_the_clock_has_gone_back() {
    assert_eq!([5, 100].map(|now| log([attempt(7, 1, true)]).new_quiz(now)), [8, 100]);
}

#[test]
fn shortening_drops_the_oldest_quiz_and_never_the_one_to_keep() {
    let mut log = log([6, 7, 8].map(|quiz| attempt(quiz, 1, true)));
    let mut shorten = || (log.shorten(6, None), Vec::from_iter(log.attempts().iter().map(|attempt| attempt.quiz)));
    assert_eq!([shorten(), shorten(), shorten()], [(true, vec![6, 8]), (true, vec![6]), (false, vec![6])]);
}

#[test]
fn the_direction_of_a_question_is_kept() {
    let log = log([attempt(7, 4, true), attempt(7, 1, true)]);
    assert_eq!(log.to_text(), "q7 kchoice t54 m700 b c y0000000004 t51 m700 c y0000000001 ");
    assert_eq!(Log::parse(&log.to_text()), log);
}

#[test]
fn a_tests_first_try_is_the_last_to_give_way() {
    let mut log = log([1, 2, 3].map(|quiz| attempt(quiz, 1, true)));
    assert!(log.shorten(3, Some(1)));
    assert_eq!(Vec::from_iter(log.attempts().iter().map(|attempt| attempt.quiz)), [1, 3]);
}
