//! A list whose lines start in turn with the same two labels, such as `Q:` and `A:`.

use crate::limits::Limit;
use crate::read::comment::is_comment;
use crate::read::table::Table;

pub fn table(text: &str) -> Result<Option<Table>, Limit> {
    fn parts(line: &str) -> Option<(&str, &str)> {
        let (label, side) = line.split_once([':', '：'])?;
        Some((label.trim_matches(|c: char| !c.is_alphabetic()), side)).filter(|(label, _)| !label.is_empty())
    }
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty() && !is_comment(line));
    let Some(lines) = lines.map(|(line, number)| Some((number, parts(line)?))).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let label = |index: usize| lines[index].1.0;
    if lines.len() < 4 || label(0) == label(1) || (2..lines.len()).any(|index| label(index) != label(index % 2)) {
        return Ok(None);
    }
    let mut table = Table::with_names(vec![label(0).into(), label(1).into()]);
    table.title = text
        .trim_start()
        .lines()
        .next()
        .filter(|line| is_comment(line))
        .map(|line| line.trim_start_matches(['#', '/', ' ']).into());
    for pair in lines.chunks(2) {
        table.push_texts(pair[0].0, pair.iter().map(|(_, (_, side))| side))?;
    }
    Ok(Some(table))
}
