//! One module for each subcommand, with its `Arguments` and its `run`.

mod analyze;
mod backup;
mod build;
mod check;
mod completions;
mod init;
mod key;
mod maker;
mod play;
mod report;
mod serve;

use clap::Subcommand;

use crate::failure::Result;

#[derive(Subcommand)]
pub enum Command {
    /// Build the game and open it in the browser
    Play(play::Arguments),
    /// Write the game as one HTML file, or for a course platform, a phone, a portal or paper
    Build(build::Arguments),
    /// Open the maker, a page that builds games in your browser
    Maker(maker::Arguments),
    /// Show the pairs in a deck, and what was assumed in reading it
    Check(check::Arguments),
    /// Report on a class, from the codes that its pupils have handed in
    Report(report::Arguments),
    /// Run a class server: pupils join by a code, and their results come back as they play
    Serve(serve::Arguments),
    /// Copy a class server's lessons and results into one file, while it runs
    Backup(backup::Arguments),
    /// Print the link with which teachers publish to a class server
    Key(key::Arguments),
    /// Review a game: split its moves into par, slips and luck
    Analyze(analyze::Arguments),
    /// Write the built-in configuration, ready to edit, and its JSON Schema
    Init(init::Arguments),
    /// Print a script that completes these commands in your shell
    Completions(completions::Arguments),
}

pub fn run(command: Option<Command>) -> Result {
    match command {
        None => play::run(play::Arguments::default()),
        Some(Command::Play(arguments)) => play::run(arguments),
        Some(Command::Build(arguments)) => build::run(arguments),
        Some(Command::Maker(arguments)) => maker::run(arguments),
        Some(Command::Init(arguments)) => init::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Report(arguments)) => report::run(arguments),
        Some(Command::Serve(arguments)) => serve::run(arguments),
        Some(Command::Backup(arguments)) => backup::run(arguments),
        Some(Command::Key(arguments)) => key::run(arguments),
        Some(Command::Analyze(arguments)) => analyze::run(arguments),
        Some(Command::Completions(arguments)) => completions::run(arguments),
    }
}
