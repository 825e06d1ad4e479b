//! The scripts under `adapters/`, which connect the game to its hosts.

pub(super) const WHOLE: &str = include_str!("../../adapters/whole.js");
pub(super) const EMBED: &str = include_str!("../../adapters/embed.js");
pub(super) const SCORM: &str = include_str!("../../adapters/scorm.js");
pub(super) const SCORM_12: &str = include_str!("../../adapters/scorm12.js");
pub(super) const SCORM_2004: &str = include_str!("../../adapters/scorm2004.js");
pub(super) const PORTAL: &str = include_str!("../../adapters/portal.js");
pub(super) const POKI: &str = include_str!("../../adapters/poki.js");
pub(super) const CRAZY_GAMES: &str = include_str!("../../adapters/crazygames.js");
pub(super) const PWA: &str = include_str!("../../adapters/pwa.js");
pub(super) const SERVICE_WORKER: &str = include_str!("../../adapters/worker/service-worker.js");

/// Joins our adapters in a scope of their own, without their indentation and whole-line comments.
pub(super) fn script(sources: &[&str]) -> String {
    format!("{{{}}}", bare(sources))
}

/// A studio's adapter, untouched, with `connectPortal` in its scope.
pub(super) fn custom(source: &str) -> String {
    format!("{{{}\n{{\n{}\n}}}}", bare(&[PORTAL]), source.trim_start_matches('\u{feff}'))
}

fn bare(sources: &[&str]) -> String {
    let is_code = |line: &&str| !(line.is_empty() || ["//", "/*", "*"].iter().any(|mark| line.starts_with(mark)));
    sources.iter().flat_map(|source| source.lines()).map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}
