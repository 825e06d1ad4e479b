//! The default countdown and lives, on every board that the menu offers.

use memory_match_engine::Rules;
use memory_match_game::modes::{MissPolicy, Mode, Modes};

use crate::builtin_pace;
use crate::player::Player;

const ROUNDS: u64 = 40;
const BOARDS: [&[Mode]; 6] = [
    &[],
    &[Mode::Preview],
    &[Mode::Drag],
    &[Mode::Triple],
    &[Mode::Triple, Mode::Preview],
    &[Mode::Triple, Mode::Drag],
];

fn boards(limit: Mode) -> impl Iterator<Item = Rules> {
    let (timings, scoring) = builtin_pace();
    BOARDS.into_iter().flat_map(move |modes| {
        (2..=18).map(move |sets| Modes::of(modes).with(limit).rules(sets, MissPolicy::Skip, &timings, &scoring))
    })
}

#[test]
fn a_casual_player_usually_wins_at_every_size() {
    for rules in boards(Mode::Countdown).chain(boards(Mode::Lives)) {
        let rate = Player::CASUAL.win_rate(rules, ROUNDS);
        assert!(rate >= 0.7, "only {rate} won under {rules:?}");
    }
}

#[test]
fn a_novice_can_lose_every_hidden_board_from_the_normal_size_up() {
    for rules in boards(Mode::Countdown).chain(boards(Mode::Lives)) {
        // A preview only adds to the time that is left, so the plain board is the one to hold.
        if rules.sets >= 8 && !rules.face_up && (rules.preview_ms == 0 || rules.lives.is_some()) {
            let rate = Player::NOVICE.win_rate(rules, ROUNDS);
            assert!(rate <= 0.9, "{rate} won under {rules:?}");
        }
    }
}

#[test]
fn the_normal_board_has_a_minute_or_six_lives_and_the_largest_is_valid() {
    let (mut timings, scoring) = builtin_pace();
    let both = Modes::of(&[Mode::Countdown, Mode::Lives]);
    let normal = both.rules(8, MissPolicy::Skip, &timings, &scoring);
    assert_eq!((normal.time_limit_ms, normal.lives), (Some(60_000), Some(6)));

    timings.countdown_per_card = 60_000;
    let largest = both.with(Mode::Triple).with(Mode::Preview).rules(50, MissPolicy::Skip, &timings, &scoring);
    assert_eq!((largest.validate(), largest.lives), (Ok(()), Some(255)));
}
