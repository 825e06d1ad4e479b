//! Every `memory-match` command that the docs show works as written.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use crate::run;

/// The words of a shell line, with double quotes and a trailing comment understood.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split(" #").next().unwrap().split('"').enumerate();
    parts
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

#[test]
fn every_command_in_the_docs_runs() {
    let (root, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    // The files that the docs take to be the reader's own.
    fs::write(folder.path().join("words.csv"), "dog,perro\ncat,gato\n").unwrap();
    fs::write(folder.path().join("my-portal.js"), "memoryMatch.on(() => {});").unwrap();

    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.is_file()).chain([root.join("README.md")]);
    let text: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let commands: Vec<_> =
        text.lines().filter_map(|line| line.trim_start_matches("$ ").strip_prefix("memory-match ")).collect();
    assert!(commands.len() > 10, "{commands:?}");
    for command in commands {
        let located = |word: &str| {
            if word.starts_with("examples/") { root.join(word).display().to_string() } else { word.into() }
        };
        let arguments: Vec<String> = words(command).into_iter().map(located).collect();
        if arguments[0] == "serve" {
            // It would run for ever, and must not leave loopback.
            let mut serve = crate::command(folder.path());
            let mut server = serve
                .args(arguments)
                .args(["--listen", "127.0.0.1:0"])
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap();
            let mut log = BufReader::new(server.stderr.take().unwrap()).lines();
            let has_started = log.any(|line| line.unwrap().contains("listening"));
            server.kill().and_then(|()| server.wait()).unwrap();
            assert!(has_started, "memory-match {command}");
            continue;
        }
        let outcome = run(folder.path(), &arguments.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(outcome.status, Some(0), "memory-match {command}: {}", outcome.stderr);
    }
}
