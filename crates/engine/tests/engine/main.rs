//! The engine, through its public API. One module for each subject.

mod brute_force;
mod computer;
mod deals;
mod hints;
mod modes;
mod properties;
mod random_play;
mod replays;
mod review;
mod script;
mod turns;
mod two_players;

/// The rows of a table under `fixtures/`, without its heading.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[track_caller]
fn assert_nine_places(value: f64, expected: &str) {
    assert_eq!(format!("{value:.9}"), expected);
}
