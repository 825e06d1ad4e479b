//! What every command shares: help, mistakes in the arguments, and pipes.

use std::path::Path;

use crate::{command, run};

#[test]
fn a_mistake_in_the_arguments_gets_one_line_and_status_2() {
    for (arguments, cause) in [
        (&["completion"][..], "'completions'"),
        (&["completions"], "<SHELL>"),
        (&["completions", "dos"], "bash"),
        (&["--loud"], "'--loud'"),
    ] {
        let outcome = run(Path::new("."), arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{arguments:?}");
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn help_version_and_completions_are_results() {
    for (arguments, expected) in [
        (&["--help"][..], "Usage: memory-match"),
        (&["--version"], env!("CARGO_PKG_VERSION")),
        (&["completions", "fish"], "complete -c memory-match"),
    ] {
        let outcome = run(Path::new("."), arguments);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""), "{arguments:?}");
        assert!(outcome.stdout.contains(expected), "{}", outcome.stdout);
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(Path::new(".")).args(["completions", "bash"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
