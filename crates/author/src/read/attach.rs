//! Fetches and prepares the pictures and sounds that a deck's faces name.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::table::tidy;
use super::{Error, Files, Format, Job, Reading};
use crate::deck::Medium;
use crate::encode::sha256;
use crate::limits::{Limit, MAX_BYTES, MAX_SETS};
use crate::media::{self, MediaError};
use crate::problem::{Fault, Problem};

const PICTURES: [&str; 13] =
    ["jpg", "jpeg", "jfif", "png", "gif", "webp", "bmp", "svg", "heic", "heif", "avif", "tif", "tiff"];
const SOUNDS: [&str; 10] = ["mp3", "m4a", "aac", "wav", "ogg", "oga", "opus", "flac", "weba", "webm"];

/// What it means when a file cannot be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Absence {
    Fatal,
    /// Anki exports may come without their media.
    Warning,
}

/// Replaces each file name on a face by the key of its prepared medium.
pub fn attach(mut reading: Reading, absence: Absence, job: Job) -> Result<Reading, Error> {
    if reading.deck.sets.len() > 2 * MAX_SETS {
        return Err(Limit::Sets.into());
    }
    let mut names: Vec<String> =
        reading.deck.sets.iter().flat_map(|set| &set.faces).flat_map(|face| face.media().cloned()).collect();
    names.sort_unstable();
    names.dedup();

    let mut keys = HashMap::new();
    let mut outcomes: HashMap<&str, Result<(&str, bool), MediaError>> = HashMap::new();
    // A reader may have put credits here, and the same picture with another credit is another medium.
    let credited = std::mem::take(&mut reading.deck.media);
    for (name, prepared) in names.iter().zip(prepare_all(&names, job)?) {
        let outcome = prepared.map(|mut medium| {
            medium.credit = credited.get(name).map(|known| known.credit.clone()).unwrap_or_default();
            let key: &str = keys.entry((sha256(&medium.bytes), medium.credit.clone())).or_insert(name.as_str());
            let is_picture = medium.is_picture();
            reading.deck.media.entry(key.into()).or_insert(medium);
            (key, is_picture)
        });
        outcomes.insert(name, outcome);
    }

    let keeps_alts = matches!(reading.assumed.format, Format::Json | Format::Game);
    for (set, &line) in reading.deck.sets.iter_mut().zip(&reading.lines) {
        for face in &mut set.faces {
            for (name, was_picture) in [(face.image.take(), true), (face.audio.take(), false)] {
                let Some(name) = name else { continue };
                let (key, is_picture) = match outcomes[name.as_str()].clone() {
                    Ok(found) => found,
                    Err(error) => {
                        let fault = match absence {
                            Absence::Fatal => Fault::File { name: name.clone(), error },
                            Absence::Warning => Fault::FileLeftOut { name: name.clone(), error },
                        };
                        let problem = Problem::at(line, fault);
                        if reading.problems.last() != Some(&problem) {
                            reading.problems.push(problem);
                        }
                        if absence == Absence::Warning {
                            continue;
                        }
                        (name.as_str(), was_picture)
                    }
                };
                if is_picture { &mut face.image } else { &mut face.audio }.get_or_insert_with(|| key.into());
                if face.text.is_empty() && face.alt.is_empty() && !keeps_alts {
                    face.alt = stem(&name);
                }
            }
        }
    }
    Ok(reading)
}

fn prepare_all(names: &[String], job: Job) -> Result<Vec<Result<Medium, MediaError>>, Limit> {
    let finder = Finder::new(job.files);
    let results: Vec<OnceLock<_>> = names.iter().map(|_| OnceLock::new()).collect();
    let (total, too_large) = (AtomicU64::new(0), MediaError::TooLarge { limit: Limit::Bytes });
    job.workers.run(names.len(), &|index| {
        if total.load(Ordering::Relaxed) <= MAX_BYTES {
            let medium = finder.open(&names[index]).and_then(|bytes| media::prepare(&bytes));
            let size = medium.as_ref().map_or_else(
                |error| if *error == too_large { MAX_BYTES + 1 } else { 0 },
                |medium| medium.bytes.len() as u64,
            );
            total.fetch_add(size, Ordering::Relaxed);
            results[index].get_or_init(|| medium);
        }
    });
    let results = results.into_iter().map(OnceLock::into_inner).collect::<Option<_>>();
    results.filter(|_| total.into_inner() <= MAX_BYTES).ok_or(Limit::Bytes)
}

/// Finds a file although its name is typed in another case, or without its folder.
pub struct Finder<'a> {
    files: &'a dyn Files,
    /// Empty where a loose name fits several files.
    by_loose_name: OnceLock<HashMap<String, Option<String>>>,
}

impl<'a> Finder<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, by_loose_name: OnceLock::new() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.loosely(&name.replace('\\', "/")).is_some()
    }

    fn loosely(&self, path: &str) -> Option<&String> {
        let index = self.by_loose_name.get_or_init(|| self.index());
        [loose(path), loose(base_name(path))].into_iter().find_map(|name| index.get(&name)?.as_ref())
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        let path = name.strip_prefix("file://").unwrap_or(name).replace('\\', "/");
        match self.files.open(&path) {
            Err(MediaError::Missing) if path.contains("://") => Err(MediaError::Remote),
            Err(MediaError::Missing) => self.files.open(self.loosely(&path).ok_or(MediaError::Missing)?),
            other => other,
        }
    }

    fn index(&self) -> HashMap<String, Option<String>> {
        let names = self.files.names();
        let mut index = HashMap::new();
        for name in &names {
            index.entry(loose(base_name(name))).and_modify(|found| *found = None).or_insert(Some(name.clone()));
        }
        let mut names = names;
        names.sort_unstable();
        index.extend(names.into_iter().map(|name| (loose(&name), Some(name))));
        index
    }
}

fn loose(name: &str) -> String {
    tidy(percent_decoded(name.trim_start_matches("./"))).to_lowercase()
}

fn percent_decoded(name: &str) -> String {
    let mut pieces = name.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| name.into())
}

pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// A file's name as words: `photos/polar_bear.jpg` gives `polar bear`.
pub fn stem(path: &str) -> String {
    let name = base_name(path);
    let is_extension = |text: &str| text.len() <= 5 && text.starts_with(|c: char| c.is_ascii_alphanumeric());
    tidy(
        name.rsplit_once('.')
            .filter(|(_, extension)| is_extension(extension))
            .map_or(name, |(stem, _)| stem)
            .replace('_', " "),
    )
}

fn has_extension(text: &str, extensions: &[&str]) -> bool {
    let path = if text.starts_with("http") { text.split('?').next().unwrap_or(text) } else { text };
    path.rsplit_once('.').is_some_and(|(stem, extension)| {
        extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
            && !stem.is_empty()
            && !stem.ends_with([' ', '*'])
            && !stem.contains('\n')
    })
}

/// Whether a cell is the name of a picture or sound. What the file is, its content decides.
pub fn names_medium(text: &str) -> bool {
    has_extension(text, &PICTURES) || is_sound_name(text)
}

pub fn is_sound_name(text: &str) -> bool {
    has_extension(text, &SOUNDS)
}
