//! Packages for course platforms.

use super::page::{Destination, page};
use super::{Game, adapter, archive};
use crate::encode::escape;

pub(super) fn version_12(game: &Game) -> Vec<u8> {
    let manifest = include_str!("../../templates/scorm12.xml");
    package(game, adapter::SCORM_12, manifest, &game.config.options.pass_mark.to_string())
}

pub(super) fn version_2004(game: &Game) -> Vec<u8> {
    let (manifest, mark) = (include_str!("../../templates/scorm2004.xml"), game.config.options.pass_mark);
    package(game, adapter::SCORM_2004, manifest, &format!("{}.{:02}", mark / 100, mark % 100))
}

fn package(game: &Game, dialect: &str, manifest: &str, mark: &str) -> Vec<u8> {
    /// The most that SCORM 1.2 allows.
    const TITLE_LENGTH: usize = 200;
    let title: String =
        game.title().split_whitespace().collect::<Vec<_>>().join(" ").chars().take(TITLE_LENGTH).collect();
    // The title goes in last, so that braces in it stay as they are.
    let fields = [("\r", ""), ("{id}", &game.bundle.id), ("{mark}", mark), ("{title}", &escape(&title))];
    let manifest = fields.iter().fold(manifest.to_owned(), |text, (field, value)| text.replace(field, value));
    let page =
        page(game, &Destination { adapter: adapter::script(&[adapter::SCORM, dialect]), ..Destination::default() });
    archive::zip(&[("imsmanifest.xml", manifest.as_bytes()), ("index.html", page.as_bytes())])
}
