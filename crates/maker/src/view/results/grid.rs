//! Every pupil against every pair. Each mark has a sign as well as a colour.

use memory_match_author::class::{self, Mark, Pupil, Report};
use memory_match_author::problem::excerpt;

use super::super::controls::{hint, span};
use crate::html::{Element, el};
use crate::model::Model;

/// A page with more is slow to lay out. The spreadsheet has them all.
const MOST_CELLS: usize = 8_000;
/// What is shown of a grid that cannot be whole.
const CELLS_IN_A_SAMPLE: usize = 2_000;
const MOST_COLUMNS: usize = 250;
/// As many as fit across a sheet of paper.
const COLUMNS_IN_A_TABLE: usize = 40;

const MARKS: [(Mark, &str, &str); 3] =
    [(Mark::Known, "markKnown", "✓"), (Mark::Learnt, "markLearnt", "↗"), (Mark::Missed, "markMissed", "✕")];

pub fn view(model: &Model, report: &Report) -> Element {
    let (strings, all_columns) = (&model.strings, report.columns());
    let columns = &all_columns[..all_columns.len().min(MOST_COLUMNS)];
    let fits = report.pupils.len() * columns.len() <= MOST_CELLS;
    let pupils = if fits { &report.pupils } else { &report.pupils[..CELLS_IN_A_SAMPLE / columns.len()] };
    let is_cut = columns.len() < all_columns.len() || pupils.len() < report.pupils.len();
    let key = MARKS.map(|(_, key, sign)| {
        el("li", "")
            .children([span("sign", sign).attr("data-mark", key).attr("aria-hidden", true), span("", strings.get(key))])
    });
    let tables = el("div", "grids").attr("tabindex", 0).attr("role", "group").attr("aria-labelledby", "grid-title");
    el("section", "panel stack")
        .child(el("h2", "").attr("id", "grid-title").text(strings.get("everyAnswer")))
        .child(el("ul", "line key").children(key))
        .child(tables.children(columns.chunks(COLUMNS_IN_A_TABLE).map(|columns| table(model, pupils, columns))))
        .maybe(is_cut.then(|| hint(strings.get("gridCut"))))
}

fn table(model: &Model, pupils: &[Pupil], columns: &[usize]) -> Element {
    let names = MARKS.map(|(_, key, _)| model.strings.get(key));
    let heading = |&place: &usize| {
        let faces = class::faces(model.reported_set(place));
        el("th", "").attr("scope", "col").attr("title", faces.join(" = ")).child(span("", excerpt(&faces[0], 18)))
    };
    let row = |pupil: &Pupil| {
        let cell = |place: &usize| match MARKS
            .iter()
            .zip(&names)
            .find(|((mark, ..), _)| pupil.marks.get(place) == Some(mark))
        {
            Some(((_, key, sign), name)) => el("td", "").attr("data-mark", key).attr("aria-label", name).text(*sign),
            None => el("td", ""),
        };
        el("tr", "")
            .child(el("th", "").attr("scope", "row").text(excerpt(&pupil.name, 24)))
            .children(columns.iter().map(cell))
    };
    let top = el("tr", "").child(el("td", "")).children(columns.iter().map(heading));
    el("table", "grid").children([el("thead", "").child(top), el("tbody", "").children(pupils.iter().map(row))])
}
