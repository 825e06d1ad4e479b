//! A list or files that rows are read from, with the reader's guesses. It is read again whenever either changes.

use std::collections::HashMap;
use std::rc::Rc;

use memory_match_author::concern::{Cause, Concern, Way};
use memory_match_author::deck::Set;
use memory_match_author::media::MediaError;
use memory_match_author::problem::{Fault, Problem};
use memory_match_author::read::{ACROSS, Assumed, Format, Options};
use serde::{Deserialize, Serialize};

use super::{Field, Guess, Model};
use crate::draft::{About, BlobId, Draft, Row};
use crate::jobs::{AsUnit, Failure, Input};

/// The value of the separator that the user spells out.
pub const OTHER: &str = "other";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub input: Input,
    /// Where its rows start, until the table is changed by hand.
    pub first_row: Option<usize>,
    /// Whether the input has changed since it was read.
    pub unread: bool,
    pub assumed: Option<Assumed>,
    pub notes: Vec<Problem>,
    #[serde(default)]
    pub(crate) concerns: Vec<Concern>,
    /// The option that would give the columns which were read.
    #[serde(default)]
    pub(crate) columns: Vec<String>,
    pub failure: Option<Failure>,
    /// Whether the user spells out the separators.
    pub spelt_out: bool,
    /// Whether reading it ended the worker.
    #[serde(default)]
    pub(super) is_given_up: bool,
    /// What the input said of itself.
    pub(super) about: About,
    /// Zero while there is no source.
    #[serde(default)]
    pub(crate) id: u32,
    /// The rows that it gave, by which to tell what has been changed by hand.
    #[serde(default)]
    pub(super) base: Rc<Vec<Set>>,
    /// How many of those are of its latest reading.
    #[serde(default)]
    pub(super) row_count: usize,
    /// The options and the number of files that gave them.
    #[serde(default)]
    pub(super) read_with: (Options, usize),
    /// The [`file_name`] of each picture or sound that it names and lacks.
    #[serde(default)]
    pub(super) missing: Vec<String>,
    /// Whether the first two sides of its rows have been swapped.
    #[serde(default)]
    pub(crate) is_swapped: bool,
}

/// A separator as it is typed in a one-line field.
pub fn escaped(separator: &str) -> String {
    separator.replace('\n', "\\n").replace('\t', "\\t")
}

fn unescaped(typed: &str) -> String {
    typed.replace("\\n", "\n").replace("\\t", "\t")
}

/// The part of a path by which a list and a dropped file are known to mean the same.
pub(super) fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).replace("%20", " ").to_lowercase()
}

impl Source {
    pub(super) fn of_text(text: String, as_unit: Option<AsUnit>) -> Self {
        Self { input: Input { text, as_unit, ..Input::default() }, unread: true, ..Self::default() }
    }

    /// Notes the rows that it has just given.
    pub(super) fn remember(&mut self, rows: &[Rc<Row>], leftovers: Vec<Set>) {
        let faults = rows.iter().flat_map(|row| &row.remarks).chain(self.notes.iter().map(|note| &note.fault));
        let missing = |fault: &Fault| match fault {
            Fault::File { name, error } | Fault::FileLeftOut { name, error } if *error == MediaError::Missing => {
                Some(file_name(name))
            }
            _ => None,
        };
        self.missing = faults.filter_map(missing).collect();
        self.base = Rc::new(rows.iter().map(|row| row.set.clone()).chain(leftovers).collect());
        self.row_count = rows.len();
        self.read_with = (self.input.options.clone(), self.input.files.len());
    }

    /// Goes back to how it was last read.
    pub(super) fn give_up_reading(&mut self) {
        (self.input.options, self.unread) = (self.read_with.0.clone(), false);
        self.input.files.truncate(self.read_with.1);
    }

    /// A photo at card size stands in for the original from now on. It is quick to read again, and is stored anyway.
    /// Gives each that it has put in, with its original.
    pub(super) fn use_prepared_media(&mut self, read: &Draft) -> Vec<(BlobId, BlobId)> {
        let mut originals = Vec::new();
        let mut by_name: HashMap<String, Vec<_>> = HashMap::new();
        for file in self.input.files.iter_mut().filter(|file| file.is_no_list()) {
            by_name.entry(file_name(&file.path)).or_default().push(file);
        }
        for (key, asset) in read.media.iter() {
            let files = by_name.entry(file_name(key)).or_default();
            let (is_alone, within) = (files.len() == 1, format!("/{key}"));
            let mut fitting = files.iter_mut().filter(|it| is_alone || it.path == *key || it.path.ends_with(&within));
            if let (Some(file), None) = (fitting.next(), fitting.next())
                && file.blob != asset.blob
            {
                originals.push((asset.blob.clone(), std::mem::replace(&mut file.blob, asset.blob.clone())));
            }
        }
        originals
    }

    /// Whether it is pictures or sounds that were dropped loose, with no list.
    pub(crate) fn is_loose_media(&self) -> bool {
        self.input.is_loose_media() && self.assumed.as_ref().is_some_and(|assumed| assumed.format == Format::Folder)
    }

