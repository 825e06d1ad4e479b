//! What a game is made of, as `build` and `play` are told it: a deck, a configuration file and options.

mod flags;
mod option_flags;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use memory_match_author::config::{Config, Mistakes, Preset};
use memory_match_author::deck::{Deck, Units};
use memory_match_author::pack::{self, Extras, Format};

use self::flags::{Change, Flags};
use crate::failure::{Failure, Result};
use crate::input::{self, Originals, ReadArguments};
use crate::{embedded, terminal};

/// The name under which `init` writes a configuration, and `--config` finds one in a folder.
pub const CONFIG_FILE: &str = "config.json";

#[derive(clap::Args, Default)]
#[group(id = "recipe")]
pub struct Arguments {
    /// A list, spreadsheet, flashcard deck, folder of pictures or built game; - for standard input. Several are units
    #[arg(value_name = "DECK")]
    decks: Vec<PathBuf>,
    /// Who the game is for: a preset, which other options override. Each switch has an opposite, as --quiz to --no-quiz
    #[arg(long = "for", value_name = "WHO", ignore_case = true, value_parser = presets())]
    audience: Option<Preset>,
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
    pub units: Units,
    /// Where the settings came from, to say whose mistake one is.
    config_file: Option<PathBuf>,
    flags: Vec<Change>,
    pub originals: Originals,
}

fn presets() -> impl TypedValueParser<Value = Preset> {
    let keys = PossibleValuesParser::new(Preset::all().map(Preset::key));
    keys.try_map(|key| Preset::from_key(&key.to_lowercase()).ok_or("unknown preset"))
}

impl Arguments {
    pub fn decks(&self) -> &[PathBuf] {
        &self.decks
    }

    pub fn of_deck(deck: PathBuf, reading: ReadArguments) -> Self {
        Self { decks: vec![deck], reading, ..Self::default() }
    }
}

impl Recipe {
    /// Each of these is laid over the one before: a reopened game's configuration, `--for`, `--config`, the options.
    pub fn gather(arguments: &Arguments) -> Result<Self> {
        let config_file =
            arguments.config.clone().map(|path| if path.is_dir() { path.join(CONFIG_FILE) } else { path });
        let (flags, originals) = (arguments.flags.changes(), Originals::default());
        let mut recipe =
            Self { config: Config::builtin(), deck: None, units: Units::default(), config_file, flags, originals };
        if !arguments.decks.is_empty() {
            recipe.read_decks(&arguments.decks, &arguments.reading)?;
        }
        if let Some(preset) = arguments.audience {
            recipe.config = recipe.config.for_audience(preset).map_err(|mistakes| in_file(&mistakes, None))?;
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
        let mut extras = Extras::with_units(&self.units);
        extras.adapter = adapter;
        pack::pack_with(format, player, config, deck, extras).map_err(|mistakes| self.blame(&mistakes))
    }

    fn read_decks(&mut self, paths: &[PathBuf], arguments: &ReadArguments) -> Result {
        let lists = input::read_all(paths, arguments, &self.originals)?;
        // A built game may hold a configuration and no deck.
        let has_deck = !matches!(&lists[..], [only] if only.examined.reading.config.is_some() && only.examined.reading.deck.sets.is_empty());
        if has_deck {
            input::report(&lists)?;
        }
        let contents = input::join(lists)?;
        contents.warn();
        if let Some(changes) = contents.config {
            self.config = Config::new(changes).map_err(|mistakes| in_file(&mistakes, Some(&paths[0])))?;
        }
        (self.deck, self.units) = (has_deck.then_some(contents.deck), contents.units);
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
