//! `play`: the game, built and opened.

use std::env;
use std::path::PathBuf;

use memory_match_author::encode::fingerprint;
use memory_match_author::pack::{self, Format};

use crate::failure::Result;
use crate::recipe::{self, Recipe};
use crate::{browser, output, terminal};

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Keep the game in this file, instead of a temporary one
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    recipe: recipe::Arguments,
}

pub fn run(arguments: Arguments) -> Result {
    let recipe = Recipe::gather(&arguments.recipe)?;
    let path = arguments.output.unwrap_or_else(|| temporary_file(&recipe));
    recipe.originals.spare(&path, Format::Html)?;
    output::write(&path, &recipe.pack(Format::Html, None)?)?;
    if output::is_standard_stream(&path) {
        return Ok(());
    }
    terminal::print(path.display())?;
    browser::open(&path);
    Ok(())
}

/// The same for the same user and title, because some browsers keep a file's saves by its path.
fn temporary_file(recipe: &Recipe) -> PathBuf {
    let (user, deck) = (env::home_dir().unwrap_or_default(), recipe.deck.as_ref());
    let named = |game: &str| {
        let name = fingerprint([user.as_os_str().as_encoded_bytes(), game.as_bytes()]);
        env::temp_dir().join(format!("memory-match-{name}.html"))
    };
    // Version 1 named a lesson's file after its cards, and a save may be waiting there.
    let by_cards = named(&pack::bundle(&recipe.config, deck).id);
    if deck.is_none() || by_cards.exists() { by_cards } else { named(pack::title(&recipe.config, deck)) }
}
