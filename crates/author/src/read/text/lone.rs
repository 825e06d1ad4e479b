//! A list with one thing on each line: words that pair with themselves, or fronts and backs in turn.

use crate::concern::{Cause, Concern, Way};
use crate::notation::plain;
use crate::read::comment::is_comment;
use crate::read::table::{SAMPLES, Table, is_header, is_toned_pinyin, is_transcription, script_of};
use crate::read::{Assumed, Error, Options};
use crate::script::is_kana;

/// The separator that makes the next line the back.
const NEXT_LINE: &str = "\n";

/// Pairs the lines if they plainly alternate or the user says so, and otherwise asks. Any other table stays as it is.
pub fn paired(mut table: Table, options: &Options, assumed: &mut Assumed) -> Result<Table, Error> {
    let Some(all) = table.only_column().filter(|_| table.names.is_none()) else { return Ok(table) };
    let rows = Vec::from_iter(
        table.rows.iter().zip(all).filter(|(_, text)| !is_comment(text)).map(|(row, text)| (row.line, text)),
    );
    let is_unsure =
        options.separator.is_none() && options.columns.is_empty() && assumed.row_separator.is_none() && rows.len() >= 2;
    if let Some(mark) = odd_separator(&rows).filter(|_| is_unsure) {
        let mut split = Table::default();
        table.rows.iter().try_for_each(|row| split.push_texts(row.line, row.joined().split(mark)))?;
        assumed.separator = Some(mark.into());
        return Ok(split.in_place_of(table));
    }
    let titles = rows.len() % 2;
    let has_readings = has_readings(&rows);
    if options.separator.as_deref() == Some(NEXT_LINE) || is_unsure && (has_readings || alternate(&rows[titles..])) {
        let mut pairs = Table::default();
        let titles = if is_unsure && !has_readings { titles } else { 0 };
        for pair in rows[..titles].chunks(1).chain(rows[titles..].chunks(2 + usize::from(has_readings))) {
            pairs.push_texts(pair[0].0, pair.iter().map(|(_, text)| text))?;
        }
        assumed.separator = Some(NEXT_LINE.into());
        return Ok(pairs.in_place_of(table));
    }
    let are_files = rows.iter().all(|(_, text)| crate::read::attach::names_medium(text));
    if is_unsure && !are_files && !is_header(&[rows[0].1], &[]) {
        let texts = Vec::from_iter(rows.iter().map(|(_, text)| *text));
        table.concerns.push(Concern::at(0, Cause::CloseChoice { ways: ways(&texts, options) }));
    }
    Ok(table)
}

/// A sign that most lines have equally often, and first behind a word: `tree#drzewo`, `Japan:Tokyo:10`.
fn odd_separator(rows: &[(usize, &str)]) -> Option<char> {
    ['#', '@', ':', '^', '*', '%', '$', '&'].into_iter().find(|&mark| {
        let parts_words = |text: &&str| {
            text.split_once(mark).is_some_and(|(word, rest)| {
                word.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic)
            })
        };
        let counts =
            Vec::from_iter(rows.iter().map(|row| row.1).filter(parts_words).map(|text| text.matches(mark).count()));
        let are_addresses = mark == '@' && rows.iter().any(|(_, text)| text.contains('.'));
        counts.len() >= 3 && counts.len() * 2 > rows.len() && counts.iter().all(|&it| it == counts[0]) && !are_addresses
    })
}

/// Whether the second of every three lines says how the first is pronounced.
fn has_readings(rows: &[(usize, &str)]) -> bool {
    let is_reading =
        |text: &str| is_transcription(text) || text.chars().all(is_kana) || text.split(' ').any(is_toned_pinyin);
    let fits = |entry: &&[(usize, &str); 3]| is_reading(entry[1].1) && !is_reading(entry[2].1);
    let entries = rows.as_chunks().0;
    entries.len() >= 2 && entries.iter().filter(fits).count() * 10 >= entries.len() * 9
}

/// Whether every other line is in one script and the rest in another, or is a question, has accents or is far
/// longer.
fn alternate(rows: &[(usize, &str)]) -> bool {
    let differ_by = |mark: &dyn Fn(&str) -> Option<u8>| {
        let marks = Vec::from_iter(rows.iter().map(|(_, text)| mark(text)));
        marks[0] != marks[1]
            && marks.iter().enumerate().filter(|(at, mark)| **mark != marks[at % 2]).count() * 10 <= rows.len()
    };
    let entries = rows.as_chunks::<2>().0;
    let explained = entries.iter().filter(|[(_, term), (_, meaning)]| meaning.len() > 2 * term.len()).count();
    let accented = [0, 1].map(|side| entries.iter().filter(|entry| !entry[side].1.is_ascii()).count());
    let asks = |text: &str| text.ends_with(['?', '？', '؟']).then_some(0);
    rows.len() >= 4
        && (differ_by(&|text| script_of(text).map(|script| script as u8))
            || asks(rows[0].1).is_some() && differ_by(&asks)
            || accented.contains(&0) && accented.iter().any(|&count| count >= 6)
            || entries.len() >= 6 && explained * 10 >= entries.len() * 9)
}

fn ways(lines: &[&str], options: &Options) -> Vec<Way> {
    let way = |separator: &str, pairs: &mut dyn Iterator<Item = [&str; 2]>| {
        let samples = pairs.take(SAMPLES).map(|pair| pair.map(|side| plain(side).into()).into()).collect();
        Way { options: Options { separator: Some(separator.into()), ..options.clone() }, samples }
    };
    let mut ways = vec![way("", &mut lines.iter().map(|line| [*line; 2]))];
    if lines.len() >= 4 {
        ways.push(way(NEXT_LINE, &mut lines.as_chunks().0.iter().copied()));
    }
    if lines.iter().filter(|line| line.contains(' ')).count() * 5 >= lines.len() * 4 {
        ways.push(way(" ", &mut lines.iter().filter_map(|line| Some(line.split_once(' ')?.into()))));
    }
    ways
}
