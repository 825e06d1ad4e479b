//! Cuts text into records and fields. Unlike a strict CSV parser it takes separators of any length,
//! and a quote that does not enclose a whole field is text and swallows nothing.

use std::borrow::Cow;

use super::separator::{Likelihood, Separator};
use crate::limits::{Limit, MAX_CELLS, MAX_ROWS};

#[derive(Clone, Copy)]
pub struct Syntax<'a> {
    pub separator: Separator<'a>,
    /// Never empty.
    pub row_end: &'a str,
    pub quotes: Option<(char, char)>,
    pub is_comment: fn(&str) -> bool,
}

pub struct Record<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Never empty, and without the blank ones at the end.
    pub fields: Vec<Field<'a>>,
    /// The number of fields, blank ones included.
    pub width: usize,
}

pub struct Field<'a> {
    pub text: Cow<'a, str>,
    pub quoted: bool,
    /// The separator before it.
    pub gap: &'a str,
    pub likelihood: Likelihood,
}

impl Field<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

impl<'a> Record<'a> {
    /// The likelihood of each separator.
    pub fn gaps(&self) -> impl Iterator<Item = Likelihood> + Clone {
        self.fields[1..].iter().map(|field| field.likelihood)
    }

    pub fn best_gap(&self) -> Likelihood {
        self.gaps().max().unwrap_or(0)
    }

    /// How many separators are as likely as the best.
    pub fn ties(&self) -> usize {
        let best = self.best_gap();
        self.gaps().filter(|&gap| gap == best).count()
    }

    pub fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !field.is_blank()).count()
    }

    /// Turns the separators that `keep` refuses, by their number and likelihood, back into text.
    pub fn keep_gaps(&mut self, keep: impl Fn(usize, Likelihood) -> bool) {
        let mut kept: Vec<Field<'a>> = Vec::new();
        for (index, field) in std::mem::take(&mut self.fields).into_iter().enumerate() {
            match kept.last_mut() {
                Some(last) if !keep(index - 1, field.likelihood) => last.text.to_mut().extend([field.gap, &field.text]),
                _ => kept.push(field),
            }
        }
        self.fields = kept;
    }
}

impl Syntax<'_> {
    /// Every record that holds something. The text starts on line `line`.
    pub fn records<'t>(self, mut text: &'t str, mut line: usize) -> Result<Vec<Record<'t>>, Limit> {
        let breaks = |text: &str| memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let (mut records, mut cells) = (Vec::new(), 0);
        while !text.is_empty() {
            let (mut fields, mut end) = self.fields(text)?;
            if fields.len() == 1 && self.separator != Separator::None && text[..end].contains(self.row_end) {
                // Two stray quotes on different rows, not one cell that spans them.
                (fields, end) = Syntax { quotes: None, ..self }.fields(text)?;
            }
            let width = fields.len();
            if let Some(last) = fields.iter().rposition(|field| !field.is_blank()) {
                fields.truncate(last + 1);
                fields.shrink_to_fit();
                cells += fields.len();
                let blank_lines = breaks(&text[..end - text[..end].trim_start().len()]);
                records.push(Record { line: line + blank_lines, text: &text[..end], fields, width });
            }
            if records.len() > MAX_ROWS || cells > MAX_CELLS {
                return Err(if cells > MAX_CELLS { Limit::Cells } else { Limit::Sets });
            }
            let rest = text[end..].trim_start_matches(self.row_end);
            line += breaks(&text[..text.len() - rest.len()]);
            text = rest;
        }
        Ok(records)
    }

    /// The fields of the record that `text` starts with, and where it ends.
    fn fields<'t>(self, text: &'t str) -> Result<(Vec<Field<'t>>, usize), Limit> {
        let end_after =
            |from: usize| Separator::Text(self.row_end).find(&text[from..]).map_or(text.len(), |at| from + at.start);
        let mut end = end_after(0);
        let separator = if (self.is_comment)(&text[..end]) { Separator::None } else { self.separator };
        let (mut fields, mut start, mut gap) = (Vec::new(), 0, 0..0);
        loop {
            let quoted = self.quoted(&text[start..]).filter(|_| start < end);
            let searched = start + quoted.as_ref().map_or(0, |(_, length)| *length);
            let likelihood = if fields.is_empty() { 0 } else { separator.likelihood(&text[..end], gap.clone()) };
            if searched > end {
                end = end_after(searched);
            }
            let next = separator.find(&text[searched..end]).map(|at| searched + at.start..searched + at.end);
            let plain = &text[start..next.as_ref().map_or(end, |at| at.start)];
            let (quoted, content) = quoted.map_or((false, plain.into()), |(content, _)| (true, content));
            fields.push(Field { text: content, quoted, gap: &text[gap], likelihood });
            match next {
                None => return Ok((fields, end)),
                Some(_) if fields.len() > MAX_CELLS => return Err(Limit::Cells),
                Some(at) => (start, gap) = (at.end, at),
            }
        }
    }

    /// The content and length of the field at the start of `text`, if quotes enclose all of it.
    fn quoted(self, text: &str) -> Option<(Cow<'_, str>, usize)> {
        let (open, close) = self.quotes?;
        let inside = text.trim_start_matches(' ').strip_prefix(open)?;
        // Without this, curly quotes that never close would each be followed to the end of the text.
        if open != close && !inside.chars().take(1000).any(|c| c == close) {
            return None;
        }
        // Spreadsheets double a quote inside a field, and some programs put a backslash before it.
        let (content, rest) = [close, '\\']
            .into_iter()
            .find_map(|escape| enclosed(inside, close, escape).filter(|(_, rest)| self.starts_with_boundary(rest)))?;
        // A cell with both a tab and a line break is far rarer than two stray quotes.
        let swallows = self.separator == Separator::Text("\t") && content.contains('\t') && content.contains('\n');
        (!swallows).then_some((content, text.len() - rest.len()))
    }

    fn starts_with_boundary(self, text: &str) -> bool {
        let is_boundary = |text: &str| {
            let start = &text[..text.ceil_char_boundary(self.separator.name().len())];
            text.is_empty()
                || text.starts_with(self.row_end)
                || self.separator.find(start).is_some_and(|at| at.start == 0)
        };
        is_boundary(text) || is_boundary(text.trim_start_matches(' '))
    }
}

/// What lies before the first `close` that is not escaped, and what follows it.
fn enclosed(text: &str, close: char, escape: char) -> Option<(Cow<'_, str>, &str)> {
    let (mut content, mut rest) = (Cow::Borrowed(""), text);
    loop {
        let (piece, after) = rest.split_once(close)?;
        let escaped = match escape == close {
            true => after.strip_prefix(close).map(|after| (piece, after)),
            false => piece.strip_suffix(escape).map(|piece| (piece, after)),
        };
        let Some((piece, after)) = escaped else {
            return Some((content + piece, after));
        };
        content.to_mut().extend(piece.chars().chain([close]));
        rest = after;
    }
}
