//! Turns whatever holds a list into a deck, judging by content and never by name.
//!
//! Most readers make a [`table::Table`], from which one piece of code picks the title, header and
//! columns. [`attach`] then fetches the pictures and sounds that the faces name.

mod anki;
mod archive;
mod attach;
mod comment;
mod document;
mod equation;
mod files;
mod folder;
mod game;
mod h5p;
mod json;
mod link;
mod most_common;
mod options;
mod report;
mod sheet;
mod style;
mod table;
mod text;
mod units;
mod whole_text;
mod workers;
mod xml;

pub use self::files::{Files, NoFiles};
pub use self::game::is_built;
pub(crate) use self::json::parse as parse_json;
pub use self::link::is_link;
pub use self::options::Options;
pub use self::report::{Assumed, Column, Error, Examined, Format, Reading};
pub use self::table::{ACROSS, unit_name};
pub use self::text::decode;
pub use self::units::{Joined, Part, Unjoined, join, shown_sheets};
pub use self::whole_text::whole_text;
pub use self::workers::{InTurn, Workers};

use self::archive::Archive;
use self::attach::{Absence, Finder, attach};
use self::table::Table;
use crate::concern::{Cause, Concern};
use crate::deck::Set;
use crate::limits::{Limit, MAX_BYTES};
use crate::problem::{Fault, Problem};
use crate::{media, validate};

/// Reads one file. Its `name` serves only as the title of a deck that has none.
///
/// ```
/// use memory_match_author::read::{self, InTurn, NoFiles, Options};
///
/// let list = "English;Spanish\ndog;perro\ncat;gato\n";
/// let reading = read::file("pets.csv", list.as_bytes(), &Options::default(), &NoFiles, &InTurn(|_, _| {}))?;
/// assert_eq!(reading.deck.sets[1].faces[1].text, "gato");
/// assert_eq!(reading.deck.sets[1].faces[1].lang, "es");
/// # Ok::<(), read::Error>(())
/// ```
pub fn file(
    name: &str,
    bytes: &[u8],
    options: &Options,
    files: &dyn Files,
    workers: &dyn Workers,
) -> Result<Reading, Error> {
    examine_file(name, bytes, options, files, workers).map(|examined| examined.reading)
}

/// Reads as [`file`] does, and says what was left out, what was unsure and what cannot be shown.
pub fn examine_file(
    name: &str,
    bytes: &[u8],
    options: &Options,
    files: &dyn Files,
    workers: &dyn Workers,
) -> Result<Examined, Error> {
    finish(Job { options, files, workers, is_nested: false }.read(bytes)?, &attach::stem(name), options)
}

/// Reads a folder: the list in it if there is one, else its pictures and sounds.
pub fn folder(name: &str, options: &Options, files: &dyn Files, workers: &dyn Workers) -> Result<Reading, Error> {
    examine_folder(name, options, files, workers).map(|examined| examined.reading)
}

/// As [`examine_file`], for a [`folder`].
pub fn examine_folder(
    name: &str,
    options: &Options,
    files: &dyn Files,
    workers: &dyn Workers,
) -> Result<Examined, Error> {
    finish(folder::read(Job { options, files, workers, is_nested: false })?, &name.replace('_', " "), options)
}

/// What every reader is given.
#[derive(Clone, Copy)]
struct Job<'a> {
    options: &'a Options,
    files: &'a dyn Files,
    workers: &'a dyn Workers,
    /// Whether the file lies in a folder or zip, whose own zips are not opened as folders.
    is_nested: bool,
}

impl Job<'_> {
    fn read(self, bytes: &[u8]) -> Result<Examined, Error> {
        match bytes {
            _ if bytes.len() as u64 > MAX_BYTES => Err(Limit::Bytes.into()),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => self.read_archive(&Archive::new(bytes)?),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => sheet::read_xls(bytes, self),
            _ if bytes.starts_with(anki::SQLITE_MARK) => anki::read_collection(bytes, self),
            _ => match refusal(bytes) {
                Some(error) => Err(error),
                None => game::read(bytes, self).unwrap_or_else(|| self.read_text(bytes)),
            },
        }
    }

    fn read_archive(self, archive: &Archive) -> Result<Examined, Error> {
        let inside = Job { files: archive, ..self };
        let has_folder = |folder: &str| archive.names().iter().any(|name| name.starts_with(folder));
        if let Some(reading) = anki::read_package(archive, self) {
            reading
        } else if archive.has("h5p.json") {
            h5p::read(archive, inside).map(Examined::from)
        } else if archive.has("xl/workbook.bin") {
            Err(Error::unsupported("Excel binary workbook"))
        } else if archive.has("[Content_Types].xml") && has_folder("xl/") {
            sheet::read_xlsx(archive, self)
        } else if archive.has("[Content_Types].xml") && has_folder("word/") {
            document::read_word(archive, self)
        } else if archive.has("content.xml") {
            document::read_open_package(archive, self)
        } else if archive.has("ppt/presentation.xml") {
            Err(Error::unsupported("PowerPoint presentation"))
        } else if archive.has("Index/Document.iwa") {
            Err(Error::unsupported("Numbers, Pages or Keynote; it can export to Excel or Word"))
        } else if self.is_nested {
            Err(Error::unsupported("a zip inside a folder or zip"))
        } else {
            folder::read_zip(archive, inside)
        }
    }

    fn read_text(self, bytes: &[u8]) -> Result<Examined, Error> {
        if json::starts_like_json(bytes) {
            return json::read(bytes, self);
        }
        let (text, encoding) = text::decode(bytes, self.options.encoding.as_deref())?;
        if link::is_link(&text) {
            return link::read(&text);
        }
        let text = text::unfenced(text);
        if let Some(json) = json::after_comments(&text).or_else(|| json::as_json(&text)) {
            return json::read(json.as_bytes(), self);
        }
        let mut assumed = Assumed { encoding: Some(encoding.into()), ..Assumed::default() };
        if anki::is_text_export(&text) {
            anki::read_text(&text, assumed, self)
        } else if document::is_markup(&text) {
            document::read_markup(&text, assumed, self)
        } else if self.options.row_separator.is_none() && document::is_markdown(&text) {
            document::read_markdown(&text, assumed, self)
        } else {
            self.read_table(text::table(&text, self.options, &mut assumed)?, assumed)
        }
    }

    fn read_table(self, table: Table, assumed: Assumed) -> Result<Examined, Error> {
        let finder = Finder::new(self.files);
        let examined = table::reading(table, self.options, assumed, &|name| finder.has(name))?;
        Ok(Examined { reading: attach(examined.reading, Absence::Fatal, self)?, ..examined })
    }
}

