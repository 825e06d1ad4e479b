//! Delimited and typed text.

mod decode;
mod decoration;
mod glossed;
mod guess;
mod labelled;
mod lone;
mod obsidian;
mod outline;
mod separator;
mod shape;
mod split;

use std::borrow::Cow;

pub use self::decode::decode;
pub use self::decoration::{is_rule, unfenced};
pub use self::labelled::parts as label_and_text;
use self::separator::Separator;
use self::split::{Record, Syntax};
use super::comment::is_comment;
use super::table::Table;
use super::{Assumed, Error, Options};
use crate::export;
use crate::limits::{Limit, MAX_ROWS};
use crate::notation::shield;

const BY_LINE: Syntax = Syntax { separator: Separator::None, row_end: "\n", quotes: Some(('"', '"')), is_comment };

/// A record's line and fields, as they were written.
pub type Fields = (usize, Vec<String>);

/// Reads a list whose layout shows its sides, if the text is one.
type Layout = fn(&str) -> Result<Option<Table>, Limit>;

/// Splits a list into rows and cells.
pub fn table(text: &str, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).nth(MAX_ROWS).is_some() {
        return Err(Limit::Sets.into());
    }
    let table = split(&shield::raised(text), options, assumed)?;
    lone::paired(unshielded(table), options, assumed)
}

fn unshielded(mut table: Table) -> Table {
    table
        .cells_mut()
        .filter(|cell| shield::is_raised(&cell.text))
        .for_each(|cell| cell.text = shield::lowered(&cell.text));
    table
}

/// Whether nearly every line plainly has a separator, and one that prose does not.
pub fn is_list_of_pairs(text: &str) -> bool {
    match guess::clear_separator(text, BY_LINE) {
        Separator::None => obsidian::has_cards(text) || glossed::table(text).is_ok_and(|table| table.is_some()),
        Separator::Text("," | "，") => !text.lines().any(|line| line.ends_with(['.', '。'])),
        _ => true,
    }
}

fn split(text: &str, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
    let (declared, text, first_line) = match declared_separator(text) {
        Some((separator, rest)) => (Some(separator), rest, 2),
        None => (None, text, 1),
    };
    let named = options.separator.as_deref().or(declared);
    let row_end = options.row_separator.as_deref().filter(|end| !end.is_empty()).or(declared.map(|_| "\n"));
    // Inside a cell of several lines, numbers and rules are text.
    let is_typed = row_end.is_none_or(|end| end == "\n") && !text.lines().any(opens_long_cell);
    let (plain, is_numbered) = if is_typed { decoration::undecorated(text) } else { (text.into(), false) };
    let layouts: [(Layout, &str, &str); 4] = [
        (labelled::table, text, "\n"),
        (obsidian::table, &plain, "::"),
        (outline::table, text, "\n"),
        (glossed::table, &plain, " "),
    ];
    for (layout, text, separator) in layouts.into_iter().filter(|_| is_typed && named.is_none()) {
        if let Some(table) = layout(text)? {
            assumed.separator = Some(separator.into());
            return Ok(table);
        }
    }

    let syntax = guess::syntax(&plain, named, row_end);
    let has_blocks = syntax.row_end.starts_with("\n\n") && syntax.separator != Separator::Text("\n");
    let text = if has_blocks { text } else { &plain };
    assumed.numbered = is_numbered && !has_blocks;
    assumed.separator = Some(syntax.separator.name().into());
    assumed.row_separator = Some(syntax.row_end.into()).filter(|end| end != "\n");
    if named == Some(syntax.row_end) {
        return alternating(text, syntax);
    }

    let records = syntax.records(text, first_line)?;
    let is_wrapped =
        records.iter().all(|record| record.fields.len() == 1) && records.iter().any(|record| record.fields[0].quoted);
    let table = shaped(records, syntax, options, named.is_some())?;
    if is_wrapped && named.is_none() { resplit(table, options, assumed) } else { Ok(table) }
}

fn opens_long_cell(line: &str) -> bool {
    line.matches('"').count() % 2 == 1 && [",\"", ";\"", "\t\""].iter().any(|opening| line.contains(opening))
}

