//! A list whose lines start in turn with the same labels, such as `Q:` and `A:`. Each label is a column.

use std::collections::HashMap;
use std::mem::take;

use crate::limits::{Limit, MAX_COLUMNS, MIN_SETS};
use crate::read::comment::is_comment;
use crate::read::table::{Heading, Table};

/// A line without a label goes on with the text right above it, unless most cards have that line.
pub fn table(text: &str) -> Result<Option<Table>, Limit> {
    let labels = Vec::from_iter(text.lines().filter_map(parts).map(|(label, _)| label));
    let Some((names, cards)) = usual_labels(&labels) else { return Ok(None) };
    let times = counted(text.lines().map(str::trim));
    // Cards that start with a meaning have their word on the line above.
    let has_word_above = Heading::of(names[0]).is_some_and(|it| it.has(&["definition", "translation", "grammar"]))
        && !names.iter().any(|name| Heading::of(name).is_some_and(|it| it.has(&["word", "front"])));
    let word = has_word_above.then_some("word");
    let mut table = Table::with_names(word.into_iter().chain(names.iter().copied()).map(String::from).collect());
    let mut above = None::<String>;
    let (mut first_line, mut cells, mut column) = (0, Vec::<String>::new(), None::<usize>);
    let mut asides = Vec::<(usize, &str)>::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let labelled = parts(line).and_then(|(label, text)| Some((names.iter().position(|it| *it == label)?, text)));
        if let Some((0, _)) = labelled {
            table.push_texts(first_line, above.into_iter().chain(take(&mut cells)))?;
            (first_line, cells) = (number, vec![String::new(); names.len()]);
            above =
                has_word_above.then(|| asides.pop().unwrap_or_default().1.trim_matches(['[', ']', '#', ' ']).into());
        }
        match (labelled, column) {
            (Some((at, text)), _) if cells.get(at).is_some_and(String::is_empty) => {
                (cells[at], column) = (text.into(), Some(at));
            }
            _ if line.is_empty() => column = column.filter(|&at| cells[at].trim().is_empty()),
            _ if is_comment(line) && cells.is_empty() && table.title.is_none() => {
                table.title = Some(line.trim_start_matches(['#', '/', ' ']).into());
            }
            (None, Some(at)) if !is_comment(line) && (cards < 3 || times[line] * 2 <= cards) => {
                cells[at].extend(["\n", line])
            }
            _ => asides.push((number, line)),
        }
    }
    table.push_texts(first_line, above.into_iter().chain(cells))?;
    asides.into_iter().try_for_each(|(number, line)| table.push_aside(number, line))?;
    Ok(Some(table))
}

/// A line's label and its text. `Q:`, `**Q1:**` and `2. Q:` have one label.
pub fn parts(line: &str) -> Option<(&str, &str)> {
    let (label, text) = line.split_once([':', '：']).filter(|_| !is_comment(line) && !line.contains('\t'))?;
    let label = label.trim_matches(|c: char| !c.is_alphabetic());
    Some((label, text.trim_start_matches('*'))).filter(|_| !label.is_empty() && label.len() <= 40)
}

fn counted<'a>(texts: impl Iterator<Item = &'a str>) -> HashMap<&'a str, usize> {
    let mut times = HashMap::new();
    texts.for_each(|text| *times.entry(text).or_default() += 1);
    times
}

/// Those that most cards have, in their order, and the number of cards. Nothing, if many lines have a label of their
/// own, which is then a card's front.
fn usual_labels<'a>(labels: &[&'a str]) -> Option<(Vec<&'a str>, usize)> {
    let times = counted(labels.iter().copied());
    let most = *times.values().max().filter(|&&most| most >= MIN_SETS)?;
    let mut names = Vec::new();
    for label in labels.iter().filter(|label| times[*label] * 2 > most).take(MAX_COLUMNS) {
        names.extend((!names.contains(label)).then_some(*label));
    }
    let cards = times[names[0]];
    let in_turn = labels.windows(2).filter(|two| two[0] == names[0] && two[1] != names[0]).count();
    let others = times.values().filter(|&&times| times == 1).count();
    (names.len() >= 2 && in_turn * 5 >= cards * 4 && others < cards).then_some((names, cards))
}
