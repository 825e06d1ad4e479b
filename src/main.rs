//! The `memory-match` command: arguments and files around the `author` crate.

// `println!` panics on a closed pipe; `terminal` does not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod browser;
mod commands;
mod embedded;
mod failure;
mod input;
mod output;
mod recipe;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::failure::{Failure, Result};

/// A memory (pairs) game in one offline HTML file, and a way to make one from any word list.
///
/// With no command, builds the game and opens it in the browser.
#[derive(Parser)]
#[command(name = "memory-match", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            terminal::note(format_args!("error: {failure}"));
            failure.exit_code()
        }
    }
}

fn run() -> Result {
    match Arguments::try_parse() {
        Ok(arguments) => commands::run(arguments.command),
        Err(mistake) if mistake.use_stderr() => Err(Failure::from(mistake)),
        Err(help) => terminal::print(help.render().to_string().trim_end()),
    }
}
