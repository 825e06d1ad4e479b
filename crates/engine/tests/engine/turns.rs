//! The classic game: turning cards, wrong pairs and pauses.

use memory_match_engine::{InvalidRules, Lineup, Miss, Round, Rules, Strength};

use crate::script::{CLASSIC, check, played, table};

const LOCK: Rules = Rules { miss: Miss::Lock, miss_ms: 850, ..CLASSIC };
const STAY: Rules = Rules { miss: Miss::Stay, ..CLASSIC };

#[test]
fn a_match_is_kept_at_once_and_the_last_one_wins() {
    check(CLASSIC, "ABAB", "0 ? 2 ? 1 3 ?", "up [A... Choosing] match [_._. Choosing] up match [____ Over(Won)]");
    check(CLASSIC, "AA", "1 0 ?", "up match [__ Over(Won)]");
}

#[test]
fn a_move_counts_at_its_second_card() {
    let moves = |script| played(CLASSIC, "ABAB", script).tally().moves;
    assert_eq!(["0", "0 0", "0 9", "0 1", "0 1 2", "0 1 2 0"].map(moves), [0, 0, 0, 1, 1, 2]);
}

#[test]
fn illegal_cards_are_refused_by_name() {
    check(CLASSIC, "ABAB", "4 0 0 4 2 0 1 2", "OffBoard up AlreadyUp OffBoard match AlreadyMatched up AlreadyMatched");
    check(CLASSIC, "ABAB", "resume back revive c0", "NotPaused NothingToPutBack CannotRevive NotYourTurn");
}

#[test]
fn a_won_round_takes_no_input_and_no_time() {
    let round =
        check(CLASSIC, "AA", "+40 0 1 +500 0 pause hint revive", "up match Finished Finished Finished CannotRevive");
    assert_eq!((round.clock_ms(), round.next_change_ms()), (40, None));
}

#[test]
fn under_skip_a_wrong_pair_goes_by_time_or_by_a_third_tap() {
    check(CLASSIC, "ABAB", "0 1 +899 ? +1 ?", "up miss [AB.. ShowingMiss] [.... Choosing]");
    check(CLASSIC, "ABAB", "0 1 2 ? +5000 ?", "up miss up [..A. Choosing] [..A. Choosing]");
}

#[test]
fn under_lock_a_wrong_pair_refuses_every_card() {
    check(LOCK, "ABAB", "0 1 2 +849 0 2 +1 ? 0", "up miss Locked Locked Locked [.... Choosing] up");
}

#[test]
fn under_stay_a_wrong_pair_waits_for_a_tap() {
    let round = check(STAY, "ABAB", "0 1 +600000 ?", "up miss [AB.. ShowingMiss]");
    assert_eq!(round.next_change_ms(), None);
    check(STAY, "ABAB", "0 1 3 ?", "up miss up [...B Choosing]");
}

#[test]
fn a_card_of_the_wrong_pair_starts_the_next_move_once_it_has_turned() {
    for rules in [CLASSIC, STAY] {
        check(rules, "ABAB", "0 +200 1 +179 1 +1 1 ? 3", "up miss StillTurning up [.B.. Choosing] match");
        check(rules, "ABAB", "0 +200 1 0 ?", "up miss up [A... Choosing]");
    }
}

#[test]
fn a_pause_keeps_the_selection_and_what_is_left_of_the_delay() {
    check(CLASSIC, "ABAB", "0 pause 2 pause hint +9000 resume 2", "up ok Paused Paused Paused ok match");
    let mut table = table(LOCK, "ABAB");
    table.run("0 1 +300 pause +9000");
    assert_eq!((table.round.clock_ms(), table.round.next_change_ms()), (300, None));
    table.run("resume");
    assert_eq!(table.round.next_change_ms(), Some(550));
    assert_eq!(table.run("+549 ? +1 ?"), "[AB.. ShowingMiss] [.... Choosing]");
}

#[test]
fn a_restart_inherits_nothing() {
    assert_eq!(played(LOCK, "ABAB", "hint 0 1 +100 pause").rewound(), table(LOCK, "ABAB").round);
}

#[test]
fn after_stops_at_a_place_in_the_log() {
    let round = played(LOCK, "ABAB", "+10 0 hint +20 1 +900 0 2 1 3");
    assert_eq!(round.after(0), round.rewound());
    assert_eq!(round.after(3), played(LOCK, "ABAB", "+10 0 hint +20 1"));
    assert_eq!(round.after(usize::MAX), round);
}

#[test]
fn cards_match_by_their_looks() {
    check(CLASSIC, "AaBb = Aa Bb", "0 3 1 0", "up miss up match");
    // Two words share a translation, so either copy of it will do.
    check(CLASSIC, "AxBx = Ax Bx", "0 3 2 1 ?", "up match up match [____ Over(Won)]");
    check(CLASSIC, "AxBx = Ax Bx", "1 3", "up miss");
}

#[test]
fn a_set_is_found_once_so_that_no_card_is_stranded() {
    check(CLASSIC, "AxAyBx = Ax Ay Bx", "0 1 2 5 3 2 4 5", "up match up miss up match up match");
}

#[test]
fn impossible_rules_are_named() {
    let eight = Rules::classic(8);
    for (rules, fault) in [
        (Rules::classic(0), InvalidRules::Sets),
        (Rules::classic(51), InvalidRules::Sets),
        (Rules { set_size: 4, ..eight }, InvalidRules::SetSize),
        (Rules { seats: 0, ..eight }, InvalidRules::Seats),
        (Rules { seats: 7, ..eight }, InvalidRules::Seats),
        (Rules { computer: Some(Strength::Easy), ..eight }, InvalidRules::Computer),
        (Rules { lives: Some(0), ..eight }, InvalidRules::LostAtOnce),
        (Rules { time_limit_ms: Some(0), ..eight }, InvalidRules::LostAtOnce),
        (Rules { relaxed: true, lives: Some(3), ..eight }, InvalidRules::RelaxedButLosable),
        (Rules::classic(7), InvalidRules::Lineup),
    ] {
        assert_eq!(Round::deal(rules, Lineup::identical(&eight), 0), Err(fault));
    }
    let two = Rules::classic(2);
    assert_eq!(Round::arranged(two, Lineup::identical(&two), &[0, 1, 1, 3]), Err(InvalidRules::Lineup));
}
