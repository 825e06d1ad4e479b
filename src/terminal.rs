//! Results go to standard output, and everything else to standard error. No text reaches either with codes that
//! a terminal would obey, wherever in a user's files they came from.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, Result};

/// Prints a result and a line break.
pub fn print(text: impl Display) -> Result {
    let lines: Vec<String> = text.to_string().split('\n').map(inert).collect();
    write((lines.join("\n") + "\n").as_bytes())
}

/// Writes a file's bytes as they are. A reader that has left, as `head` does, is no failure.
pub fn write(bytes: &[u8]) -> Result {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::file("write to", Path::new("standard output"), &error))
        }
        _ => Ok(()),
    }
}

/// Prints a warning, an error or progress, on one line.
pub fn note(text: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "{}", inert(&text.to_string()));
}

/// Spells out control codes, and those that reorder a line, as JSON does. So JSON keeps its meaning.
fn inert(line: &str) -> String {
    let mut inert = String::with_capacity(line.len());
    for character in line.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || character.is_control() && character != '\t' {
            inert += &format!("\\u{:04x}", u32::from(character));
        } else {
            inert.push(character);
        }
    }
    inert
}

/// Pads each cell but a row's last to the width of its column.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let followed = |row: &&Vec<String>, column: usize| row.len() > column + 1;
    let width = |column| rows.iter().filter(|row| followed(row, column)).map(|row| row[column].width()).max();
    let widths: Vec<usize> = (0..columns).map(|column| width(column).unwrap_or(0)).collect();
    let padded =
        |(cell, width): (&String, &usize)| format!("{cell}{}  ", " ".repeat(width.saturating_sub(cell.width())));
    rows.iter()
        .map(|row| row.iter().zip(&widths).map(padded).collect::<String>().trim_end().to_owned() + "\n")
        .collect()
}
