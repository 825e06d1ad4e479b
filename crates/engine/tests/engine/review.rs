//! Par, and moves = par + slips − luck.

use memory_match_engine::{Review, Round, Rules, Split, hint, par};

use crate::brute_force::{Search, Slot, board_of};
use crate::random_play::{any_round, careless, finished};
use crate::script::{CLASSIC, played};
use crate::{assert_nine_places, rows};

fn split(round: &Round) -> Split {
    Review::of(round).split.unwrap()
}

#[test]
fn par_has_the_reference_values() {
    for row in rows(include_str!("../fixtures/par.tsv")) {
        assert_nine_places(par(row[0].parse().unwrap()), row[1]);
    }
    assert_eq!([par(0), par(1)], [0.0, 1.0]);
}

#[test]
fn the_reference_games_split_as_given() {
    for row in rows(include_str!("../fixtures/games.tsv")) {
        let board: String = row[0].split(',').map(|face| char::from(b'A' + face.parse::<u8>().unwrap())).collect();
        let round = played(CLASSIC, &board, &row[1].replace(',', " +200 "));
        assert_eq!(Review::of(&round).moves.to_string(), row[2]);
        let Split { par, slips, luck } = split(&round);
        [par, slips, luck].into_iter().zip(&row[3..]).for_each(|(value, expected)| assert_nine_places(value, expected));
    }
}

#[test]
fn par_and_every_slip_agree_with_brute_force() {
    let mut search = Search::alone();
    for pairs in 1..=5 {
        assert!((par(pairs) + search.best(&vec![Slot::Hidden; 2 * usize::from(pairs)])).abs() < 1e-12);
        for seed in 0..40 {
            let round = finished(pairs, seed, careless);
            for turn in Review::of(&round).turns {
                let before = round.after(turn.log_index);
                let (board, up) = (board_of(&before), before.shown().picked.first().map(|card| card.slot));
                let mut slip_of = |slot| search.best_with(&board, up) - search.turning(&board, up, slot);
                assert!((turn.slip - slip_of(turn.slot)).abs() < 1e-12, "{pairs} pairs, seed {seed}: {turn:?}");
                assert_eq!(turn.better.is_some(), turn.slip > 0.0);
                assert!(turn.better.is_none_or(|better| slip_of(better).abs() < 1e-12));
            }
        }
    }
}

#[test]
fn any_game_satisfies_the_identity_with_no_negative_slip() {
    for seed in 0..400 {
        let review = Review::of(&finished(1 + (seed % 50) as u8, seed, careless));
        let Split { par, slips, luck } = review.split.unwrap();
        assert!((par + slips - luck - f64::from(review.moves)).abs() < 1e-9, "seed {seed}");
        assert!(review.turns.iter().all(|turn| turn.slip >= 0.0 && (turn.slip > 0.0 || !turn.avoidable)));
        assert!((review.turns.iter().map(|turn| turn.luck).sum::<f64>() - luck).abs() < 1e-9);
    }
}

#[test]
fn following_the_hint_is_perfect_and_never_needs_twice_the_pairs() {
    for seed in 0..400 {
        let pairs = 1 + (seed % 50) as u8;
        let round = finished(pairs, seed, |round, _| hint(&round.shown()).unwrap());
        assert_eq!(split(&round).slips, 0.0, "seed {seed}");
        assert!(round.tally().moves < 2 * u32::from(pairs));
    }
}

#[test]
fn luck_averages_zero_even_for_a_careless_player() {
    let lucks: Vec<f64> = (0..4000).map(|seed| split(&finished(6, seed, careless)).luck).collect();
    let count = lucks.len() as f64;
    let mean = lucks.iter().sum::<f64>() / count;
    let deviation = (lucks.iter().map(|luck| (luck - mean).powi(2)).sum::<f64>() / count).sqrt();
    assert!(deviation > 0.5 && mean.abs() < 3.5 * deviation / count.sqrt(), "{mean} ± {deviation}");
}

#[test]
fn a_turn_names_its_move_and_the_better_card() {
    let review = Review::of(&played(CLASSIC, "ABAB", "0 1 hint 2 3 0 2 1 3"));
    let turns: Vec<_> =
        review.turns.iter().map(|turn| (turn.log_index, turn.move_number, turn.avoidable, turn.better)).collect();
    assert_eq!(turns[..4], [(0, 1, false, None), (1, 1, false, None), (3, 2, false, None), (4, 2, true, Some(0))]);
    assert_eq!(review.turns[3].slip, 1.0);
}

#[test]
fn after_a_preview_par_is_one_move_a_pair_and_there_is_no_luck() {
    let round = played(Rules { preview_ms: 2000, ..CLASSIC }, "ABAB", "+2000 0 1 2 0 1 3");
    assert_eq!(split(&round), Split { par: 2.0, slips: 1.0, luck: 0.0 });
}

#[test]
fn a_lesson_splits_like_the_classic_game() {
    let script = "0 1 2 1 3 1 0 2".replace(' ', " +200 ");
    assert_eq!(split(&played(CLASSIC, "ABab = Aa Bb", &script)), split(&played(CLASSIC, "ABAB", &script)));
}

#[test]
fn there_is_no_split_where_it_would_not_be_exact() {
    for (rules, board, script) in [
        (CLASSIC, "AABB", "0 1 2"),
        (CLASSIC, "AAABBB", "0 1 2 3 4 5"),
        (CLASSIC, "AxBx = Ax Bx", "0 1 2 3"),
        (Rules { side_backs: true, ..CLASSIC }, "AaBb = Aa Bb", "0 1 2 3"),
        (Rules { face_up: true, ..CLASSIC }, "AABB", "0 1 2 3"),
        (Rules { seats: 2, ..CLASSIC }, "AABB", "0 1 2 3"),
    ] {
        assert_eq!(Review::of(&played(rules, board, script)).split, None, "{board} under {rules:?}");
    }
}

#[test]
fn under_any_rules_each_avoidable_miss_has_a_better_card() {
    for seed in 0..500 {
        let round = any_round(seed);
        let review = Review::of(&round);
        assert_eq!(review.turns.iter().filter(|turn| turn.avoidable).count() as u32, review.avoidable_misses);
        for turn in &review.turns {
            assert!(review.split.is_some() || (turn.slip, turn.luck) == (0.0, 0.0));
            assert!(!turn.avoidable || turn.better.is_some_and(|better| better != turn.slot), "seed {seed}: {turn:?}");
        }
        if let Some(Split { par, slips, luck }) = review.split {
            assert!((par + slips - luck - f64::from(review.moves)).abs() < 1e-9, "seed {seed}");
        }
    }
}
