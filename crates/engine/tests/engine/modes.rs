//! Each rule beyond the classic game: what it changes, and what it refuses.

use memory_match_engine::{Ending, Rules, Strength};

use crate::script::{CLASSIC, check, played, table};

const COUNTDOWN: Rules = Rules { time_limit_ms: Some(5000), ..CLASSIC };
const PREVIEW: Rules = Rules { preview_ms: 2000, ..CLASSIC };
const ONE_LIFE: Rules = Rules { lives: Some(1), ..CLASSIC };
const DRAG: Rules = Rules { face_up: true, ..CLASSIC };
const EXPERT: Rules = Rules { seats: 2, computer: Some(Strength::Expert), ..CLASSIC };

#[test]
fn a_countdown_is_lost_at_zero_and_not_before() {
    check(COUNTDOWN, "AA", "+4999 0 1 +9 ?", "up match [__ Over(Won)]");
    let round = check(COUNTDOWN, "AA", "0 +99999 1 ?", "up Finished [A. Over(OutOfTime)]");
    assert_eq!((round.clock_ms(), round.time_left_ms()), (5000, Some(0)));
    assert_eq!(played(COUNTDOWN, "AA", "+1000 pause +9000 resume").time_left_ms(), Some(4000));
}

#[test]
fn the_next_change_is_the_nearer_of_the_miss_and_the_limit() {
    let next = |script| played(COUNTDOWN, "ABAB", script).next_change_ms();
    assert_eq!(["", "0 1", "+4500 0 1"].map(next), [Some(5000), Some(900), Some(500)]);
}

#[test]
fn a_preview_shows_every_card_and_takes_no_input() {
    check(
        PREVIEW,
        "ABAB",
        "? 0 hint +1999 0 +1 ? 0",
        "[ABAB Preview] Previewing Previewing Previewing [.... Choosing] up",
    );
    check(PREVIEW, "ABAB", "+500 pause ? +9000 resume +1499 ?", "ok [.... Paused] ok [ABAB Preview]");
}

#[test]
fn no_clock_runs_in_a_preview() {
    let clocks = |script| {
        let round = played(Rules { preview_ms: 2000, ..COUNTDOWN }, "AA", script);
        (round.clock_ms(), round.time_left_ms().unwrap())
    };
    assert_eq!(["+1500", "+2000", "+2300"].map(clocks), [(0, 5000), (0, 5000), (300, 4700)]);
}

#[test]
fn only_an_avoidable_miss_costs_a_life() {
    check(ONE_LIFE, "ABCDABCD", "0 1 2 3 ?", "up miss up miss [..CD.... ShowingMiss]");
    // Starting on a seen card is wasteful, but what follows is still a guess.
    check(ONE_LIFE, "ABCABC", "0 1 +900 0 2", "up miss up miss");
    // The second card had been seen.
    check(ONE_LIFE, "ABCABC", "0 1 2 0 3 ?", "up miss up avoidable Finished [A.C... Over(OutOfLives)]");
    // The first card's partner had been seen.
    check(ONE_LIFE, "ABCABC", "0 1 3 2", "up miss up avoidable");
    check(Rules { lives: Some(2), ..PREVIEW }, "ABAB", "+2000 0 1 2 3 0", "up avoidable up avoidable Finished");
}

#[test]
fn a_miss_is_not_avoidable_unless_the_seen_cards_finish_a_set() {
    // One more A is known, but the third would still have been a guess.
    check(ONE_LIFE, "ABACABBCC", "0 1 2 3", "up miss up miss");
    // The x that was seen belongs with B, now that Ax is found.
    check(ONE_LIFE, "AxAyBxCc = Ax Ay Bx Cc", "0 1 5 6 2 4", "up match up miss up miss");
}

#[test]
fn a_lost_round_can_be_revived_once() {
    let round =
        check(ONE_LIFE, "ABAB", "0 1 2 1 revive 3 0 revive", "up miss up avoidable ok up avoidable CannotRevive");
    assert!(round.was_helped());
    let round = check(COUNTDOWN, "AA", "0 +9000 revive", "up ok");
    assert_eq!((round.ending(), round.time_left_ms()), (None, Some(30_000)));
}

