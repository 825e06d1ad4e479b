//! `build`: the game, in the form that its destination takes.

use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use memory_match_author::limits::MAX_MAIL_BYTES;
use memory_match_author::pack::{self, Format};

use crate::failure::{Failure, Result};
use crate::recipe::{self, Recipe};
use crate::{input, output, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write; - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// html and print give one HTML file, the others a zip
    #[arg(long, default_value = "html", ignore_case = true, value_parser = formats())]
    format: Format,
    /// A script that connects the game to your own portal; with html or, for a zip, itch
    #[arg(long, value_name = "FILE")]
    adapter: Option<PathBuf>,
    /// Print an iframe snippet for the game, which you will publish at this address
    #[arg(long, value_name = "ADDRESS")]
    embed: Option<String>,
    #[command(flatten)]
    recipe: recipe::Arguments,
}

pub fn run(arguments: Arguments) -> Result {
    let Arguments { output, format, adapter, embed, recipe } = arguments;
    if adapter.is_some() && !matches!(format, Format::Html | Format::Itch) {
        return Err(Failure::usage(format_args!("--adapter goes with html or itch, not with {}", format.key())));
    }
    let is_piped = output::is_standard_stream(&output);
    if is_piped && embed.is_some() {
        return Err(Failure::usage("--embed prints its snippet, so the game needs a file of its own, not -o -"));
    }
    let script = adapter.as_deref().map(read_script).transpose()?;
    let recipe = Recipe::gather(&recipe)?;
    adapter.iter().for_each(|adapter| recipe.originals.note(adapter));
    recipe.originals.spare(&output, format)?;
    let game = recipe.pack(format, script.as_deref())?;
    output::write(&output, &game)?;

    // The other formats are uploaded or printed.
    if format == Format::Html && game.len() as u64 > MAX_MAIL_BYTES {
        let [size, most] = [game.len() as u64, MAX_MAIL_BYTES].map(|bytes| bytes.div_ceil(1_000_000));
        terminal::note(format_args!(
            "warning: at {size} MB, the game is too large to mail (about {most} MB at most); \
             share it by a link, split the deck, or use shorter sounds"
        ));
    }
    let (fitting, given) = (format.extension(), output.extension().unwrap_or_default().to_ascii_lowercase());
    if ["html", "zip"].iter().any(|other| *other != fitting && given == *other) {
        terminal::note(format_args!("warning: the {} format is a .{fitting} file; name it so", format.key()));
    }
    match embed {
        Some(address) => terminal::print(pack::snippet(&address, pack::title(&recipe.config, recipe.deck.as_ref()))),
        None if !is_piped && output.is_file() => terminal::print(output.display()),
        // The game itself may have gone to standard output.
        None => Ok(()),
    }
}

fn read_script(path: &Path) -> Result<String> {
    let text = |bytes| String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text"));
    input::read_file(path).and_then(text).map_err(|error| Failure::file("read", path, &error))
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let keys = PossibleValuesParser::new(Format::ALL.map(Format::key));
    keys.try_map(|key| Format::from_key(&key.to_lowercase()).ok_or("unknown format"))
}
