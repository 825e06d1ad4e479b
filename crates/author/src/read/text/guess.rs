//! Which separators a list uses.

use super::separator::{self, IN_NUMBER, PLAIN, Separator};
use super::split::{Record, Syntax};
use crate::read::most_common::most_common;

/// How much of a list a guess looks at.
const SAMPLE: usize = 32 * 1024;

/// How well a separator explains a text.
#[derive(Clone, Copy, Default)]
struct Fit {
    score: usize,
    rows: usize,
    /// The rows that it splits.
    split: usize,
}

impl Fit {
    fn covers(self, percent: usize) -> bool {
        self.split > 0 && self.split * 100 >= self.rows * percent
    }
}

/// How `text` is written, as far as the user has not said.
pub fn syntax<'a>(text: &'a str, named: Option<&'a str>, row_end: Option<&'a str>) -> Syntax<'a> {
    let base = Syntax { row_end: row_end.unwrap_or("\n"), quotes: Some(quotes(text)), ..super::BY_LINE };
    let syntax =
        named.map_or_else(|| separator(text, base), |named| Syntax { separator: Separator::named(named), ..base });
    if row_end.is_none() { rows(text, syntax, named.is_some()).unwrap_or(syntax) } else { syntax }
}

/// `base` with the separator that fits `text` best, or none for a list of single words.
pub fn separator<'a>(text: &'a str, base: Syntax<'a>) -> Syntax<'a> {
    let sample = sample(text);
    let candidates =
        separator::usual().chain(repeated_mark(sample)).filter(|separator| separator.find(sample).is_some());
    let fits: Vec<(Separator, Fit)> =
        candidates.map(|separator| (separator, fit(sample, Syntax { separator, ..base }))).collect();
    // A list typed with several separators has none that covers it.
    let all = fits.iter().fold(Fit::default(), |all, (_, fit)| Fit { split: all.split + fit.split, ..*fit });
    let is_usable = |(separator, fit): &&(Separator, Fit)| {
        fit.split > 0 && (*separator == Separator::Text("\t") || fit.covers(40) || all.covers(80))
    };
    let best = fits.iter().filter(is_usable).rev().max_by_key(|(_, fit)| fit.score);
    Syntax { separator: best.map_or(Separator::None, |(separator, _)| *separator), ..base }
}

/// The separator of text that was not meant to have one, if nearly every line plainly does.
pub fn clear_separator<'a>(text: &'a str, base: Syntax<'a>) -> Separator<'a> {
    let syntax = separator(text, base);
    let fit = fit(sample(text), syntax);
    let is_clear = fit.covers(70) && fit.score >= fit.split * usize::from(IN_NUMBER) * 90;
    if is_clear { syntax.separator } else { Separator::None }
}

/// What ends a row, where that is not a line break: Quizlet's semicolon, or the empty lines between
/// cards that run over several lines.
fn rows<'a>(text: &'a str, by_line: Syntax<'a>, is_named: bool) -> Option<Syntax<'a>> {
    let sample = sample(text).trim();
    let with_end = |row_end| {
        let syntax = Syntax { row_end, ..by_line };
        if is_named { syntax } else { separator(text, syntax) }
    };
    let marked =
        [";", ",", "|"].into_iter().filter(|mark| is_run_together(sample, mark)).map(with_end).find(|syntax| {
            let fit = fit(sample, *syntax);
            syntax.separator != Separator::Spaces && fit.split >= 2 && fit.covers(70)
        });
    let is_word = |piece: &str| piece.chars().all(|c| c != '\n' && !c.is_ascii_punctuation() || "-'.!?".contains(c));
    let is_run_of_words = |mark: &&str| {
        let spaced = format!("{mark} ");
        sample.matches(&spaced).count() >= 2 && sample.split(&spaced).all(is_word)
    };
    let words =
        [",", ";"].into_iter().find(is_run_of_words).filter(|mark| !is_named && by_line.separator.name() == *mark);
    let marked = marked.or(words.map(|row_end| Syntax { separator: Separator::None, row_end, ..by_line }));
    if marked.is_some() || fit(sample, by_line).covers(80) {
        return marked;
    }
    ["\n\n\n", "\n\n"].into_iter().find_map(|row_end| {
        let blocks: Vec<&str> = sample.split(row_end).map(str::trim).filter(|block| !block.is_empty()).collect();
        let lines_with =
            |separator: Separator, block: &str| block.lines().filter(|line| separator.find(line).is_some()).count();
        let starts_card = |separator: Separator, block: &str| {
            lines_with(separator, block) == 1
                && separator.find(block).is_some_and(|at| !block[..at.start].contains('\n'))
        };
        let syntax = with_end(row_end);
        if blocks.iter().filter(|block| block.contains('\n')).count() < 2 {
            None
        } else if blocks.iter().all(|block| starts_card(syntax.separator, block)) {
            Some(syntax)
        } else if !is_named
            && blocks.iter().filter(|block| block.matches("\n\n").count() == 1).count() * 3 > blocks.len() * 2
        {
            Some(Syntax { separator: Separator::Text("\n\n"), ..syntax })
        } else {
            let is_two_lines = !is_named && blocks.len() > 2 && blocks.iter().all(|block| block.lines().count() == 2);
            is_two_lines.then_some(Syntax { separator: Separator::Text("\n"), ..syntax })
        }
    })
}

