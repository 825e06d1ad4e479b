//! The paragraphs of a document that has no table: a typed list, or headings that each have their answer below.

use std::collections::HashSet;

use super::web::TERM_LEVEL;
use super::{bold_terms, headed};
use crate::concern::Concern;
use crate::limits::{Limit, MAX_ROWS};
use crate::notation::plain;
use crate::read::style::Written;
use crate::read::table::{Cell, Table, is_title, tidy};
use crate::read::{Assumed, Error, Options, text};

/// A picture stands in the text as one private character, counted from this, until the text has been split.
const FIRST_MARK: u32 = 0x10_0000;
const MOST_MARKS: usize = 60_000;

#[derive(Default)]
pub struct Prose {
    /// Those that hold something.
    pub paragraphs: Vec<Paragraph>,
    /// How many lines lie behind.
    pub lines: usize,
    pub concerns: Vec<Concern>,
    /// How many items of lists are open.
    pub open_items: usize,
    files: Vec<String>,
}

pub struct Paragraph {
    pub line: usize,
    pub cell: Cell,
    /// Of a heading.
    pub level: Option<u8>,
    /// Where the bold that it starts with ends.
    pub bold_end: usize,
    pub is_item: bool,
}

impl Prose {
    pub fn mark_for(&mut self, file: String) -> Option<char> {
        self.files.push(file);
        char::from_u32(FIRST_MARK + self.files.len() as u32 - 1).filter(|_| self.files.len() <= MOST_MARKS)
    }

    pub fn push(&mut self, written: Written, level: Option<u8>) {
        let bold_end = written.bold_end;
        let ((cell, causes), line) = (written.finish(), self.lines + 1);
        self.lines = line + cell.text.matches('\n').count();
        self.concerns.extend(causes.into_iter().map(|cause| Concern::at(line, cause)));
        if !cell.text.trim().is_empty() && self.paragraphs.len() <= MAX_ROWS {
            self.paragraphs.push(Paragraph { line, cell, level, bold_end, is_item: self.open_items > 0 });
        }
    }

    /// The first of the first `count` paragraphs that could be one.
    pub fn title(&self, count: usize) -> String {
        let lines = self.paragraphs.iter().take(count).flat_map(|paragraph| paragraph.cell.text.lines());
        let mut lines = lines.map(|line| tidy(plain(&line.replace(|c| self.file(c).is_some(), "")).into()));
        lines.find(|line| is_title(line)).unwrap_or_default()
    }

    pub fn table(mut self, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
        // A few pictures on lines of their own are ornaments.
        let is_picture = |paragraph: &Paragraph| paragraph.cell.text.trim().chars().all(|c| c as u32 >= FIRST_MARK);
        if self.paragraphs.iter().filter(|it| is_picture(it)).count() * 4 < self.paragraphs.len() {
            let is_under_heading = |before: Option<&Paragraph>| before.is_some_and(|it| it.level > Some(1));
            let kept = Vec::from_iter((0..self.paragraphs.len()).map(|at| {
                !is_picture(&self.paragraphs[at])
                    || is_under_heading(at.checked_sub(1).map(|before| &self.paragraphs[before]))
            }));
            let mut kept = kept.into_iter();
            self.paragraphs.retain(|_| kept.next() == Some(true));
        }
        let by_look = if options.separator.is_none() { self.by_look()? } else { None };
        let mut table = by_look.map_or_else(|| self.typed(options, assumed), Ok)?;
        for cell in table.cells_mut().filter(|cell| cell.text.contains(|c| self.file(c).is_some())) {
            cell.files.extend(cell.text.chars().filter_map(|c| self.file(c)).cloned());
            cell.text = tidy(cell.text.replace(|c| self.file(c).is_some(), ""));
        }
        table.concerns.append(&mut self.concerns);
        Ok(table)
    }

    /// Nothing, unless headings or bold type show the sides.
    fn by_look(&mut self) -> Result<Option<Table>, Limit> {
        let mut table = self.by_bold_lines()?;
        for way in [headed::table, bold_terms::table] {
            table = if table.is_some() { table } else { way(self)? };
        }
        Ok(table)
    }

    /// Many people make a line bold where they mean a heading.
    fn by_bold_lines(&mut self) -> Result<Option<Table>, Limit> {
        let is_bold = |at: usize| {
            let Paragraph { cell, level, bold_end, .. } = &self.paragraphs[at];
            let rest = cell.text.get(*bold_end..).unwrap_or_default().trim();
            level.is_none() && *bold_end > 0 && (rest.is_empty() || rest.starts_with('(') && rest.ends_with(')'))
        };
        let is_text = |at: usize| self.paragraphs.get(at).is_some_and(|it| it.level.is_none()) && !is_bold(at);
        let terms = Vec::from_iter((0..self.paragraphs.len()).filter(|&at| is_bold(at) && is_text(at + 1)));
        let distinct = HashSet::<_>::from_iter(terms.iter().map(|&at| &self.paragraphs[at].cell.text)).len();
        if distinct < 2 || distinct * 5 < self.paragraphs.len() {
            return Ok(None);
        }
        terms.iter().for_each(|&at| self.paragraphs[at].level = Some(TERM_LEVEL));
        let table = headed::table(self);
        terms.iter().for_each(|&at| self.paragraphs[at].level = None);
        table
    }

    fn file(&self, mark: char) -> Option<&String> {
        self.files.get((mark as u32).checked_sub(FIRST_MARK)? as usize)
    }

    fn typed(&self, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
        let (mut text, mut line) = (String::new(), 1);
        let others = Vec::from_iter(self.paragraphs.iter().filter(|it| it.level.is_none()));
        let are_pairs = || text::is_list_of_pairs(&Vec::from_iter(others.iter().map(|it| &*it.cell.text)).join("\n"));
        let are_all_headings = others.len() * 2 < self.paragraphs.len() && (others.len() < 3 || !are_pairs());
        // Beside a list, the other paragraphs say what it is about.
        let has_list = others.iter().filter(|it| it.is_item).count() * 4 >= others.len() * 3;
        for paragraph in &self.paragraphs {
            let is_remark = if paragraph.level.is_some() { !are_all_headings } else { has_list && !paragraph.is_item };
            let whole = paragraph.cell.text.as_str();
            let (mark, words) = match is_remark && !whole.contains('\t') {
                true => ("# ", whole.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '\n')),
                false => ("", whole),
            };
            text.extend([&"\n".repeat(paragraph.line.saturating_sub(line)), mark, words]);
            line = paragraph.line + paragraph.cell.text.matches('\n').count();
        }
        let mut table = text::table(&text, options, assumed)?;
        for row in &mut table.rows {
            let paragraph = self.paragraphs.binary_search_by_key(&row.line, |paragraph| paragraph.line);
            let is_bold = paragraph.is_ok_and(|at| self.paragraphs[at].cell.is_bold);
            row.cells.iter_mut().for_each(|cell| cell.is_bold = is_bold);
        }
        Ok(table)
    }
}
