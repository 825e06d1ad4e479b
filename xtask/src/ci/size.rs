//! Holds each kind of game to its size.

use std::fs;

use anyhow::{Result, ensure};

use crate::dist::{self, Finish};

/// The arguments of `build`, and the most that it may give in gzipped bytes. `docs/performance.md` has the goals.
/// Each is over its goal, and is held where it stands.
const LIMITS: [(&str, usize); 3] =
    [("examples/decks/vocabulary.csv --ui-languages en", 125_500), ("--ui-languages en", 125_000), ("", 198_500)];

pub fn check() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (game, mut too_large) = (scratch.path().join("game.html"), Vec::new());
    for (arguments, limit) in LIMITS {
        dist::build_game(arguments, &game)?;
        // As a web server compresses it, rather than as tightly as can be.
        let bytes = Finish::Draft.gzip(&fs::read(&game)?)?.len();
        println!("{bytes} bytes gzipped, of {limit}: build {arguments}");
        too_large.extend((bytes > limit).then(|| format!("`build {arguments}` is {} bytes too large", bytes - limit)));
    }
    ensure!(too_large.is_empty(), "{}", too_large.join("; "));
    Ok(())
}
