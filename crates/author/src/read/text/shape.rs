//! Decides which separators in a record divide cells and which are text, so that `big,groß, weit` is
//! one pair and nothing is cut off.

use std::cmp::Reverse;

use super::separator::{self, IN_NUMBER, IN_SUM, PLAIN, Separator, TIGHT};
use super::split::{Record, Syntax};
use crate::read::most_common::most_common;
use crate::read::table::is_header;

/// Rejoins the fields of each record into cells. Returns the lines where the choice was close.
pub fn shape(records: &mut Vec<Record>, syntax: Syntax, is_named: bool) -> Vec<usize> {
    let mut unsure = Vec::new();
    if matches!(syntax.row_end, ";" | ",") && syntax.separator != Separator::None {
        rejoin_rows(records, syntax.row_end);
    }
    let is_guessed = !is_named && syntax.row_end == "\n";
    if !syntax.separator.makes_columns() {
        drop_unlikely(records, is_named);
    }
    let columns = if syntax.row_end == "\n" { columns(records, syntax.separator) } else { None };
    let split = records.iter().filter(|record| record.width > 1).count();
    let (is_mixed, mut previous_line) = (split * 2 < records.len(), None);
    for record in records {
        let mut is_close = match columns {
            None => split_once(record, syntax.separator),
            Some(width) => {
                fit_width(record, width);
                false
            }
        };
        // A line that opens the list or a group of it is more likely a heading.
        let is_inside = previous_line.replace(record.line) == Some(record.line - 1) || is_mixed;
        if is_guessed && is_inside && record.fields.len() == 1 && syntax.separator != Separator::None {
            is_close = split_otherwise(record, syntax);
        }
        unsure.extend(is_close.then_some(record.line));
    }
    unsure
}

/// Quizlet quotes nothing, so the `; werden` in `be⇥sein; werden;old⇥alt` is cut off like a row.
fn rejoin_rows(records: &mut Vec<Record>, row_end: &str) {
    records.dedup_by(|record, before| {
        let Some(last) = before.fields[1..].last_mut().filter(|_| record.width == 1 && record.text.starts_with(' '))
        else {
            return false;
        };
        last.text.to_mut().extend([row_end, record.text]);
        true
    });
}

/// Of a typed separator only a row's likeliest occurrences count: the dash in `T-shirt - camiseta`.
fn drop_unlikely(records: &mut [Record], is_named: bool) {
    let is_plain = records.iter().filter(|record| record.best_gap() >= PLAIN).count() * 2 > records.len();
    let least = if is_named {
        0
    } else if is_plain {
        PLAIN
    } else {
        1
    };
    for record in records {
        let best = record.best_gap().max(least);
        record.keep_gaps(|_, gap| gap >= best);
        record.width = record.fields.len();
    }
}

/// How many columns the list has, or none if each row is split once.
fn columns(records: &mut [Record], separator: Separator) -> Option<usize> {
    let rows = || records.iter().filter(|record| record.filled() >= 2);
    let usual = most_common(rows().map(|record| record.width))?;
    let is_even = rows().all(|record| record.width == usual);
    match separator {
        Separator::Text("," | ";") => {
            let first = rows().next()?;
            let cells: Vec<&str> = first.fields.iter().map(|field| field.text.as_ref()).collect();
            if is_header(&cells, &[]) {
                return Some(first.width.max(if first.width > 2 { usual } else { 0 })).filter(|&width| width > 2);
            }
            let is_tight = |gap: &u8| *gap >= TIGHT || *gap == IN_NUMBER;
            let tight = |record: &Record| record.gaps().filter(is_tight).count() + record.width - record.fields.len();
            let pairs = rows().filter(|record| record.width == 2 || tight(record) == 1).count();
            let is_prose = !is_even && rows().all(|record| tight(record) == 0);
            (pairs * 2 < rows().count() && !is_prose).then_some(usual)
        }
        Separator::Text("\t" | "|") => {
            // Tabs that only line the words up.
            let second = |record: &Record| {
                record.fields.iter().enumerate().filter(|(_, it)| !it.is_blank()).nth(1).map(|it| it.0)
            };
            let is_ragged = rows().any(|record| second(record) != rows().next().and_then(second));
            let (pairs, padded) =
                (rows().filter(|it| it.filled() == 2).count(), rows().filter(|it| second(it) > Some(1)).count());
            let count = rows().count();
            if !is_even && (pairs == count || is_ragged && pairs * 2 > count && padded * 3 > count) {
                let is_padded = |record: &&mut Record| record.filled() >= 2;
                records.iter_mut().filter(is_padded).for_each(|record| record.fields.retain(|field| !field.is_blank()));
            }
            Some(usize::MAX)
        }
        _ => (is_even && usual > 2 && rows().all(|record| record.best_gap() > IN_SUM)).then_some(usual),
    }
}

/// Keeps the likeliest separator: the first of several, but the last in `7 - 3 - 4`. Says whether there were several.
fn split_once(record: &mut Record, separator: Separator) -> bool {
    if record.filled() == 2 {
        record.fields.retain(|field| !field.is_blank());
    }
    let (best, is_tied) = (record.best_gap(), record.ties() > 1);
    let likeliest = || record.gaps().enumerate().filter(|&(_, gap)| gap == best).map(|(index, _)| index);
    let chosen = if separator == Separator::Dash && best == IN_SUM { likeliest().last() } else { likeliest().next() };
    if record.fields.len() > 2 {
        record.keep_gaps(|index, _| Some(index) == chosen);
    }
    is_tied
}

/// Takes a row that is too wide for its table back to `width`, as far as it has separators that look like text.
fn fit_width(record: &mut Record, width: usize) {
    let excess = record.fields.len().saturating_sub(width);
    if excess > 0 {
        let mut loose: Vec<_> = record.gaps().enumerate().filter(|&(_, gap)| gap < TIGHT).collect();
        loose.sort_by_key(|&(index, gap)| (gap == IN_NUMBER, Reverse(index)));
        let mut dropped: Vec<usize> = loose.into_iter().take(excess).map(|(index, _)| index).collect();
        dropped.sort_unstable();
        record.keep_gaps(|index, _| dropped.binary_search(&index).is_err());
    }
}

/// Splits a line where someone typed another separator than on the others. Says whether it could.
fn split_otherwise(record: &mut Record, syntax: Syntax) -> bool {
    let text = record.text;
    let attempt = |separator| {
        let other = Syntax { separator, ..syntax }.records(text, record.line).ok()?.pop()?;
        let has_words = other.fields.iter().all(|field| field.text.trim().chars().nth(1).is_some());
        let is_usual = separator == syntax.separator && other.fields.len() == 2 && has_words && other.best_gap() > 30;
        let is_clear = other.best_gap() > 72 && other.ties() == 1 && other.filled() >= 2;
        (is_usual || is_clear).then_some((other, separator))
    };
    let is_whole = record.width == 1 && !record.fields[0].quoted && text.len() < 1000;
    let attempts =
        separator::usual().filter(|separator| is_whole && separator.find(text).is_some()).filter_map(attempt);
    let Some((mut other, separator)) = attempts.max_by_key(|(other, _)| other.best_gap()) else { return false };
    split_once(&mut other, separator);
    *record = other;
    true
}
