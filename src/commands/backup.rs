//! `backup`: a class server's database as one file.

use std::path::{self, PathBuf};
use std::{fs, io};

use super::serve::places::Data;
use crate::failure::{Failure, Result};
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write. To restore it, name it lessons.sqlite in an empty data folder
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    data: Data,
}

/// An earlier backup stays as it was until the new one is whole.
pub fn run(Arguments { output, data }: Arguments) -> Result {
    let data = data.folder()?;
    let cannot_write = |error: io::Error| Failure::file("write", &output, &error);
    let whole = path::absolute(&output).map_err(cannot_write)?;
    let is_of_the_server = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        (name.starts_with("lessons.sqlite") || name == "secret")
            && same_file::is_same_file(entry.path(), &whole).unwrap_or(false)
    };
    if fs::read_dir(&data).into_iter().flatten().flatten().any(is_of_the_server) {
        return Err(Failure::input(format_args!("{} is the server's own file; choose another name", output.display())));
    }
    let draft =
        tempfile::NamedTempFile::new_in(whole.parent().unwrap_or(&whole)).map_err(cannot_write)?.into_temp_path();
    memory_match_server::back_up(&data, &draft).map_err(|error| Failure::file("back up", &data, &error))?;
    draft.persist(&whole).map_err(|failed| cannot_write(failed.error))?;
    terminal::print(output.display())
}
