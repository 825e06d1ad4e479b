//! What a worksheet leaves for its pupil to fill in.

use super::heading::Heading;

/// Whether a row is only labels with their blanks, as `Name: ____  Date: ____` is and `I am ____ | happy` is not.
pub fn is_form(cells: &[&str]) -> bool {
    let is_blank = |text: &str| ["___", "＿＿", ".....", "……"].iter().any(|stroke| text.contains(stroke));
    if !cells.iter().any(|cell| is_blank(cell)) {
        return false;
    }
    let cells = Vec::from_iter(cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty()));
    let is_stroke = |letter: char| "_＿.…".contains(letter);
    cells.iter().enumerate().all(|(at, cell)| {
        let is_followed = cells.get(at + 1).is_some_and(|next| next.starts_with(is_stroke) && is_blank(next));
        // In `Score: ___ / 10` the number belongs to the blank.
        let cell = cell.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').trim_end_matches(['/', ' ']);
        let is_label = |label: &str| {
            let label = label.trim_matches([' ', '\t', '/', ',']);
            let is_named =
                label.ends_with([':', '：']) || is_followed || Heading::of(label).is_some() || label == "Class";
            label.is_empty() || is_named && label.split(' ').count() <= 3
        };
        (is_followed || cell.ends_with(is_stroke) && is_blank(cell)) && cell.split(is_stroke).all(is_label)
    })
}
