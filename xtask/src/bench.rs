//! `cargo xtask bench`: the figures of `docs/performance.md`.

use std::path::{self, PathBuf};

use anyhow::Result;

use crate::setup::browsers::Engine;
use crate::shell::{Run, cargo};
use crate::tournament;

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only these
    parts: Vec<Part>,
    /// The HTML file of the game to compare with
    #[arg(long, value_name = "PATH")]
    baseline: Option<PathBuf>,
    /// How many times to take each figure
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Part {
    /// Gzipped bytes and requests
    Size,
    /// First paint and time until playable, on a slow phone
    Load,
    /// Main-thread time while nothing happens
    Idle,
    /// Time and delays in a 12-move game
    Play,
    /// Frames on a board of 100 cards
    Board,
    /// A deck of 200 photos against one of 8
    Photos,
    /// Memory over 200 games
    Memory,
    /// Building long lists and photos, and refusing bombs
    Decks,
    /// The longest wait for the review and for the computer's move
    Solver,
    /// Typing in a 5,000-row deck, and importing 30 phone photos
    Maker,
    /// From a paste of 1,000 result codes to the class report
    Codes,
    /// The class server with 5,000 simulated pupils, on loopback. It runs once, and needs Linux
    Class,
    /// Each computer level against the one below it
    Tournament,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let parts = if arguments.parts.is_empty() { clap::ValueEnum::value_variants() } else { &arguments.parts[..] };
    for part in parts {
        let name = format!("{part:?}").to_lowercase();
        println!("\n## {part:?}\n");
        match part {
            Part::Decks => cargo("bench --quiet --bench decks --").arg(arguments.runs.to_string()).run()?,
            Part::Class => cargo("bench --quiet --bench class").run()?,
            Part::Tournament => tournament::run()?,
            _ => {
                let mut bench =
                    Engine::Chromium.cargo("bench --quiet --package memory-match-browser-tests --bench speed --")?;
                bench.arg(name).arg(arguments.runs.to_string());
                bench.args(arguments.baseline.as_ref().map(path::absolute).transpose()?).run()?;
            }
        }
    }
    Ok(())
}
