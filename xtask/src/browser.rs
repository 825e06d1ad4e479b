//! `cargo xtask browser`: the browser tests.

use std::process::Command;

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
    command(engine)?.args(filter).run()
}

/// It takes the test program's own arguments.
pub fn command(engine: Engine) -> Result<Command> {
    let mut test = engine.cargo("test --package memory-match-browser-tests --test browser --")?;
    test.args(beyond(engine).iter().flat_map(|ending| ["--skip", ending]));
    Ok(test)
}

/// How the names end of the tests that an engine's driver cannot run. They count as filtered out, and never as passed.
fn beyond(engine: Engine) -> &'static [&'static str] {
    match engine {
        Engine::Chromium => &[],
        Engine::Firefox => &["_only_in_chromium"],
        Engine::Webkit => &["_only_in_chromium", "_but_not_in_webkit"],
    }
}
