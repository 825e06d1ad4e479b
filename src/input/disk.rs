//! The deck's folder. Nothing outside it is opened unless the user allows it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use memory_match_author::limits::{Limit, MAX_BYTES, MAX_FILES, MAX_MEDIUM_BYTES};
use memory_match_author::media::MediaError;
use memory_match_author::read::Files;

use super::Originals;

/// How many folders deep files are looked for.
const DEPTH: usize = 6;

pub struct Folder<'a> {
    root: PathBuf,
    allow_outside: bool,
    originals: &'a Originals,
}

impl<'a> Folder<'a> {
    pub fn new(root: &Path, allow_outside: bool, originals: &'a Originals) -> io::Result<Self> {
        Ok(Self { root: root.canonicalize()?, allow_outside, originals })
    }

    pub fn name(&self) -> String {
        self.root.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Judged by the name alone, so that not even a file's existence is probed: on Windows, that can
    /// reach another computer.
    fn points_outside(&self, name: &Path) -> bool {
        let mut depth = 0_usize;
        name.strip_prefix(&self.root).unwrap_or(name).components().any(|component| {
            match component {
                Component::Normal(_) => depth += 1,
                Component::CurDir => {}
                Component::ParentDir if depth > 0 => depth -= 1,
                _ => return true,
            }
            false
        })
    }
}

impl Files for Folder<'_> {
    fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        let mut folders = vec![(self.root.clone(), String::new(), 0)];
        while let Some((folder, prefix, depth)) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    names.push(format!("{prefix}{name}"));
                } else if depth < DEPTH && !name.starts_with('.') {
                    folders.push((entry.path(), format!("{prefix}{name}/"), depth + 1));
                }
                if names.len() > MAX_FILES {
                    return names;
                }
            }
        }
        names
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        if !self.allow_outside && self.points_outside(Path::new(name)) {
            return Err(MediaError::Outside);
        }
        let path = self.root.join(name).canonicalize().map_err(|_| MediaError::Missing)?;
        // A link may lead out of the folder.
        if !self.allow_outside && !path.starts_with(&self.root) {
            return Err(MediaError::Outside);
        }
        self.originals.note(&path);
        let unreadable = |error: io::Error| MediaError::Unreadable { detail: error.kind().to_string() };
        match fs::metadata(&path).map_err(unreadable)? {
            facts if !facts.is_file() => Err(MediaError::Missing),
            facts if facts.len() > MAX_MEDIUM_BYTES => Err(MediaError::TooLarge { limit: Limit::Medium }),
            _ => read_medium(&path).map_err(unreadable),
        }
    }
}

pub fn open_deck(path: &Path) -> io::Result<Vec<u8>> {
    open_within(path, MAX_BYTES, Limit::Bytes)
}

pub fn read_deck(source: impl Read) -> io::Result<Vec<u8>> {
    read_within(source, 0, MAX_BYTES, Limit::Bytes)
}

/// A device may have no end, and merely opening a pipe may wait for ever.
pub fn read_medium(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is a device, a pipe or a folder; name a picture's file"));
    }
    open_within(path, MAX_MEDIUM_BYTES, Limit::Medium)
}

fn open_within(path: &Path, most: u64, limit: Limit) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    match file.metadata()?.len() {
        size if size > most => Err(too_large(limit)),
        size => read_within(file, size as usize, most, limit),
    }
}

fn read_within(source: impl Read, expected: usize, most: u64, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    source.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: Limit) -> io::Error {
    io::Error::other(format!("it {limit}"))
}
