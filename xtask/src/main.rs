//! Sets up, builds and checks Memory Match. See `docs/development.md`.

mod bench;
mod browser;
mod ci;
mod dist;
mod emoji;
mod install;
mod setup;
mod shell;
mod site;
mod tournament;

use std::process::ExitCode;

use clap::Parser;

/// Sets up, builds and checks Memory Match
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check, installing what is missing
    Ci(ci::Arguments),
    /// Rebuild dist/
    Dist(dist::Arguments),
    /// Rewrite the maker's list of emoji from Unicode's data
    Emoji(emoji::Arguments),
    /// Play each computer level against the one below it
    Tournament,
    /// Run the browser tests in one engine
    Browser(browser::Arguments),
    /// Measure size, speed and memory
    Bench(bench::Arguments),
    /// Write the packages for a registry, unless dist/ is out of date
    Package,
    /// Install from Git and from packages, and build a game with each
    InstallCheck,
    /// Gather the game, the maker and the example games for a web server
    Site(site::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Ci(arguments) => ci::run(arguments),
        Task::Bench(arguments) => bench::run(arguments),
        Task::Package => install::package(),
        Task::InstallCheck => install::check(),
        Task::Site(arguments) => site::run(arguments),
        Task::Dist(arguments) => dist::run(arguments),
        Task::Emoji(arguments) => emoji::run(arguments),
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
