//! Lists that are not one pair to a row: several side by side, or one in two long rows.

use super::header::is_header;
use super::heading::folded;
use super::roles::{Role, roles};
use super::survey::Profile;
use super::{Cell, Row, Table};
use crate::limits::Limit;

/// What [`Options::columns`](crate::read::Options::columns) says for a list in rows.
pub const ACROSS: &str = "across";

#[derive(Clone, Copy, PartialEq)]
pub enum Odds {
    Sure,
    Likely,
    Possible,
}

pub struct SideBySide {
    /// The columns of each list, which are equally many.
    pub groups: Vec<Vec<usize>>,
    pub odds: Odds,
}

pub fn side_by_side(columns: &[&Profile]) -> Option<SideBySide> {
    let widths = (2..=columns.len() / 2).filter(|width| columns.len().is_multiple_of(*width)).take(4);
    widths.filter_map(|width| Some((width, odds(columns, width)?))).min_by_key(|(_, odds)| *odds as u8).map(
        |(width, odds)| SideBySide {
            groups: columns.chunks(width).map(|group| group.iter().map(|it| it.index).collect()).collect(),
            odds,
        },
    )
}

/// Whether the columns repeat after each `width`.
fn odds(columns: &[&Profile], width: usize) -> Option<Odds> {
    let all_alike =
        |alike: &dyn Fn(&Profile, &Profile) -> bool| columns.iter().zip(&columns[width..]).all(|(a, b)| alike(a, b));
    if all_alike(&|one, other| !one.name.is_empty() && folded(one.name) == folded(other.name)) {
        return Some(Odds::Sure);
    }
    let are_alike = all_alike(&|one, other| {
        let (ours, theirs) = (one.usual_length() + 3, other.usual_length() + 3);
        let have_same_heading =
            one.heading.meanings == other.heading.meanings && one.heading.lang == other.heading.lang;
        one.script() == other.script() && ours.max(theirs) <= 2 * ours.min(theirs) && have_same_heading
    });
    let is_gap = |at: usize| columns[at].index > columns[at - 1].index + 1;
    let has_gaps = (1..columns.len()).all(|at| is_gap(at) == at.is_multiple_of(width));
    let has_pattern = columns[1..width].iter().any(|column| column.script() != columns[0].script());
    let are_words = || roles(columns).iter().all(|role| *role == Role::Words);
    match () {
        () if !are_alike => None,
        () if has_gaps => Some(Odds::Sure),
        () if has_pattern && (width > 2 || are_words()) => Some(Odds::Likely),
        () => (columns.len() == 4 && are_words()).then_some(Odds::Possible),
    }
}

/// Whether a table is two long rows, with at most a title.
pub fn runs_across(table: &Table) -> Option<Odds> {
    let rows = Vec::from_iter(table.rows.iter().filter(|row| row.filled() > 1).take(3));
    let [top, bottom] = rows[..] else { return None };
    let is_headed = table.names.is_some() || is_header(&top.texts(), &[]) && top.filled() < 8;
    let has_gap = top.cells.iter().skip_while(|cell| cell.is_empty()).any(Cell::is_empty);
    match top.filled().min(bottom.filled()) {
        filled if has_gap && filled < 6 => None,
        _ if is_headed || table.rows.len() > 4 || top.filled().abs_diff(bottom.filled()) > 1 + top.filled() / 5 => None,
        5.. => Some(Odds::Sure),
        4 => Some(Odds::Likely),
        3 => Some(Odds::Possible),
        _ => None,
    }
}

/// The table with its long rows for columns. Every pair is then on the line of the first.
pub fn turned(table: &Table) -> Result<Table, Limit> {
    let (long, others): (Vec<&Row>, Vec<&Row>) = table.rows.iter().partition(|row| row.filled() > 1);
    let mut turned = Table { concerns: table.concerns.clone(), ..Table::default() };
    let line = long.first().map_or(usize::MAX, |row| row.line);
    others.iter().filter(|row| row.line < line).try_for_each(|row| turned.push(row.line, row.cells.clone()))?;
    for column in 0..long.iter().map(|row| row.cells.len()).max().unwrap_or(0) {
        turned.push(line, long.iter().map(|row| row.cell(column).cloned().unwrap_or_default()))?;
    }
    others.iter().filter(|row| row.line > line).try_for_each(|row| turned.push_aside(row.line, &row.joined()))?;
    Ok(turned)
}
