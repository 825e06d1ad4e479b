//! Notes on their way to a deck. Each kind has its own fields, and so is a table of its own.

use std::collections::BTreeMap;

use super::note::Note;
use super::note_type::NoteType;
use crate::concern::Concern;
use crate::limits::{Limit, MAX_CELLS, MAX_SETS};
use crate::problem::{Fault, Problem};
use crate::read::attach::{Absence, Finder, attach};
use crate::read::document::html_cell;
use crate::read::table::{self, Table};
use crate::read::{Assumed, Error, Examined, Job, Options};

#[derive(Default)]
pub struct Notes {
    /// By the id of their type. The cells of a cloze note are not its fields, so those have none.
    tables: BTreeMap<Option<i64>, Table>,
    skipped: Vec<Problem>,
    count: usize,
    cells: usize,
    /// Columns that the user has named count for every note.
    is_one_table: bool,
}

impl Notes {
    pub fn for_job(job: Job) -> Self {
        Self { is_one_table: !job.options.columns.is_empty(), ..Self::default() }
    }

    pub fn add(&mut self, line: usize, note_type: i64, fields: &[&str], is_html: bool) -> Result<(), Limit> {
        (self.count, self.cells) = (self.count + 1, self.cells + fields.len());
        if self.count > 2 * MAX_SETS {
            return Err(Limit::Sets);
        } else if self.cells > MAX_CELLS {
            return Err(Limit::Cells);
        }
        let note = Note::of(fields, is_html).unwrap_or_default();
        let kind = Some(note_type).filter(|_| !note.is_cloze && !self.is_one_table);
        let table = self.tables.entry(kind).or_insert_with(|| Table::with_names(Vec::new()));
        let before = table.rows.len();
        table.push(line, note.cells)?;
        if table.rows.len() == before {
            self.skip(line, html_cell(&fields.join(" ")).text);
            return Ok(());
        }
        for (column, language) in note.languages {
            table.languages.resize(table.languages.len().max(column + 1), String::new());
            table.languages[column] = language;
        }
        table.concerns.extend(note.causes.into_iter().map(|cause| Concern::at(line, cause)));
        Ok(())
    }

    pub fn skip(&mut self, line: usize, text: String) {
        self.skipped.push(Problem::at(line, Fault::NotAPair { text }));
    }

    /// `usual` is the type that most notes have. `deck` may be a path such as `Spanish::Food`.
    pub fn read(
        self,
        (types, usual): (&BTreeMap<i64, NoteType>, i64),
        deck: &str,
        assumed: Assumed,
        job: Job,
    ) -> Result<Examined, Error> {
        let (finder, mut tables) = (Finder::new(job.files), Vec::from_iter(self.tables));
        tables.sort_by_key(|(_, table)| std::cmp::Reverse(table.rows.len()));
        let mut whole = Examined::default();
        whole.reading.assumed = assumed.clone();
        let mut sets = Vec::new();
        for (index, (kind, mut table)) in tables.into_iter().enumerate() {
            if let Some(note_type) = kind.or(self.is_one_table.then_some(usual)).and_then(|id| types.get(&id)) {
                note_type.describe(&mut table);
            }
            // The other options name the columns of the largest table, which is the one that is reported.
            let others = Options::default();
            let options = if index == 0 { job.options } else { &others };
            let Examined { reading, concerns, columns, units_by_line, .. } =
                table::reading(table, options, assumed.clone(), &|it| finder.has(it))?;
            sets.extend(reading.lines.into_iter().zip(reading.deck.sets));
            whole.units_by_line.extend(units_by_line);
            whole.reading.problems.extend(reading.problems);
            whole.concerns.extend(concerns.into_iter().filter(|concern| index == 0 || concern.line.is_some()));
            if index == 0 {
                (whole.reading.assumed, whole.columns) = (reading.assumed, columns);
            }
        }
        sets.sort_by_key(|(line, _)| *line);
        sets.into_iter().for_each(|(line, set)| whole.reading.push(line, set));
        whole.reading.problems.extend(self.skipped);
        if deck != "Default" {
            whole.reading.deck.title = deck.replace("::", ": ").replace('\u{1f}', ": ");
        }
        Ok(Examined { reading: attach(whole.reading, Absence::Warning, job)?, ..whole })
    }
}