/// Names what people bring that holds no list that can be read.
fn refusal(bytes: &[u8]) -> Option<Error> {
    const OTHERS: [(&[u8], &str); 4] = [
        (b"{\\rtf", "rich text; save it as plain text or .docx"),
        (b"\x1f\x8b", "gzip archive; unpack it"),
        (b"Rar!\x1a", "RAR archive; unpack it"),
        (b"7z\xbc\xaf", "7-Zip archive; unpack it"),
    ];
    match media::mime_of(bytes) {
        _ if bytes.trim_ascii_start().starts_with(b"%PDF-") => Some(Error::Pdf),
        Some("image/heic") => Some(Error::Heic),
        Some(_) => Some(Error::LoneMedium),
        None => OTHERS.iter().find(|(mark, _)| bytes.starts_with(mark)).map(|(_, what)| Error::unsupported(what)),
    }
}

/// Applies what holds for every kind of file, and drops the sets that cannot be played.
fn finish(examined: Examined, title: &str, options: &Options) -> Result<Examined, Error> {
    let Examined { mut reading, mut concerns, .. } = examined;
    for (side, name) in options.languages.iter().enumerate().filter(|(_, name)| !name.trim().is_empty()) {
        let tag = table::language_tag(name).ok_or_else(|| Error::UnknownLanguage { name: name.clone() })?;
        reading.deck.sets.iter_mut().filter_map(|set| set.faces.get_mut(side)).for_each(|face| face.lang = tag.clone());
    }
    if reading.deck.title.is_empty() && reading.assumed.format != Format::Game {
        reading.deck.title = title.into();
    }

    let playable = validate::playable(&reading.deck, &reading.lines, &mut reading.problems);
    let sets = std::mem::take(&mut reading.deck.sets).into_iter().zip(std::mem::take(&mut reading.lines));
    for ((set, line), _) in sets.zip(playable).filter(|(_, is_playable)| *is_playable) {
        if let Some(face) = set.faces.iter().find(|face| is_garbled(&face.text)) {
            reading.problems.push(Problem::at(line, Fault::Garbled { text: face.text.clone() }));
        }
        // A game that was built has shown its long faces, and must open whole.
        let is_wanted = |cause: &Cause| !cause.is_fatal() || reading.assumed.format != Format::Game;
        concerns.extend(Cause::of_set(&set).into_iter().filter(is_wanted).map(|cause| Concern::at(line, cause)));
        reading.push(line, set);
    }
    if reading.problems.iter().any(|problem| problem.fault == Fault::TooManySets) {
        return Err(Limit::Sets.into());
    }
    reading.deck.drop_unused_media();
    let silent = Cause::of_sounds(&reading.deck.sets, |name| Some(&reading.deck.media.get(name)?.mime));
    concerns.extend(silent.map(|cause| Concern::at(0, cause)));
    reading.problems.sort_by_key(|problem| problem.line.unwrap_or(usize::MAX));
    concerns.sort_by_key(|concern| concern.line);
    Ok(Examined { reading, concerns, ..examined })
}

/// A character that could not be decoded, or UTF-8 that was once read as Windows-1252.
fn is_garbled(text: &str) -> bool {
    let follows_lead = |piece: &str| piece.starts_with(|c| ('\u{a1}'..='\u{bf}').contains(&c) && c != '»');
    text.contains(char::REPLACEMENT_CHARACTER) || text.contains("â€") || text.split('Ã').skip(1).any(follows_lead)
}

impl Reading {
    fn of(format: Format) -> Self {
        Self { assumed: Assumed { format, ..Assumed::default() }, ..Self::default() }
    }

    fn push(&mut self, line: usize, set: Set) {
        self.deck.sets.push(set);
        self.lines.push(line);
    }
}