    /// The table has lost its third side, so no later reading is to bring that back.
    pub(super) fn drop_third_side(&mut self) {
        Rc::make_mut(&mut self.base).iter_mut().for_each(|set| set.faces.truncate(2));
        if !self.column(2).is_empty() {
            self.overrule(Guess::Column(2), String::new());
            self.unread = true;
        }
    }

    pub(super) fn swap_sides(&mut self) {
        self.is_swapped ^= true;
        Rc::make_mut(&mut self.base).iter_mut().filter(|set| set.faces.len() > 1).for_each(|set| set.faces.swap(0, 1));
    }

    fn overrule(&mut self, guess: Guess, value: String) {
        let options = &mut self.input.options;
        let given = Some(value.clone()).filter(|value| !value.is_empty());
        match guess {
            Guess::Separator if value == OTHER => self.spelt_out = true,
            Guess::Separator => {
                (options.separator, options.row_separator, self.spelt_out) = (Some(unescaped(&value)), None, false);
            }
            Guess::OtherSeparator => options.separator = given.as_deref().map(unescaped),
            Guess::RowSeparator => options.row_separator = given.as_deref().map(unescaped),
            Guess::Header => options.header = Some(value == "true"),
            Guess::Sheet => options.sheet = given,
            Guess::Encoding => options.encoding = given,
            Guess::Way => {
                if let Some(way) = value.parse().ok().and_then(|place: usize| self.ways().get(place)) {
                    self.input.options = way.options.clone();
                }
            }
            Guess::Names => options.names = value == "true",
            Guess::NoteColumn => options.note_column = Some(value),
            Guess::Column(side) => {
                let mut columns: Vec<_> = (0..3).map(|side| self.column(side)).collect();
                // Choosing the other side's column swaps the two.
                if let Some(other) = columns.iter().position(|column| *column == value && given.is_some()) {
                    columns.swap(side, other);
                }
                columns[side] = value;
                columns.retain(|column| !column.is_empty());
                self.input.options.columns = columns;
            }
        }
        if matches!(guess, Guess::Separator | Guess::OtherSeparator | Guess::RowSeparator | Guess::Sheet) {
            (self.input.options.columns, self.input.options.note_column) = (Vec::new(), None);
        }
    }

    /// The ways to read it between which the user is asked to choose. The first is the one that was taken.
    pub(crate) fn ways(&self) -> &[Way] {
        let ways = self.concerns.iter().find_map(|concern| match &concern.cause {
            Cause::CloseChoice { ways } => Some(&ways[..]),
            _ => None,
        });
        ways.unwrap_or_default()
    }

    /// Whether it is a list in two long rows.
    pub(crate) fn runs_across(&self) -> bool {
        self.columns == [ACROSS]
    }

    /// The columns that fill a side, as the reader takes them: `2`, `2+3`, `2[3]` or `2/5`.
    pub fn column(&self, side: usize) -> String {
        if !self.columns.is_empty() {
            return self.columns.get(side).cloned().unwrap_or_default();
        }
        // An earlier release stored no more than this.
        let columns = self.assumed.iter().flat_map(|assumed| &assumed.columns);
        columns
            .filter(|column| column.face == Some(side))
            .map(|column| column.number.to_string())
            .collect::<Vec<_>>()
            .join("+")
    }
}

impl Model {
    pub(super) fn begin_list(&mut self, text: String) {
        let as_unit = self.as_next_unit();
        if as_unit.is_some() {
            self.drop_last_blank_rows();
        }
        self.begin_source(Source::of_text(text, as_unit));
    }

    pub(super) fn type_list(&mut self, text: String) {
        if text == self.state.source.input.text {
            return;
        }
        let source = &mut self.change(Some(Field::List)).source;
        if !source.input.text.is_empty() {
            if text.is_empty() {
                source.input.files.clear();
            }
            (source.input.text, source.unread) = (text, true);
        } else if source.unread && source.input.files.is_empty() {
            // The box has only just been emptied, so this takes the place of the list that was in it.
            *source = Source {
                id: source.id,
                base: source.base.clone(),
                ..Source::of_text(text, source.input.as_unit.clone())
            };
        } else {
            self.begin_list(text);
        }
        self.provenance.shown = None;
    }

    /// What photos are matched with holds for all that were dropped loose, in however many goes.
    pub(super) fn overrule(&mut self, guess: Guess, value: String) {
        let Some(shown) = self.shown_source() else { return };
        let is_for_all = guess == Guess::Names && shown.is_loose_media();
        let mut changed = Vec::new();
        for source in self.sources().filter(|it| it.id == shown.id || is_for_all && it.is_loose_media()) {
            let mut overruled = source.clone();
            overruled.overrule(guess, value.clone());
            changed.extend((overruled != *source).then_some(Source { unread: true, ..overruled }));
        }
        if !changed.is_empty() {
            // A separator that is being spelt out is one step of undo. Any other guess is a step of its own.
            let is_typed = matches!(guess, Guess::OtherSeparator | Guess::RowSeparator);
            self.change(is_typed.then_some(Field::Reading(guess)));
        }
        for source in self.sources_mut() {
            if let Some(overruled) = changed.iter().find(|it| it.id == source.id) {
                *source = overruled.clone();
            }
        }
    }
}
