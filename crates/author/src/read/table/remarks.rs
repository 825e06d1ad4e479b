//! Rows that only add to the pair above them, under a label such as "Example" or "Synonyms".

use std::collections::HashMap;

use super::Row;

/// A label stands after most words, and never twice in a row. An article that is many nouns' front does.
pub fn set_labelled_rows_aside(rows: &mut [Row]) {
    let front = |row: &Row| row.cells[0].text.to_lowercase();
    if rows.iter().any(|row| row.cells.len() > 2) {
        return;
    }
    let mut times = HashMap::<_, usize>::new();
    rows.iter().filter(|row| row.filled() == 2).for_each(|row| *times.entry(front(row)).or_default() += 1);
    let words = times.values().filter(|&&times| times == 1).count();
    times.retain(|label, times| {
        words >= 3 && *times >= 3 && *times * 3 >= words * 2 && label.contains(char::is_alphabetic)
    });
    if times.is_empty()
        || rows.windows(2).any(|two| times.contains_key(&front(&two[0])) && front(&two[0]) == front(&two[1]))
    {
        return;
    }
    rows.iter_mut().for_each(|row| row.is_aside |= times.contains_key(&front(row)));
}
