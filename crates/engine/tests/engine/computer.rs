//! The computer is legal under any rules, and forgets as its level says.

use memory_match_engine::{Phase, Random, Refusal, Round, Rules, Strength, computer_choice};

use crate::random_play::{any_round, flip};
use crate::script::{CLASSIC, played};

#[test]
fn its_card_is_legal_even_while_a_wrong_pair_still_turns() {
    for seed in 0..1500 {
        let round = any_round(seed);
        if matches!(round.phase(), Phase::Choosing | Phase::ShowingMiss) {
            for strength in Strength::ALL {
                let slot = computer_choice(&round.shown(), strength, &mut Random::new(seed));
                let answer = round.check(flip(&round, slot));
                assert!(matches!(answer, Ok(()) | Err(Refusal::Locked)), "seed {seed}, {strength:?}: {answer:?}");
            }
        }
    }
}

fn always_finds(round: &Round, strength: Strength, partner: usize) -> bool {
    (0..30).all(|seed| computer_choice(&round.shown(), strength, &mut Random::new(seed)) == partner)
}

#[test]
fn each_level_remembers_its_number_of_moves() {
    let cards_remembered = Strength::ALL.map(|strength| {
        let remembers = |&partner: &usize| {
            let script = format!("0 1 2 3 4 5 6 7 8 9 10 11 12 13 {}", 14 + partner);
            always_finds(&played(CLASSIC, &"ABCDEFGHIJKLMN".repeat(2), &script), strength, partner)
        };
        (0..14).filter(remembers).count()
    });
    assert_eq!(cards_remembered, [2, 6, 12, 14]);
}

#[test]
fn a_forgotten_card_stays_forgotten_when_later_ones_leave_the_board() {
    assert!(!always_finds(&played(CLASSIC, "ABCCABDD", "0 1 2 3 4"), Strength::Easy, 0));
}

#[test]
fn nothing_is_forgotten_while_the_cards_lie_face_up() {
    assert!(always_finds(&played(Rules { face_up: true, ..CLASSIC }, "ABCCABDD", "0 1 2 3 4"), Strength::Easy, 0));
}
