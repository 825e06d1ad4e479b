//! The browser's part of the benchmark, which `cargo xtask bench` runs. `docs/performance.md` gives the method.
//!
//! Arguments: PART RUNS [BASELINE]

mod comparison;
mod instruments;
mod maker;
mod report;
mod rivals;
mod scale;

use std::env;
use std::path::Path;

fn main() {
    // Cargo adds a flag of its own.
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [part, runs, baseline @ ..] = &arguments[..] else { return println!("Run `cargo xtask bench`.") };
    let runs = runs.parse().expect("a number of runs");
    let rivals = || rivals::Rival::all(baseline.first().map(Path::new));
    match part.as_str() {
        "size" => comparison::size(&rivals()),
        "load" => comparison::load(&rivals(), runs),
        "idle" => comparison::idle(&rivals(), runs),
        "play" => comparison::play(&rivals(), runs),
        "board" => scale::board(runs),
        "photos" => scale::photos(runs),
        "memory" => scale::memory(),
        "solver" => scale::solver(runs),
        "maker" => maker::maker(runs),
        "codes" => maker::codes(runs),
        other => panic!("there is no part called {other}"),
    }
}