#[test]
fn a_hint_only_marks_the_round_as_helped() {
    assert!(check(CLASSIC, "ABAB", "0 hint ? 2", "up ok [A... Choosing] match").was_helped());
    assert!(!played(CLASSIC, "ABAB", "0 pause resume 2").was_helped());
}

#[test]
fn a_triple_ends_at_the_first_card_that_does_not_fit() {
    assert_eq!(check(CLASSIC, "AABABB", "0 2 ?", "up miss [A.B... ShowingMiss]").tally().moves, 1);
    assert_eq!(check(CLASSIC, "AABABB", "0 1 0 2 ?", "up up AlreadyUp miss [AAB... ShowingMiss]").tally().moves, 1);
    assert_eq!(check(CLASSIC, "AABABB", "0 1 3 ?", "up up match [__._.. Choosing]").tally().moves, 1);
    check(CLASSIC, "abcxyz = abc xyz", "2 0 1 5 3 4 ?", "up up match up up match [______ Over(Won)]");
}

#[test]
fn face_up_cards_are_picked_and_can_be_put_back() {
    let round =
        check(DRAG, "ABAB", "? back 0 back 1 3 ?", "[ABAB Choosing] NothingToPutBack up ok up match [A_A_ Choosing]");
    assert_eq!(round.tally().moves, 1);
    check(DRAG, "ABAB", "0 1 back 1 3", "up avoidable NothingToPutBack up match");
    check(CLASSIC, "ABAB", "0 back", "up NothingToPutBack");
}

#[test]
fn a_relaxed_round_cannot_be_lost() {
    let round = played(Rules { relaxed: true, ..CLASSIC }, "ABAB", &"0 1 +4000000 ".repeat(2000));
    assert_eq!((round.ending(), round.time_left_ms(), round.lives_left()), (None, None, None));
}

#[test]
fn the_bonus_grows_with_a_streak_and_a_miss_ends_it() {
    let mut table = table(CLASSIC, "AABBCCDEDE");
    let scores = ["0 1", "2 3", "4 5", "6 7", "8 6", "7 9"].map(|script| {
        table.run(script);
        table.round.tally().score
    });
    assert_eq!(scores, [100, 250, 450, 450, 550, 700]);
}

#[test]
fn a_match_earns_another_turn_and_a_miss_passes_it_on() {
    let mut table = table(Rules { seats: 3, ..CLASSIC }, "AABCDBCD");
    let seats = ["0 1", "2 3", "5 2", "4 6", "7 3", "4 7"].map(|script| {
        table.run(script);
        table.round.seat()
    });
    assert_eq!(seats, [0, 1, 1, 2, 0, 0]);
    assert_eq!(table.round.tally().won, [2, 1, 0, 0]);
    assert_eq!([0, 2, 3].map(|slot| table.round.owner(slot)), [Some(0), Some(1), None]);
}

#[test]
fn neither_the_person_nor_the_computer_moves_out_of_turn() {
    check(
        EXPERT,
        "ABAB",
        "c0 0 1 2 hint c2 pause resume c0",
        "NotYourTurn up miss NotYourTurn NotYourTurn up ok ok match",
    );
}

#[test]
fn two_passes_in_a_row_end_only_a_game_against_the_expert() {
    let ending = |rules, script| played(rules, "ABCDEABCDE", &format!("0 1 c2 c3 {script}")).ending();
    assert_eq!(ending(EXPERT, "0 1"), None);
    assert_eq!(ending(EXPERT, "0 1 c2 c3"), Some(Ending::Stalemate));
    assert_eq!(ending(EXPERT, "0 1 c4 c3 0 1"), None);
    assert_eq!(ending(EXPERT, "0 1 c5 c0 c2 c3"), None);
    assert_eq!(ending(Rules { computer: Some(Strength::Hard), ..EXPERT }, "0 1 c2 c3"), None);
}
