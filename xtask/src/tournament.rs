//! Each computer level against the one below it. The deals are seeded, so every machine prints the same table.

use std::cmp::Ordering;

use anyhow::{Result, ensure};
use memory_match_engine::{Lineup, Move, Random, Round, Rules, Strength, computer_choice};

/// Each is played twice, so that both sides start once.
const DEALS: u64 = 1000;
const BOARDS: [u8; 3] = [6, 8, 18];

/// Prints the table in `docs/mathematics.md`. Fails unless the stronger level wins every pairing.
pub fn run() -> Result<()> {
    println!("| Pairs | Level | Against | Won | Drawn | Lost | Mean lead |\n|--:|---|---|--:|--:|--:|--:|");
    for pairs in BOARDS {
        for &[weaker, stronger] in Strength::ALL.array_windows() {
            let leads = leads(pairs, stronger, weaker, DEALS);
            let games = leads.len() as f64;
            let share = |result| 100.0 * leads.iter().filter(|&lead| lead.cmp(&0) == result).count() as f64 / games;
            let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less].map(share);
            let mean = f64::from(leads.iter().sum::<i32>()) / games;
            println!("| {pairs} | {stronger:?} | {weaker:?} | {won:.0}% | {drawn:.0}% | {lost:.0}% | {mean:+.2} |");
            ensure!(won > lost && mean > 0.0, "{stronger:?} does not beat {weaker:?} on {pairs} pairs");
        }
    }
    Ok(())
}

/// The stronger level's lead in pairs at the end of each game.
fn leads(pairs: u8, stronger: Strength, weaker: Strength, deals: u64) -> Vec<i32> {
    // Naming the stronger level brings in the rule that two passes end a game with the expert.
    let rules = Rules { seats: 2, computer: Some(stronger), ..Rules::classic(pairs) };
    let both_ways = |seed| [play(rules, seed, [stronger, weaker]), -play(rules, seed, [weaker, stronger])];
    (0..deals).flat_map(both_ways).collect()
}

/// The first seat's lead.
fn play(rules: Rules, seed: u64, seats: [Strength; 2]) -> i32 {
    let mut round = Round::deal(rules, Lineup::identical(&rules), seed).expect("the rules are valid");
    let mut random = Random::stream(seed, 1);
    while round.ending().is_none() {
        let slot = computer_choice(&round.shown(), seats[usize::from(round.seat())], &mut random);
        let action = if round.is_computers_turn() { Move::ComputerFlip(slot) } else { Move::Flip(slot) };
        round.play(action).expect("the computer's card is legal");
    }
    let [first, second, ..] = round.tally().won;
    i32::from(first) - i32::from(second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_beats_the_one_below_on_the_normal_board() {
        for &[weaker, stronger] in Strength::ALL.array_windows() {
            let net_wins: i32 = leads(8, stronger, weaker, 300).iter().map(|lead| lead.signum()).sum();
            assert!(net_wins > 30, "{stronger:?} against {weaker:?}: {net_wins}");
        }
    }
}
