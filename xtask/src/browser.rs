//! `cargo xtask browser`: the browser tests.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use anyhow::{Context, Result, bail};

use crate::setup::browsers::Engine;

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

const TESTS: &str = "test --package memory-match-browser-tests --test browser --";

/// WebKit's driver now and then fails a command with no message. The cause is unknown, and may be a crash.
const BLANK_DRIVER_ERROR: &str = "webdriver returned error: \n";

const MOST_RERUNS: u32 = 4;

/// A test that the driver cut short runs again. Any other failure stands.
pub fn test(engine: Engine, filter: &[String]) -> Result<()> {
    attempt(engine, filter, MOST_RERUNS)
}

fn attempt(engine: Engine, filter: &[String], reruns_left: u32) -> Result<()> {
    let mut tests = engine.cargo(TESTS)?.args(filter).stdout(Stdio::piped()).spawn()?;
    let mut report = String::new();
    for line in BufReader::new(tests.stdout.take().context("the tests have no output")?).lines() {
        let line = line?;
        println!("{line}");
        report += &(line + "\n");
    }
    if tests.wait()?.success() {
        return Ok(());
    }
    let Some(names) = cut_short(&report).filter(|_| reruns_left > 0) else { bail!("the browser tests failed") };
    println!("The driver failed without a reason, so these run again: {}", names.join(", "));
    let filter: Vec<String> = ["--exact"].into_iter().chain(names).map(str::to_owned).collect();
    attempt(engine, &filter, reruns_left - 1)
}

/// The failed tests, if the run came to its end and every one of them met the blank error.
fn cut_short(report: &str) -> Option<Vec<&str>> {
    let failures = report.split("\n---- ").skip(1);
    let names = failures.map(|failure| failure.split(' ').next().filter(|_| failure.contains(BLANK_DRIVER_ERROR)));
    names
        .collect::<Option<Vec<_>>>()
        .filter(|names| report.contains(&format!("; {} failed;", names.len())) && !names.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_blank_driver_error_earns_a_second_run() {
        let blank = "\n---- game::one stdout ----\nactions: webdriver returned error: \n";
        let real = "\n---- game::two stdout ----\nclick: webdriver returned error: no such element\n";
        assert_eq!(cut_short(&format!("{blank}9 passed; 1 failed;")), Some(vec!["game::one"]));
        assert_eq!(cut_short(&format!("{blank}{real}8 passed; 2 failed;")), None);
        assert_eq!(cut_short("error: could not compile"), None);
    }
}
