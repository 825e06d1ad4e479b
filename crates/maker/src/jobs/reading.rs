//! Reads pasted text or files, and lays the result out as rows with their problems beside them.

use std::collections::BTreeMap;
use std::rc::Rc;

use memory_match_author::concern::{Cause, Concern};
use memory_match_author::deck::{Face, Set};
use memory_match_author::media::MediaError;
use memory_match_author::problem::{Fault, Problem};
use memory_match_author::read::{self, Assumed, Examined, Files, Format, InTurn, Options, Reading};
use serde::{Deserialize, Serialize};

use super::unfinished::Backup;
use super::{Browser, Failure, Reply, Upload, backup, keep};
use crate::choices::Choices;
use crate::draft::{About, Draft, Row};

/// A list, or files, or a list with the files that it names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub text: String,
    pub files: Vec<Upload>,
    pub options: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub as_unit: Option<AsUnit>,
}

/// A list that is one unit of the game, but for those of its rows that name their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AsUnit {
    /// Its name, unless the list has a title.
    pub name: String,
    /// Whether the name holds even then, as a sheet's does.
    pub is_named: bool,
    /// Which of the files is the list, where they hold several.
    pub list: String,
}

impl AsUnit {
    pub(crate) fn called(name: &str) -> Self {
        Self { name: name.into(), is_named: true, list: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub draft: Draft,
    /// Whether the draft's choices are those of a built game.
    pub has_choices: bool,
    pub assumed: Assumed,
    /// The problems that have no row.
    pub notes: Vec<Problem>,
    /// But for those that the rows show by themselves.
    pub(crate) concerns: Vec<Concern>,
    /// As in [`Examined::columns`].
    pub(crate) columns: Vec<String>,
}

/// Uploads, by their paths within the folder that holds them all.
struct Folder<'a> {
    name: &'a str,
    files: BTreeMap<&'a str, &'a Upload>,
    browser: &'a dyn Browser,
}

impl<'a> Folder<'a> {
    fn new(files: &'a [Upload], browser: &'a dyn Browser) -> Self {
        let within = |file: &'a Upload| file.path.split_once('/');
        let first = files.first().and_then(within).map(|(top, _)| top);
        let name = first.filter(|_| files.iter().all(|file| within(file).map(|(top, _)| top) == first));
        let path = |file: &'a Upload| name.and(within(file)).map_or(file.path.as_str(), |(_, path)| path);
        Self { name: name.unwrap_or_default(), files: files.iter().map(|file| (path(file), file)).collect(), browser }
    }
}

impl Files for Folder<'_> {
    fn names(&self) -> Vec<String> {
        self.files.keys().map(|&name| name.into()).collect()
    }

    fn open(&self, name: &str) -> Result<Vec<u8>, MediaError> {
        self.files.get(name).ok_or(MediaError::Missing)?.load(self.browser)
    }
}

impl Input {
    /// What the user gave, for a message. Pasted text has no name.
    pub fn name(&self) -> &str {
        match self.files.as_slice() {
            _ if !self.text.is_empty() => "",
            _ if let Some(unit) = self.as_unit.as_ref().filter(|unit| !unit.list.is_empty()) => &unit.list,
            [file, ..] if file.path.contains('/') => file.path.split('/').next().unwrap_or_default(),
            [file] => &file.path,
            _ => "",
        }
    }

    /// Whether it is pictures or sounds that were given one by one, whatever came along with them.
    pub(crate) fn is_loose_media(&self) -> bool {
        let are_loose = self.text.is_empty() && self.files.iter().all(|file| !file.path.contains('/'));
        are_loose
            && self.as_unit.as_ref().is_none_or(|unit| unit.list.is_empty())
            && self.files.iter().any(|file| file.is_medium)
    }

