//! Sets up, builds and checks Memory Match. See `docs/development.md`.

mod browser;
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
    /// Run the browser tests in one engine
    Browser(browser::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Dist(arguments) => dist::run(arguments),
        Task::Tournament => tournament::run(),
        Task::Browser(arguments) => browser::run(arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
