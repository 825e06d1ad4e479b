//! The command, run as a user or a script runs it. One module for each subject.

mod analyze;
mod build;
mod check;
mod docs;
mod maker;
mod output;
mod report;
mod term;
mod usage;

use std::path::Path;
use std::process::Command;

/// What a run of the command left behind.
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

/// The command, set to work in `folder` and to open no browser.
fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_memory-match"));
    command.current_dir(folder).env("BROWSER", "none");
    // A server must not find the data of whoever runs the tests.
    command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, folder)));
    command
}

fn run(folder: &Path, arguments: &[&str]) -> Outcome {
    let output = command(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}
