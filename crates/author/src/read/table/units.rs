//! The columns that say which unit each row is in.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::Row;
use super::heading::folded;
use super::survey::Profile;
use crate::limits::MAX_UNITS;
use crate::notation::plain;

/// Unit, week, lesson and chapter, in the interface's languages.
const HEADINGS: &str = "unit week lesson chapter unidad semana lección capítulo unité semaine leçon chapitre einheit \
    woche lektion kapitel unidade lição unità settimana lezione capitolo раздел неделя урок глава ünite hafta ders bölüm \
    単元 週 課 章 单元 周 课 इकाई सप्ताह पाठ अध्याय الوحدة الأسبوع الدرس الفصل";
/// What may follow one of those, as in "Week no.".
const ENDINGS: [&str; 6] = ["", "no", "nr", "number", "name", "title"];

pub fn heads_units(name: &str) -> bool {
    let name = folded(name);
    let ends_well = |rest: &str| ENDINGS.contains(&rest.trim_start());
    HEADINGS.split(' ').any(|heading| name.strip_prefix(&folded(heading)).is_some_and(ends_well))
}

/// Each row's unit, by its line. An empty cell means the one above, as under a merged cell.
pub fn by_line(rows: &[&Row], columns: &[&Profile]) -> BTreeMap<usize, String> {
    let (mut names, mut units) = (vec![String::new(); columns.len()], BTreeMap::new());
    let mut first_spellings = HashMap::new();
    for row in rows {
        for (name, column) in names.iter_mut().zip(columns) {
            row.cell(column.index).into_iter().for_each(|cell| *name = unit_name(&cell.text));
        }
        let parts = Vec::from_iter(names.iter().map(String::as_str).filter(|name| !name.is_empty()));
        if !parts.is_empty() {
            let name = parts.join(" · ");
            units.insert(row.line, first_spellings.entry(however_typed(&name)).or_insert(name).clone());
        }
    }
    if first_spellings.len() > MAX_UNITS { BTreeMap::new() } else { units }
}

/// Capitals, wide letters and a full stop at the end make no new unit.
fn however_typed(name: &str) -> String {
    name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect()
}

/// Plain text on one line.
pub fn unit_name(text: &str) -> String {
    Vec::from_iter(plain(text).split_whitespace()).join(" ")
}
