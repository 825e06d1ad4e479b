//! The hint uses what has been seen, and nothing else.

use memory_match_engine::{Ending, Random, Round, Rules, hint};

use crate::random_play::{any_deal, flip};
use crate::script::{CLASSIC, played};

fn hint_after(rules: Rules, board: &str, script: &str) -> Option<usize> {
    hint(&played(rules, board, script).shown())
}

#[test]
fn it_finishes_a_known_set_and_otherwise_tries_an_unseen_card() {
    assert_eq!(hint_after(CLASSIC, "ABCABC", "0 1 4"), Some(1));
    assert_eq!(hint_after(CLASSIC, "ABCABC", "0 1 2 4"), Some(1));
    assert_eq!(hint_after(CLASSIC, "ABCABC", "0 1 2"), Some(3));
    assert_eq!(hint_after(CLASSIC, "AA", "0 1"), None);
    assert_eq!(hint_after(CLASSIC, "ABABAB", "0 1 2 3 4"), Some(0));
    assert_eq!(hint_after(CLASSIC, "AxBxCc = Ax Bx Cc", "3 4 0"), Some(3));
    assert_eq!(hint_after(Rules { face_up: true, ..CLASSIC }, "ABCCBA", "1"), Some(4));
}

#[test]
fn it_is_the_same_wherever_the_hidden_partner_lies() {
    assert_eq!(["AABB", "ABAB", "ABBA"].map(|board| hint_after(CLASSIC, board, "0")), [Some(1); 3]);
}

#[test]
fn it_reads_backs_that_tell_the_sides_apart() {
    assert_eq!(hint_after(Rules { side_backs: true, ..CLASSIC }, "ABba = Aa Bb", "0"), Some(2));
}

#[test]
fn following_it_wins_under_any_rules_without_an_avoidable_miss() {
    for seed in 0..400 {
        let deal = any_deal(&mut Random::new(seed));
        let rules = Rules { time_limit_ms: None, ..*deal.rules() };
        let mut round = Round::deal(rules, deal.lineup().clone(), seed).unwrap();
        while let Some(slot) = hint(&round.shown()) {
            round.advance(2000);
            round.play(flip(&round, slot)).unwrap();
        }
        assert_eq!((round.ending(), round.tally().avoidable_misses), (Some(Ending::Won), 0), "seed {seed}");
    }
}
