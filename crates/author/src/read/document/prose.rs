//! The paragraphs of a document that has no table: a typed list, or headings that each have their answer below.

use crate::concern::Concern;
use crate::limits::{MAX_ROWS, MIN_SETS};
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
    files: Vec<String>,
}

pub struct Paragraph {
    line: usize,
    cell: Cell,
    /// Of a heading.
    level: Option<u8>,
}

impl Prose {
    pub fn mark_for(&mut self, file: String) -> Option<char> {
        self.files.push(file);
        char::from_u32(FIRST_MARK + self.files.len() as u32 - 1).filter(|_| self.files.len() <= MOST_MARKS)
    }

    pub fn push(&mut self, written: Written, level: Option<u8>) {
        let ((cell, causes), line) = (written.finish(), self.lines + 1);
        self.lines = line + cell.text.matches('\n').count();
        self.concerns.extend(causes.into_iter().map(|cause| Concern::at(line, cause)));
        if !cell.text.trim().is_empty() && self.paragraphs.len() <= MAX_ROWS {
            self.paragraphs.push(Paragraph { line, cell, level });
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
        let by_headings = if options.separator.is_none() { self.by_headings()? } else { None };
        let mut table = match by_headings {
            Some(table) => table,
            None => self.typed(options, assumed)?,
        };
        for cell in table.cells_mut().filter(|cell| cell.text.contains(|c| self.file(c).is_some())) {
            cell.files.extend(cell.text.chars().filter_map(|c| self.file(c)).cloned());
            cell.text = tidy(cell.text.replace(|c| self.file(c).is_some(), ""));
        }
        table.concerns.append(&mut self.concerns);
        Ok(table)
    }

    fn file(&self, mark: char) -> Option<&String> {
        self.files.get((mark as u32).checked_sub(FIRST_MARK)? as usize)
    }

    fn typed(&self, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
        let (mut text, mut line) = (String::new(), 1);
        let are_all_headings =
            self.paragraphs.iter().filter(|it| it.level.is_some()).count() * 2 > self.paragraphs.len();
        for paragraph in &self.paragraphs {
            let mark = if paragraph.level.is_some() && !are_all_headings && !paragraph.cell.text.contains('\t') {
                "# "
            } else {
                ""
            };
            text.extend([&"\n".repeat(paragraph.line.saturating_sub(line)), mark, &paragraph.cell.text]);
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

    /// Each heading with what stands under it, unless that is a list of its own.
    fn by_headings(&self) -> Result<Option<Table>, Error> {
        let sections = Vec::from_iter(self.paragraphs.chunk_by(|_, next| next.level.is_none()));
        let headed = || sections.iter().filter(|section| section.len() > 1 && section[0].level.is_some());
        let Some(level) =
            crate::read::most_common::most_common(headed().map(|section| std::cmp::Reverse(section[0].level)))
        else {
            return Ok(None);
        };
        let is_card = |section: &[Paragraph]| section[0].level >= level.0;
        let body = |section: &[Paragraph]| Vec::from_iter(section[1..].iter().map(|it| it.cell.text.trim())).join("\n");
        let bodies = Vec::from_iter(headed().filter(|section| is_card(section)).map(|section| body(section)));
        let all = bodies.join("\n");
        let (lines, is_short) = (all.lines().count(), all.len() < 40 * all.lines().count());
        let are_lists =
            lines * 2 >= bodies.len() * 3 && text::is_list_of_pairs(&all) || lines > 4 * bodies.len() && is_short;
        if bodies.len() < MIN_SETS || are_lists {
            return Ok(None);
        }
        let mut table = Table::with_names(Vec::new());
        table.title = Some(self.title(usize::from(!is_card(sections[0]))));
        for section in &sections {
            if is_card(section) {
                table.push_texts(section[0].line, [section[0].cell.text.as_str(), &body(section)])?;
            } else {
                section
                    .iter()
                    .skip(usize::from(section[0].level.is_some()))
                    .try_for_each(|it| table.push_aside(it.line, &it.cell.text))?;
            }
        }
        Ok(Some(table))
    }
}
