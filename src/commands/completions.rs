//! `memory-match completions SHELL`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::Result;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(arguments: Arguments) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut crate::Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
    terminal::print(String::from_utf8_lossy(&script).trim_end())
}
