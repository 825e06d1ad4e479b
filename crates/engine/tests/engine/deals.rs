//! The shuffle is fair, and frozen.

use std::collections::HashMap;

use memory_match_engine::{Lineup, Random, Round, Rules};

fn chi_square(counts: impl Iterator<Item = u32>, expected: f64) -> f64 {
    counts.map(|count| (f64::from(count) - expected).powi(2) / expected).sum()
}

/// A separate program worked these out. If they change, so does every link, replay and daily board.
#[test]
fn a_seed_names_one_deal() {
    for (seed, expected) in [
        (0, "BFHFDACGEBCDGEAH"),
        (7, "HDCBCFGABGHFEAED"),
        (7, "FFCADCEBEDAB"),
        (20_251_225, "APRKQRHIJNQGOMDBNHLPIKCBEDFJALCEMFOG"),
        (u64::MAX, "BJFDDEGIJECACBFHHGAI"),
    ] {
        let rules = Rules::classic(expected.len() as u8 / 2);
        let round = Round::deal(rules, Lineup::identical(&rules), seed).unwrap();
        assert_eq!(round.cards().iter().map(|card| char::from(b'A' + card.set)).collect::<String>(), expected);
    }
}

#[test]
fn every_order_of_five_cards_is_equally_likely_over_consecutive_seeds() {
    let mut counts = HashMap::new();
    for seed in 0..60_000 {
        *counts.entry(Random::new(seed).order(5)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 120);
    // With 119 degrees of freedom, a fair shuffle falls outside this range about twice in a thousand.
    let statistic = chi_square(counts.into_values(), 500.0);
    assert!((77.0..172.0).contains(&statistic), "{statistic}");
}

#[test]
fn every_card_reaches_every_slot_equally_often() {
    let mut counts = [0; 36 * 36];
    for seed in 0..18_000 {
        for (slot, card) in Random::new(seed).order(36).into_iter().enumerate() {
            counts[slot * 36 + card] += 1;
        }
    }
    // Over permutations this averages 36 × 35, with a deviation of 51.
    let statistic = chi_square(counts.into_iter(), 500.0);
    assert!((1100.0..1420.0).contains(&statistic), "{statistic}");
}

/// Taking a bare remainder would put two thirds of these draws in the lower half.
#[cfg(target_pointer_width = "64")]
#[test]
fn a_huge_bound_has_no_modulo_bias() {
    let bound = usize::MAX / 3 * 2;
    let mut random = Random::new(1);
    let low = (0..10_000).filter(|_| random.below(bound) < bound / 2).count();
    assert!((4800..5200).contains(&low), "{low}");
}
