//! What a game is made of, as `build` and `play` are told it: a deck, a configuration file and options.

mod flags;
mod option_flags;

use std::path::{Path, PathBuf};

use memory_match_author::config::{Config, Mistakes};
use memory_match_author::deck::Deck;
use memory_match_author::pack::{self, Format};

use self::flags::{Change, Flags};
use crate::failure::{Failure, Result};
use crate::input::{self, Originals, ReadArguments};
use crate::{embedded, terminal};

/// The name under which `init` writes a configuration, and `--config` finds one in a folder.
pub const CONFIG_FILE: &str = "config.json";

#[derive(clap::Args, Default)]
#[group(id = "recipe")]
pub struct Arguments {
    /// A list, spreadsheet, flashcard deck, folder of pictures or built game; - for standard input
    deck: Option<PathBuf>,
    /// A configuration, or any part of one (see init)
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Options of the game")]
    flags: Flags,
    #[command(flatten, next_help_heading = "Reading the deck")]
    reading: ReadArguments,
}

pub struct Recipe {
    pub config: Config,
    pub deck: Option<Deck>,
    /// Where the settings came from, to say whose mistake one is.
    config_file: Option<PathBuf>,
    flags: Vec<Change>,
    pub originals: Originals,
}

impl Recipe {
    /// Each of these is laid over the one before: a reopened game's configuration, `--config`, the options.
    pub fn gather(arguments: &Arguments) -> Result<Self> {
        let config_file =
            arguments.config.clone().map(|path| if path.is_dir() { path.join(CONFIG_FILE) } else { path });
        let (flags, originals) = (arguments.flags.changes(), Originals::default());
        let mut recipe = Self { config: Config::builtin(), deck: None, config_file, flags, originals };
        if let Some(path) = &arguments.deck {
            recipe.read_deck(path, &arguments.reading)?;
        }
        if let Some(path) = &recipe.config_file {
            recipe.config = with_file(&recipe.config, path, &recipe.originals)?;
        }
        if !recipe.flags.is_empty() {
            let changes = flags::as_json(&recipe.flags);
            recipe.config = recipe.config.with(changes).map_err(|mistakes| recipe.blame(&mistakes))?;
        }
        for warning in recipe.config.warnings() {
            terminal::note(format_args!("warning: {}{warning}", label(recipe.config_file.as_deref())));
        }
        Ok(recipe)
    }

    pub fn pack(&self, format: Format, adapter: Option<&str>) -> Result<Vec<u8>> {
        let (config, deck) = (&self.config, self.deck.as_ref());
        let player = embedded::PLAYERS.choose(format, config, deck);
        let packed = match adapter {
            Some(adapter) => pack::pack_with_adapter(format, adapter, player, config, deck),
            None => pack::pack(format, player, config, deck),
        };
        packed.map_err(|mistakes| self.blame(&mistakes))
    }

    fn read_deck(&mut self, path: &Path, arguments: &ReadArguments) -> Result {
        let examined = input::read(path, arguments, &self.originals)?;
        // A built game may hold a configuration and no deck.
        if examined.reading.config.is_none() || !examined.reading.deck.sets.is_empty() {
            input::report(path, &examined)?;
            self.deck = Some(examined.reading.deck);
        }
        if let Some(changes) = examined.reading.config {
            self.config = Config::new(changes).map_err(|mistakes| in_file(&mistakes, Some(path)))?;
        }
        Ok(())
    }

    /// A mistake in what a flag set is a mistake of usage.
    fn blame(&self, mistakes: &Mistakes) -> Failure {
        let of_flag = mistakes.0.iter().find_map(|mistake| self.flags.iter().find_map(|flag| flag.explain(mistake)));
        of_flag.map_or_else(|| in_file(mistakes, self.config_file.as_deref()), Failure::usage)
    }
}

fn with_file(config: &Config, path: &Path, originals: &Originals) -> Result<Config> {
    originals.note(path);
    let file = input::read_file(path).map_err(|error| Failure::file("read", path, &error))?;
    let open = |name: &str| {
        let picture = path.parent().unwrap_or(path).join(name.replace('\\', "/"));
        originals.note(&picture);
        input::read_medium(&picture).map_err(|error| Failure::file("read", &picture, &error).to_string())
    };
    config.with_file(&file, &open).map_err(|mistakes| in_file(&mistakes, Some(path)))
}

/// Prints every mistake but the last, which is the failure.
fn in_file(mistakes: &Mistakes, file: Option<&Path>) -> Failure {
    let mut lines: Vec<String> = mistakes.0.iter().map(|mistake| format!("{}{mistake}", label(file))).collect();
    let last = lines.pop().unwrap_or_default();
    lines.iter().for_each(|line| terminal::note(format_args!("error: {line}")));
    Failure::input(last)
}

fn label(file: Option<&Path>) -> String {
    file.map(|file| format!("{}: ", file.display())).unwrap_or_default()
}