fn shaped(mut records: Vec<Record>, syntax: Syntax, options: &Options, is_named: bool) -> Result<Table, Limit> {
    // Whoever asks for a third column says that there is one.
    let is_third = |column: &String| column.parse().is_ok_and(|number: u8| number > 2);
    let has_columns = options.columns.len() > 2 || options.columns.iter().chain(&options.note_column).any(is_third);
    let is_plain = has_columns && syntax.separator.makes_columns();
    let mut table = Table::unsure_of(if is_plain { Vec::new() } else { shape::shape(&mut records, syntax, is_named) });
    let is_bold = |record: &&Record| record.fields.first().is_some_and(|it| it.text.trim().ends_with("**"));
    let is_literal = syntax.separator.makes_columns() && records.iter().filter(is_bold).count() * 2 <= records.len();
    let is_quoted = |record: &&Record| record.fields.iter().take(2).all(|it| decoration::unquoted(&it.text).is_some());
    let has_single_quotes = records.iter().filter(is_quoted).count() * 3 > records.len() * 2;
    for record in records {
        let cells = record.fields.iter().map(|field| match field.quoted || is_literal {
            _ if has_single_quotes && let Some(inside) = decoration::unquoted(&field.text) => inside.into(),
            true => unguarded(&field.text),
            false => decoration::unemphasised(&field.text).into(),
        });
        table.push_texts(record.line, cells)?;
    }
    Ok(table)
}

/// Splits a table's only column, as when a list was pasted into a sheet. Any other table stays as it is.
pub fn split_column(whole: Table, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
    let table = resplit(whole, options, assumed)?;
    lone::paired(table, options, assumed)
}

fn resplit(whole: Table, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
    let Some(lines) = whole.only_column() else { return Ok(whole) };
    let lines = Vec::from_iter(lines.into_iter().map(shield::raised));
    let text = lines.iter().map(|line| line.replace(['\n', '"'], " ")).collect::<Vec<_>>().join("\n");
    let separator = match &options.separator {
        Some(named) => Separator::named(named),
        None => guess::clear_separator(&text, BY_LINE),
    };
    if options.separator.is_none()
        && let Some(mut table) = glossed::table(&text)?
    {
        table.rows.iter_mut().for_each(|row| row.line = whole.rows[row.line - 1].line);
        assumed.separator = Some(" ".into());
        return Ok(unshielded(table).in_place_of(whole));
    } else if matches!(separator, Separator::None | Separator::Text("\n")) {
        return Ok(whole);
    }
    let syntax = Syntax { separator, ..BY_LINE };
    let mut records = Vec::new();
    for (line, row) in lines.iter().zip(&whole.rows) {
        records.extend(Syntax { row_end: "\0", ..syntax }.records(line, row.line)?);
    }
    assumed.separator = Some(separator.name().into());
    Ok(unshielded(shaped(records, syntax, options, true)?).in_place_of(whole))
}

/// The records of a file whose syntax is known, as Anki's is: every separator divides, and `#` starts a comment.
pub fn strict_records(text: &str, separator: Option<&str>) -> Result<(Vec<Fields>, String), Error> {
    let base = Syntax { is_comment: |line| line.starts_with('#'), ..BY_LINE };
    let syntax = separator
        .map_or_else(|| guess::separator(text, base), |text| Syntax { separator: Separator::named(text), ..base });
    let cells =
        |record: Record| (record.line, record.fields.into_iter().map(|field| field.text.into_owned()).collect());
    Ok((syntax.records(text, 1)?.into_iter().map(cells).collect(), syntax.separator.name().into()))
}

/// Excel's `sep=;` line, and the text after it.
fn declared_separator(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_once('\n')?;
    let line = line.trim_start_matches('"');
    let declared = line.get(4..).filter(|_| line[..4].eq_ignore_ascii_case("sep="))?;
    let separator = if declared.starts_with("\\t") { "\t" } else { declared.get(..1)? };
    (!separator.starts_with(char::is_alphanumeric)).then_some((separator, rest))
}

/// One separator for both sides and rows: the pieces are fronts and backs in turn.
fn alternating(text: &str, syntax: Syntax) -> Result<Table, Error> {
    let pieces = Syntax { separator: Separator::None, quotes: None, ..syntax }.records(text, 1)?;
    let mut table = Table::default();
    for pair in pieces.chunks(2) {
        table.push_texts(pair[0].line, pair.iter().map(|piece| piece.text))?;
    }
    Ok(table)
}

/// A cell without what keeps a spreadsheet from computing it: `="007"` or `'=1+1`.
fn unguarded(cell: &str) -> Cow<'_, str> {
    let text_formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let digits = text_formula.filter(|text| text.starts_with(|c: char| c.is_ascii_digit()));
    digits.map_or_else(|| export::unguarded(cell), Cow::from)
}
