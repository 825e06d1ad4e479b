//! Sets up, builds and checks Memory Match. See `docs/development.md`.

mod dist;
mod setup;
mod shell;
mod tournament;

use std::process::ExitCode;

use clap::Parser;

/// Sets up, builds and checks Memory Match
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rebuild dist/
    Dist(dist::Arguments),
    /// Play each computer level against the one below it
    Tournament,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Dist(arguments) => dist::run(arguments),
        Task::Tournament => tournament::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
