//! One module for each subcommand, with its `Arguments` and its `run`.

mod analyze;
mod check;
mod completions;

use clap::Subcommand;

use crate::failure::{Failure, Result};

#[derive(Subcommand)]
pub enum Command {
    /// Show the pairs in a deck, and what was assumed in reading it
    Check(check::Arguments),
    /// Review a game: split its moves into par, slips and luck
    Analyze(analyze::Arguments),
    /// Print a script that completes these commands in your shell
    Completions(completions::Arguments),
}

pub fn run(command: Option<Command>) -> Result {
    match command {
        None => Err(Failure::usage("a command is needed")),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Analyze(arguments)) => analyze::run(arguments),
        Some(Command::Completions(arguments)) => completions::run(arguments),
    }
}