/// Whether `mark` is too frequent, and too uneven from line to line, to separate columns.
fn is_run_together(sample: &str, mark: &str) -> bool {
    let counts: Vec<usize> = sample.lines().map(|line| line.matches(mark).count()).collect();
    let tight = sample.split(mark).skip(1).filter(|piece| !piece.is_empty() && !piece.starts_with(' ')).count();
    match counts[..] {
        [count] => count > 0,
        _ => mark == ";" && tight >= counts.len() && sample.ends_with(mark) && !sample.contains(";\n"),
    }
}

fn sample(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    if start.len() == text.len() { text } else { start.rsplit_once('\n').map_or(start, |(whole_lines, _)| whole_lines) }
}

fn fit(sample: &str, syntax: Syntax) -> Fit {
    let mut records = syntax.records(sample, 1).unwrap_or_default();
    records.retain(|record| !(syntax.is_comment)(record.text));
    let has_quotes = |record: &Record| record.fields.iter().any(|field| field.quoted);
    let is_lone_best = |record: &Record| record.ties() == 1;
    let mut pairs: Vec<&Record> = records.iter().filter(|record| record.filled() >= 2).collect();
    pairs.retain(|record| record.best_gap() >= PLAIN || record.best_gap() > 0 && is_lone_best(record));
    // A title may be the one line without it.
    let is_everywhere = pairs.len() >= 2 && (pairs.len() + 1).max(pairs.len() * 10 / 9) >= records.len();
    if !is_everywhere || pairs.len() < records.len() && pairs.len() < 4 {
        pairs.retain(|record| record.best_gap() >= PLAIN);
    }

    let usual_width = most_common(pairs.iter().map(|record| record.width));
    let score = |record: &&Record| {
        let cuts_quotes = record.fields.iter().any(|field| !field.quoted && field.text.matches('"').count() % 2 == 1);
        let is_uneven = syntax.separator.makes_columns() && Some(record.width) != usual_width;
        let percent = match () {
            () if has_quotes(record) => 130,
            () if cuts_quotes => 70,
            () if is_uneven => 94,
            () => 100,
        };
        usize::from(record.best_gap()) * percent
    };
    // A half-filled row still shows the separator.
    let halves = records.iter().filter(|record| record.filled() == 1 && record.width > 1).count();
    let halves = if syntax.separator.makes_columns() && !pairs.is_empty() { halves } else { 0 };
    Fit { score: pairs.iter().map(score).sum(), rows: records.len(), split: pairs.len() + halves }
}

/// The commonest run of one punctuation mark, such as the `::` or `-----` that people choose in Quizlet.
fn repeated_mark(sample: &str) -> Option<Separator<'_>> {
    let runs = sample.as_bytes().chunk_by(|a, b| a == b).filter_map(|run| match run {
        [b':' | b'#' | b'@' | b'=' | b'|' | b'>' | b'/' | b'~' | b'&' | b'%' | b'$', _, ..]
        | [b'-' | b'*', _, _, ..] => str::from_utf8(run).ok(),
        _ => None,
    });
    most_common(runs).filter(|_| !sample.contains("://")).map(Separator::Text)
}

/// The quotes that enclose fields. Other kinds than `"` count only if they open and close most lines.
fn quotes(text: &str) -> (char, char) {
    let lines: Vec<&str> = sample(text).lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let encloses = |&(open, close): &(char, char)| {
        lines.iter().filter(|line| line.starts_with(open) && line.ends_with(close)).count() * 2 > lines.len()
    };
    [('\'', '\''), ('“', '”'), ('„', '“'), ('‘', '’')].into_iter().find(encloses).unwrap_or(('"', '"'))
}
