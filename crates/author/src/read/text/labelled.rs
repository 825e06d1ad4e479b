//! A list whose lines start in turn with the same two labels, such as `Q:` and `A:`.

use crate::limits::{Limit, MIN_SETS};
use crate::read::comment::is_comment;
use crate::read::most_common::most_common;
use crate::read::table::Table;

/// A line without a label goes on with the side right above it.
pub fn table(text: &str) -> Result<Option<Table>, Limit> {
    let labels = Vec::from_iter(text.lines().filter_map(parts).map(|(label, _)| label));
    let Some([front, back]) = usual_labels(&labels) else { return Ok(None) };
    let mut table = Table::with_names(vec![front.into(), back.into()]);
    let (mut card, mut side) = ((0, [String::new(), String::new()]), None);
    let mut asides = Vec::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        match parts(line) {
            Some((label, text)) if label == front => {
                let (line, sides) = std::mem::replace(&mut card, (number, [text.into(), String::new()]));
                table.push_texts(line, sides)?;
                side = Some(0);
            }
            Some((label, text)) if label == back && card.0 > 0 && card.1[1].is_empty() => {
                (card.1[1], side) = (text.into(), Some(1));
            }
            _ if line.is_empty() => side = side.filter(|&side| card.1[side].trim().is_empty()),
            _ if is_comment(line) && card.0 == 0 && table.title.is_none() => {
                table.title = Some(line.trim_start_matches(['#', '/', ' ']).into());
            }
            other => match side.filter(|_| !is_comment(line) && other.is_none_or(|it| !is_usual(it.0, &labels))) {
                Some(side) => card.1[side].extend(["\n", line]),
                None => asides.push((number, line)),
            },
        }
    }
    table.push_texts(card.0, card.1)?;
    asides.into_iter().try_for_each(|(number, line)| table.push_aside(number, line))?;
    Ok(Some(table))
}

/// `Q:`, `**Q1:**` and `2. Q:` have one label.
fn parts(line: &str) -> Option<(&str, &str)> {
    let (label, side) = line.split_once([':', '：']).filter(|_| !is_comment(line) && !line.contains('\t'))?;
    let label = label.trim_matches(|c: char| !c.is_alphabetic());
    Some((label, side.trim_start_matches('*'))).filter(|_| !label.is_empty() && label.len() <= 40)
}

/// A third label, such as `Tags:`, that most cards have.
fn is_usual(label: &str, labels: &[&str]) -> bool {
    labels.iter().take(60).filter(|other| **other == label).count() > 2
}

/// The two that make up most of the labels, and follow one another.
fn usual_labels<'a>(labels: &[&'a str]) -> Option<[&'a str; 2]> {
    let turns = || labels.windows(2).map(|pair| [pair[0], pair[1]]).filter(|[one, other]| one != other);
    let times = |pair: [&str; 2]| turns().filter(|turn| *turn == pair).count();
    let usual = most_common(turns())?;
    // A third label follows the second as often, so the earliest counts.
    let pair = turns().take(8).find(|&turn| times(turn) >= times(usual)).unwrap_or(usual);
    let count = times(pair);
    let fronts = labels.iter().filter(|label| **label == pair[0]).count();
    (count >= MIN_SETS && count * 5 >= fronts * 4 && count * 4 >= labels.len()).then_some(pair)
}
