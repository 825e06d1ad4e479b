//! The expert plays the exact two-player strategy.

use memory_match_engine::{Ending, Lineup, Random, Round, Rules, Shown, Sighting, Strength, computer_choice};

use crate::brute_force::{Search, Slot, board_of};
use crate::random_play::{careless, flip};
use crate::{assert_nine_places, rows};

const PAIRS: usize = 50;

fn expert(round: &Round) -> usize {
    computer_choice(&round.shown(), Strength::Expert, &mut Random::new(0))
}

/// How many unseen cards the expert turns with `singles` seen, if the first is nobody's partner.
fn unseen_cards_turned(pairs: usize, singles: usize) -> usize {
    let lineup = Lineup::identical(&Rules::classic(pairs as u8));
    // The cards lie in lineup order, and the first card of each early pair has been seen.
    let sighting = |slot: usize| Sighting { slot, face: lineup.faces()[slot], age: 0 };
    let choice = |seen: &[Sighting], picked: usize| {
        let (in_play, backs, picked) = ((0..2 * pairs).collect(), vec![0; 2 * pairs], &seen[seen.len() - picked..]);
        let shown = Shown { lineup: &lineup, found: &[], backs, in_play, seen, picked };
        let slot = computer_choice(&shown, Strength::Expert, &mut Random::new(0));
        seen.iter().position(|card| card.slot == slot)
    };
    let mut seen: Vec<Sighting> = (0..singles).map(|pair| sighting(2 * pair)).collect();
    let passed_with = choice(&seen, 0).map(|place| seen.remove(place));
    seen.push(passed_with.unwrap_or(sighting(2 * singles)));
    let (passes, second_is_unseen) = (passed_with.is_some(), choice(&seen, 1).is_none());
    assert!(!(passes && second_is_unseen), "a pass was left unfinished");
    usize::from(!passes) + usize::from(second_is_unseen)
}

/// The mover's expected lead by pairs and singles, when both sides choose as the expert does.
fn leads() -> Vec<Vec<f64>> {
    let mut lead = vec![vec![0.0; PAIRS + 3]; PAIRS + 1];
    for pairs in 1..=PAIRS {
        lead[pairs][pairs] = pairs as f64;
        for singles in (0..pairs).rev() {
            let (hidden, partners) = ((2 * pairs - singles) as f64, singles as f64);
            let found = if singles > 0 { partners * (1.0 + lead[pairs - 1][singles - 1]) } else { 0.0 };
            let after_new_face = |rest: f64| (found + (hidden - partners) * rest) / hidden;
            // The second card is its partner, a single's partner that the opponent collects, or another new face.
            let second = (1.0 - partners) * (1.0 + lead[pairs - 1][singles])
                - (hidden - partners - 2.0) * lead[pairs][singles + 2];
            let choices = [
                (singles >= 2).then_some(0.0),
                (singles >= 1).then(|| after_new_face(-lead[pairs][singles + 1])),
                Some(after_new_face(second / (hidden - 1.0))),
            ];
            let chosen = choices[unseen_cards_turned(pairs, singles)].unwrap();
            assert!(choices.iter().flatten().all(|&other| other < chosen + 1e-12), "{pairs} pairs, {singles} singles");
            lead[pairs][singles] = chosen;
        }
    }
    lead
}

#[test]
fn no_choice_beats_the_experts_up_to_fifty_pairs_and_its_lead_has_the_reference_values() {
    let leads = leads();
    for row in rows(include_str!("../fixtures/par.tsv")) {
        assert_nine_places(leads[row[0].parse::<usize>().unwrap()][0], row[2]);
    }
}

#[test]
fn brute_force_finds_no_better_card_than_the_experts() {
    let mut search = Search::two_players();
    let mut stalemates = 0;
    for row in rows(include_str!("../fixtures/par.tsv")).take(5) {
        let rules = Rules { seats: 2, computer: Some(Strength::Expert), ..Rules::classic(row[0].parse().unwrap()) };
        assert_nine_places(search.best(&vec![Slot::Hidden; rules.cards()]), row[2]);
        for seed in 0..100 {
            let mut round = Round::deal(rules, Lineup::identical(&rules), seed).unwrap();
            let mut random = Random::stream(seed, 1);
            while round.ending().is_none() {
                round.advance(1000);
                let slot = if round.is_computers_turn() { expert(&round) } else { careless(&round, &mut random) };
                if round.is_computers_turn() {
                    let (board, up) = (board_of(&round), round.shown().picked.first().map(|card| card.slot));
                    let loss = search.best_with(&board, up) - search.turning(&board, up, slot);
                    assert!(loss < 1e-12, "{} pairs, seed {seed}: {loss}", rules.sets);
                }
                round.play(flip(&round, slot)).unwrap();
            }
            stalemates += u32::from(round.ending() == Some(Ending::Stalemate));
        }
    }
    assert!(stalemates > 0, "the games never reached a pass");
}
