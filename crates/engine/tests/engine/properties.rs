//! What holds after every move, under any combination of rules.

use memory_match_engine::{CardState, Ending, Move, Outcome, Phase, Random, Round};

use crate::random_play::{any_deal, any_move};

#[test]
fn random_moves_keep_every_invariant() {
    let (mut endings, mut refusals) = (Vec::new(), Vec::new());
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let mut round = any_deal(&mut random);
        let mut turned = vec![round.rules().face_up || round.rules().preview_ms > 0; round.cards().len()];
        for _ in 0..120 {
            let action = any_move(&mut round, &mut random);
            let before = round.clone();
            let answer = round.play(action);
            assert_eq!(before.check(action), answer.map(drop), "seed {seed}");
            match answer {
                Ok(outcome) => check_step(&before, outcome, &round),
                Err(refusal) => {
                    assert_eq!(round, before, "seed {seed}");
                    refusals.extend(Some(refusal).filter(|refusal| !refusals.contains(refusal)));
                    continue;
                }
            }
            if let Move::Flip(slot) | Move::ComputerFlip(slot) = action {
                turned[slot] = true;
            }
            check_board(&round);
            check_secrets(&round, &turned);
        }
        check_next_change(&round);
        endings.extend(round.ending());
    }
    assert_eq!(refusals.len(), 12, "every refusal should have been met: {refusals:?}");
    assert!([Ending::Won, Ending::OutOfTime, Ending::OutOfLives].iter().all(|ending| endings.contains(ending)));
}

fn check_step(before: &Round, outcome: Outcome, after: &Round) {
    let (old, new) = (before.tally(), after.tally());
    let missed = matches!(outcome, Outcome::Missed { .. });
    let points = if let Outcome::Matched { points, .. } = outcome { Some(points) } else { None };
    assert_eq!(new.moves, old.moves + u32::from(missed || points.is_some()));
    assert_eq!(new.score, old.score + points.unwrap_or(0));
    assert_eq!(new.avoidable_misses, old.avoidable_misses + u32::from(outcome == Outcome::Missed { avoidable: true }));
    assert_eq!(after.seat(), (before.seat() + u8::from(missed)) % after.rules().seats);
    assert!((0..after.cards().len()).all(|slot| before.owner(slot).is_none_or(|seat| after.owner(slot) == Some(seat))));
}

fn check_board(round: &Round) {
    let rules = round.rules();
    let slots_in = |state| (0..rules.cards()).filter(move |&slot| round.state(slot) == state);
    if !rules.face_up && round.phase() != Phase::Preview {
        assert!(slots_in(CardState::Up).count() <= rules.set_size.into());
    }
    assert_eq!((0..round.rules().seats).map(|seat| round.won_by(seat)).sum::<usize>(), round.found().len());
    assert_eq!(round.tally().won.map(usize::from), [0, 1, 2, 3].map(|seat| round.won_by(seat)));
    assert_eq!(round.ending() == Some(Ending::Won), slots_in(CardState::Matched).count() == rules.cards());

    // The cards taken are exactly the sets found, so those that remain can always be finished.
    let mut taken: Vec<u8> = slots_in(CardState::Matched).map(|slot| round.cards()[slot].face).collect();
    let mut found: Vec<u8> =
        round.found().iter().flat_map(|&set| round.lineup().sets().nth(set.into()).unwrap()).copied().collect();
    taken.sort_unstable();
    found.sort_unstable();
    assert_eq!(taken, found);
}

fn check_secrets(round: &Round, turned: &[bool]) {
    let shown = round.shown();
    assert_eq!(shown.seen.len(), shown.in_play.iter().filter(|&&slot| turned[slot]).count());
    assert!(shown.seen.iter().all(|card| turned[card.slot] && card.face == round.cards()[card.slot].face));
    assert!(shown.picked.iter().all(|card| round.is_picked(card.slot)));
    assert!(round.rules().side_backs || shown.backs.iter().all(|&back| back == 0));
}

/// The page sets one timer by this, so it must be neither early nor late.
fn check_next_change(round: &Round) {
    let phase_after = |elapsed_ms| {
        let mut later = round.clone();
        later.advance(elapsed_ms);
        later.phase()
    };
    let due = round.next_change_ms();
    assert_eq!(phase_after(due.map_or(1_000_000, |due| due - 1)), round.phase());
    assert!(due.is_none_or(|due| phase_after(due) != round.phase()));
}
