//! Seeded rules, lineups and moves for the property tests.

use memory_match_engine::{Lineup, Miss, Move, Random, Round, Rules, Strength, forgetful_choice, hint};

fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// A deal under any valid combination of rules, with faces that repeat, differ, or are shared between sets.
pub fn any_deal(random: &mut Random) -> Round {
    let rules = Rules {
        sets: one_of(random, &[1, 2, 3, 4, 5, 6, 8, 18, 50]),
        set_size: one_of(random, &[2, 2, 3]),
        miss: one_of(random, &[Miss::Skip, Miss::Lock, Miss::Stay]),
        miss_ms: one_of(random, &[100, 850, 900]),
        flip_ms: one_of(random, &[0, 180, 2000]),
        preview_ms: one_of(random, &[0, 0, 2000]),
        time_limit_ms: one_of(random, &[None, None, Some(8000), Some(60_000)]),
        lives: one_of(random, &[None, None, Some(1), Some(5)]),
        face_up: random.below(5) == 0,
        side_backs: random.below(4) == 0,
        relaxed: random.below(4) == 0,
        seats: one_of(random, &[1, 1, 2, 2, 3, 4, 6]),
        computer: Strength::ALL.get(random.below(8)).copied(),
        match_points: one_of(random, &[0, 100, u16::MAX]),
        streak_points: one_of(random, &[0, 50, u16::MAX]),
    };
    if rules.validate().is_err() {
        return any_deal(random);
    }
    let looks: Vec<usize> = match random.below(3) {
        0 => (0..rules.cards()).map(|card| card / usize::from(rules.set_size)).collect(),
        1 => (0..rules.cards()).collect(),
        _ => (0..rules.cards()).map(|_| random.below(rules.cards())).collect(),
    };
    Round::deal(rules, Lineup::new(rules.set_size, &looks), random.next_u64()).unwrap()
}

/// Lets some time pass, and picks a move that is often sensible and often illegal.
pub fn any_move(round: &mut Round, random: &mut Random) -> Move {
    round.advance(one_of(random, &[0, 0, 1, 179, 400, 900]));
    let any_slot = random.below(round.cards().len() + 1);
    match random.below(10) {
        0 => one_of(random, &[Move::PutBack, Move::Hint, Move::Revive, Move::Pause, Move::ComputerFlip(any_slot)]),
        1 => Move::Resume,
        2..5 => flip(round, any_slot),
        _ => flip(round, hint(&round.shown()).unwrap_or(0)),
    }
}

/// A round in any state.
pub fn any_round(seed: u64) -> Round {
    let mut random = Random::new(seed);
    let mut round = any_deal(&mut random);
    for _ in 0..random.below(150) {
        let action = any_move(&mut round, &mut random);
        let _refused = round.play(action);
    }
    round
}

/// The move that turns `slot` for whoever's turn it is.
pub fn flip(round: &Round, slot: usize) -> Move {
    if round.is_computers_turn() { Move::ComputerFlip(slot) } else { Move::Flip(slot) }
}

/// A classic game, played to its end with a second before each card.
pub fn finished(pairs: u8, seed: u64, mut choose: impl FnMut(&Round, &mut Random) -> usize) -> Round {
    let rules = Rules::classic(pairs);
    let mut round = Round::deal(rules, Lineup::identical(&rules), seed).unwrap();
    let mut random = Random::stream(seed, 1);
    while round.ending().is_none() {
        round.advance(1000);
        round.play(Move::Flip(choose(&round, &mut random))).unwrap();
    }
    round
}

/// Any legal card a third of the time, so that every kind of slip occurs.
pub fn careless(round: &Round, random: &mut Random) -> usize {
    let memory = one_of(random, &[0, 3, 100]);
    forgetful_choice(&round.shown(), memory, random)
}
