//! `cargo xtask browser`: the browser tests.

use anyhow::Result;

use crate::setup::browsers::Engine;
use crate::shell::Run;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = "chromium")]
    engine: Engine,
    /// Passed to the test program, such as part of a test's name
    #[arg(allow_hyphen_values = true)]
    filter: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    test(arguments.engine, &arguments.filter)
}

pub fn test(engine: Engine, filter: &[String]) -> Result<()> {
    engine.cargo("test --package memory-match-browser-tests --test browser --")?.args(filter).run()
}
