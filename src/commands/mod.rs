//! One module for each subcommand, with its `Arguments` and its `run`.

mod completions;

use clap::Subcommand;

use crate::failure::{Failure, Result};

#[derive(Subcommand)]
pub enum Command {
    /// Print a script that completes these commands in your shell
    Completions(completions::Arguments),
}

pub fn run(command: Option<Command>) -> Result {
    match command {
        None => Err(Failure::usage("a command is needed")),
        Some(Command::Completions(arguments)) => completions::run(arguments),
    }
}
