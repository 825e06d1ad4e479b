//! The scripts under `adapters/`, which connect the game to its hosts.

pub(super) const EMBED: &str = include_str!("../../adapters/embed.js");

/// Joins adapters in a scope of their own, without their indentation and whole-line comments.
pub(super) fn script(sources: &[&str]) -> String {
    let is_code = |line: &&str| !(line.is_empty() || ["//", "/*", "*"].iter().any(|mark| line.starts_with(mark)));
    let lines = sources.iter().flat_map(|source| source.lines()).map(str::trim).filter(is_code);
    format!("{{{}}}", lines.collect::<Vec<_>>().join("\n"))
}
