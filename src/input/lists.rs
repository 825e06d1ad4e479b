//! One deck from all the lists that a command is given. Several files, or the sheets of one, are its units.

use std::path::{Path, PathBuf};

use memory_match_author::deck::{Deck, Units};
use memory_match_author::limits::MAX_UNITS;
use memory_match_author::problem::Fault;
use memory_match_author::read::{self, Examined, Part, Unjoined};
use serde_json::Value;

use super::{Originals, ReadArguments, examine, label, remarks};
use crate::failure::{Failure, Result};
use crate::terminal;

/// One list, with the name that messages give it.
#[derive(Clone)]
pub struct List {
    pub label: String,
    /// The name of its unit, where it is one of several.
    pub unit: String,
    pub examined: Examined,
}

#[derive(Default)]
pub struct Contents {
    pub deck: Deck,
    pub units: Units,
    /// That of the first built game among the lists.
    pub config: Option<Value>,
    /// What was left out in joining them.
    pub warnings: Vec<String>,
}

/// All that can be read of each, whatever its problems.
pub fn read_all(paths: &[PathBuf], arguments: &ReadArguments, originals: &Originals) -> Result<Vec<List>> {
    let mut lists = Vec::new();
    for path in paths {
        let examined = examine(path, arguments, arguments.options(), originals)?;
        match read::shown_sheets(&examined.reading.assumed.sheets, &examined.concerns) {
            sheets if arguments.all_sheets && sheets.len() > 1 => {
                lists.extend(each_sheet(path, sheets, arguments, originals)?)
            }
            _ => lists.push(List { label: label(path), unit: examined.reading.deck.title.clone(), examined }),
        }
    }
    Ok(lists)
}

fn each_sheet(path: &Path, sheets: Vec<String>, arguments: &ReadArguments, originals: &Originals) -> Result<Vec<List>> {
    if sheets.len() > MAX_UNITS {
        return Err(Failure::input(format_args!("{}: {}", label(path), Unjoined::TooManyUnits)));
    }
    let mut lists = Vec::new();
    for sheet in sheets {
        let options = read::Options { sheet: Some(sheet.clone()), ..arguments.options() };
        let (label, mut examined) =
            (format!("{}, sheet {sheet}", label(path)), examine(path, arguments, options, originals)?);
        if examined.reading.problems.iter().any(|problem| matches!(problem.fault, Fault::TooFewPairs { .. })) {
            terminal::note(format_args!("warning: {label}: left out, as it has fewer than two pairs"));
            continue;
        }
        // The workbook is the game, whatever stands at the top of each sheet.
        examined.reading.deck.title = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
        lists.push(List { label, unit: sheet, examined });
    }
    if lists.is_empty() {
        return Err(Failure::input(format_args!("{}: no sheet has two pairs", label(path))));
    }
    Ok(lists)
}

/// Prints every remark, and fails if one is fatal.
pub fn report(lists: &[List]) -> Result {
    let labelled = |list: &List| {
        Vec::from_iter(remarks(&list.examined).into_iter().map(|it| (it.is_fatal, format!("{}: {it}", list.label))))
    };
    let mut all = Vec::from_iter(lists.iter().flat_map(labelled));
    all.sort_by_key(|(is_fatal, _)| *is_fatal);
    let failure = all.pop_if(|(is_fatal, _)| *is_fatal);
    for (is_fatal, remark) in all {
        terminal::note(format_args!("{}: {remark}", if is_fatal { "error" } else { "warning" }));
    }
    failure.map_or(Ok(()), |(_, last)| Err(Failure::input(last)))
}

pub fn join(mut lists: Vec<List>) -> Result<Contents> {
    let config = lists.iter_mut().find_map(|list| list.examined.reading.config.take());
    let labels = Vec::from_iter(lists.iter().map(|list| list.label.clone()));
    let part = |list: List| Part { name: list.unit, units: list.examined.units(), deck: list.examined.reading.deck };
    let mut parts = Vec::from_iter(lists.into_iter().map(part));
    if let Some(Part { deck, units, .. }) = parts.pop_if(|_| labels.len() == 1) {
        return Ok(Contents { deck, units, config, warnings: Vec::new() });
    }
    let joined = read::join(parts).map_err(Failure::input)?;
    let repeat =
        |(list, set): &(usize, String)| format!("{}: left out “{set}”, which an earlier unit has", labels[*list]);
    Ok(Contents {
        warnings: joined.repeats.iter().map(repeat).collect(),
        deck: joined.deck,
        units: joined.units,
        config,
    })
}

impl Contents {
    pub fn warn(&self) {
        self.warnings.iter().for_each(|warning| terminal::note(format_args!("warning: {warning}")));
    }
}