    pub(super) fn read(&self, browser: &dyn Browser) -> Result<Reply, Failure> {
        let folder = Folder::new(&self.files, browser);
        let workers = InTurn(|done, total| browser.progress(done, total));
        let mut backup = None;
        let reading = match self.files.as_slice() {
            files if files.is_empty() || !self.text.is_empty() => {
                read::examine_file("", self.text.as_bytes(), &self.options, &folder, &workers)
            }
            _ if let Some(file) = self.only_list(&folder) => {
                let bytes = file.load(browser).map_err(|error| Failure::Medium(file.name().into(), error))?;
                if let Some(restored) = backup::read(&bytes, browser) {
                    return restored;
                }
                let reading = read::examine_file(file.name(), &bytes, &self.options, &folder, &workers);
                backup = match reading.as_ref().map(|examined| examined.reading.assumed.format) {
                    Ok(Format::Game) => Backup::in_game(&bytes),
                    Ok(Format::Json) => Backup::in_deck(&bytes),
                    _ => None,
                };
                reading
            }
            _ => read::examine_folder(folder.name, &self.options, &folder, &workers),
        };
        Ok(Reply::Read(lay_out(reading.map_err(Failure::Read)?, backup.as_ref(), browser).into()))
    }

    fn only_list<'a>(&'a self, folder: &Folder<'a>) -> Option<&'a Upload> {
        match &self.files[..] {
            [file] if !file.is_medium && folder.name.is_empty() => Some(file),
            _ => folder.files.get(self.as_unit.as_ref()?.list.as_str()).copied(),
        }
    }
}

fn lay_out(examined: Examined, backup: Option<&Backup>, browser: &dyn Browser) -> Read {
    let Examined { reading, mut concerns, columns, units_by_line, .. } = examined;
    concerns.retain(|concern| !matches!(concern.cause, Cause::BadFormula { .. } | Cause::LongFace { .. }));
    let Reading { mut deck, lines, assumed, problems, config } = reading;
    let row = Row::from;
    let mut rows: Vec<(usize, Row)> = lines.into_iter().zip(deck.sets.into_iter().map(row)).collect();
    let by_line: BTreeMap<usize, usize> = rows.iter().enumerate().map(|(index, (line, _))| (*line, index)).collect();
    // Lists that stand side by side follow one another, each with the same lines.
    let first_list = rows.chunk_by(|(line, _), (next, _)| line <= next).next().map_or(0, <[_]>::len);
    let (further_lists, mut notes) = (first_list..rows.len(), Vec::new());
    for problem in problems {
        match (problem.line, problem.line.and_then(|line| by_line.get(&line)), &problem.fault) {
            // The draft's own check says this for as long as it is true.
            (_, _, Fault::TooFewPairs { .. }) => {}
            (Some(line), _, Fault::OneSide { cells }) if cells.iter().any(|cell| !cell.is_empty()) => {
                let from_cells = || Set { faces: cells.iter().map(Face::of_text).collect(), note: String::new() };
                rows.push((line, row(backup.and_then(|it| it.on_line(line)).cloned().unwrap_or_else(from_cells))));
            }
            (_, Some(&index), fault) if !matches!(fault, Fault::Repeated { .. }) => {
                rows[index].1.remarks.push(problem.fault)
            }
            _ => notes.push(problem),
        }
    }
    if let Some(backup) = backup {
        rows.extend(backup.placed().map(|(line, set)| (line, row(set.clone()))));
        for key in rows.iter().flat_map(|(_, row)| &row.set.faces).flat_map(Face::media) {
            if !deck.media.contains_key(key) {
                deck.media.extend(backup.medium(key).map(|medium| (key.clone(), medium)));
            }
        }
    }
    let further_rows = Vec::from_iter(rows.drain(further_lists));
    rows.sort_by_key(|(line, _)| *line);
    rows.extend(further_rows);

    let has_choices = config.is_some();
    let mut choices = config.map(Choices).unwrap_or_default();
    let about = About {
        title: choices.take_text("title").unwrap_or(deck.title),
        instructions: choices.take_text("instructions").unwrap_or(deck.instructions),
        credits: deck.credits,
    };
    let media = Rc::new(deck.media.iter().map(|(key, medium)| (key.clone(), keep(medium, browser))).collect());
    // A row that the reader has left out stands in the unit of the one above it.
    let is_read = |line: &usize| by_line.contains_key(line);
    let above =
        |line: usize| units_by_line.range(..=line).next_back().filter(|(at, _)| **at == line || !is_read(&line));
    let with_unit =
        |(line, row)| Rc::new(Row { unit: above(line).map(|(_, it)| it.clone()).unwrap_or_default(), ..row });
    let rows = rows.into_iter().map(with_unit).collect();
    let mut draft = Draft { about, rows, media, choices };
    if has_choices && !draft.rows.is_empty() {
        draft.keep_lesson_id();
    }
    Read { draft, has_choices, assumed, notes, concerns, columns }
}
