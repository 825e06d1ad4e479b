//! The computer is legal under any rules, and forgets as its level says.

use memory_match_engine::{Phase, Random, Refusal, Round, Strength, computer_choice};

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

#[test]
fn each_level_remembers_its_number_of_moves() {
    let always_finds = |round: &Round, strength, partner| {
        (0..30).all(|seed| computer_choice(&round.shown(), strength, &mut Random::new(seed)) == partner)
    };
    let remembered = Strength::ALL.map(|strength| {
        let remembers = |&partner: &usize| {
            let script = format!("0 1 2 3 4 5 6 7 8 9 {}", 10 + partner);
            always_finds(&played(CLASSIC, "ABCDEFGHIJABCDEFGHIJ", &script), strength, partner)
        };
        (0..10).filter(remembers).min()
    });
    assert_eq!(remembered, [Some(8), Some(6), Some(2), Some(0)]);
}
