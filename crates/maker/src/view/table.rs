//! The table of pairs. Every row is in the page, but only the groups of rows near the screen have fields.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use memory_match_author::concern::Cause;
use memory_match_author::deck::Face;
use memory_match_author::problem::Fault;

use super::controls::{bound, button, enabled, hint, icon_button, problem, span, text_input};
use super::icons::{Icon, icon};
use super::picker::swatch;
use super::signs;
use super::typeset::typeset;
use crate::draft::{Asset, Kind, Row};
use crate::html::{Behaviour, Element, el, nothing};
use crate::model::{Dialog, Field, Model, Msg, Slot, cell_id};
use crate::pictures::{has_picture, is_colour};

const GROUP: usize = 20;
/// A table up to this long has all its fields, wherever it is scrolled.
const SHORT: usize = 60;

#[derive(Default)]
pub struct Table {
    groups: Vec<(Inputs, Rc<Element>)>,
}

/// All that a group's look depends on.
#[derive(PartialEq)]
struct Inputs {
    rows: Vec<Shared<Row>>,
    media: Shared<BTreeMap<String, Asset>>,
    faults: Vec<Option<Fault>>,
    /// The row that is being typed in, whose flaws are not told yet.
    typed: Option<usize>,
    one_caption: Vec<bool>,
    starts_a_unit: bool,
    signs: Option<(usize, usize)>,
    is_near: bool,
    unplayable: usize,
    language: &'static str,
}

/// Compared by address.
struct Shared<T>(Rc<T>);

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Table {
    pub fn view(&mut self, model: &Model) -> Element {
        let (strings, draft) = (&model.strings, model.draft());
        let mut earlier = std::mem::take(&mut self.groups).into_iter();
        for start in (0..draft.rows.len()).step_by(GROUP) {
            let range = start..draft.rows.len().min(start + GROUP);
            let holds_cursor = model.cursor.is_some_and(|(row, _)| range.contains(&row));
            let inputs = Inputs {
                rows: draft.rows[range.clone()].iter().cloned().map(Shared).collect(),
                media: Shared(draft.media.clone()),
                faults: range.clone().map(|row| fault(model, row).cloned()).collect(),
                typed: typed_row(model).filter(|row| range.contains(row)),
                one_caption: range.clone().map(|row| model.has_one_caption(row)).collect(),
                starts_a_unit: draft.starts_a_unit(start),
                signs: model.card_with_signs().filter(|(row, _)| range.contains(row)),
                is_near: draft.rows.len() <= SHORT || holds_cursor || model.near.contains(&(start / GROUP)),
                unplayable: model.verdict.faults.range(range.clone()).count(),
                language: strings.tag,
            };
            let kept = earlier.next().filter(|(known, _)| *known == inputs).map(|(_, group)| group);
            let group = kept.unwrap_or_else(|| Rc::new(group(model, range, inputs.is_near)));
            self.groups.push((inputs, group));
        }
        let table = el("div", "")
            .attr("role", "table")
            .attr("aria-labelledby", "pairs-title")
            .attr("style", format!("--sides:{}", draft.sides()))
            .child(head(model))
            .children(self.groups.iter().map(|(_, group)| group.clone()));
        let add = button(Some(Icon::Plus), strings.get("addRow"), Msg::AddRow)
            .attr("id", "add-row")
            .attr("data-action", "add");
        let add_unit = button(Some(Icon::Shelf), strings.get("addUnit"), Msg::AddUnit).attr("data-action", "add-unit");
        let lacks_pictures = draft.rows.iter().any(|row| wants_a_picture(row));
        let suggest = || {
            let suggest = button(Some(Icon::Sparkle), strings.get("suggest"), Msg::Open(Dialog::Suggestions));
            lacks_pictures.then(|| el("div", "suggesting").child(suggest.class("chip").attr("data-action", "suggest")))
        };
        // One of the two shows: on a phone the upper one would push the first pair out of sight.
        let foot = el("div", "line foot").children([add, add_unit]).maybe(suggest()).child(hint(strings.get("keys")));
        el("section", "panel pairs").child(tools(model)).maybe(suggest()).children([table, foot])
    }
}

/// A blank row counts, lest the table jump at its first letter. One of sums does not.
fn wants_a_picture(row: &Row) -> bool {
    let has_letters = row.set.faces.iter().any(|face| face.text.chars().any(char::is_alphabetic));
    (row.is_blank() || has_letters) && !row.set.faces.iter().any(has_picture)
}

/// Nobody is told that a row is unfinished while they are typing it.
fn fault(model: &Model, row: usize) -> Option<&Fault> {
    model.verdict.faults.get(&row).filter(|_| typed_row(model) != Some(row))
}

fn typed_row(model: &Model) -> Option<usize> {
    model.cursor.and_then(|(row, is_typed)| is_typed.then_some(row))
}

fn tools(model: &Model) -> Element {
    let strings = &model.strings;
    let count = el("h2", "").attr("id", "pairs-title").attr("tabindex", -1).attr("aria-live", "polite");
    let faults = model.rows_to_mend().into_iter().filter(|&row| typed_row(model) != Some(row)).count();
    let problems = || button(Some(Icon::Warning), strings.count("toMend", faults), Msg::NextProblem).class("chip mend");
    let tool = |picture, key: &str, message| icon_button(picture, strings.get(key), message).attr("data-action", key);
    el("div", "line tools")
        .child(count.text(strings.count("pairCount", model.verdict.playable.len())))
        .maybe((faults > 0).then(problems))
        .child(signs::switch(model))
        .child(tool(Icon::Swap, "swap", Msg::SwapSides))
        .child(enabled(tool(Icon::Undo, "undo", Msg::Undo), model.can_undo()))
        .child(enabled(tool(Icon::Redo, "redo", Msg::Redo), model.can_redo()))
}

fn head(model: &Model) -> Element {
    let column = |name: Element| el("div", "").attr("role", "columnheader").child(name);
    let side = |side| match model.draft().language(side) {
        "" => column(span("", model.side_name(side))),
        tag => column(span("", format!("{} · {}", model.side_name(side), model.strings.language_name(tag)))),
    };
    el("div", "row head")
        .attr("role", "row")
        .child(column(span("unseen", "#")))
        .children((0..model.draft().sides()).map(side))
        .child(column(span("unseen", model.strings.get("actions"))))
}

fn group(model: &Model, rows: Range<usize>, is_near: bool) -> Element {
    let row = |index: usize| {
        let row = if is_near { editable_row(model, index) } else { plain_row(&model.draft().rows[index]) };
        let is_pair = !model.draft().rows[index].is_blank() && !model.verdict.faults.contains_key(&index);
        let heading = if model.draft().starts_a_unit(index) { unit_heading(model, index) } else { nothing() };
        [heading, row.attr("role", "row").attr_if(is_pair, "data-row", index).on(Behaviour::Row(index))]
    };
    el("div", "group")
        .attr("role", "rowgroup")
        .attr("data-group", rows.start / GROUP)
        .attr("style", format!("--rows:{}", rows.len()))
        .children(rows.flat_map(row))
}

fn unit_heading(model: &Model, row: usize) -> Element {
    let (label, name) = (model.strings.get("unit"), &model.draft().rows[row].unit);
    let field = text_input(Field::Unit(row), name)
        .attr("data-unit", name)
        .attr("aria-label", &label)
        .attr("placeholder", label);
    el("div", "unit").attr("role", "row").child(el("div", "").attr("role", "cell").children([icon(Icon::Shelf), field]))
}

fn plain_row(row: &Row) -> Element {
    let faces: Vec<_> = row.set.faces.iter().map(Face::label).collect();
    el("div", "row far").child(span("", faces.join(" · ")).attr("role", "cell"))
}

fn editable_row(model: &Model, index: usize) -> Element {
    let (strings, row) = (&model.strings, &model.draft().rows[index]);
    let number = el("div", "number").attr("role", "rowheader").attr("draggable", true).text((index + 1).to_string());
    let actions = el("div", "actions").attr("role", "cell").children([
        icon_button(Icon::More, strings.count("editRow", index + 1), Msg::Open(Dialog::Row(index)))
            .attr("data-action", "details"),
        icon_button(Icon::Bin, strings.count("deleteRow", index + 1), Msg::DeleteRow(index))
            .attr("data-action", "delete"),
    ]);
    let fault = fault(model, index);
    // The reader knows better than the table why a file is not there.
    let is_explained = row.remarks.iter().any(Fault::is_fatal) && matches!(fault, Some(Fault::File { .. }));
    let flaws =
        model.flaws.by_row.get(&index).filter(|_| typed_row(model) != Some(index)).map_or(&[][..], Vec::as_slice);
    let is_explained = is_explained || flaws.iter().any(Cause::is_fatal);
    let remarks = el("div", "remarks")
        .attr("role", "cell")
        .attr("id", format!("remarks-{index}"))
        .children(fault.filter(|_| !is_explained).map(|fault| problem(strings.fault(fault), false)))
        .children(flaws.iter().map(|flaw| problem(strings.cause(flaw), !flaw.is_fatal())))
        .children(row.remarks.iter().map(|remark| problem(strings.fault(remark), !remark.is_fatal())))
        .children((!row.set.note.is_empty()).then(|| hint(row.set.note.clone()).attr("dir", "auto")));
    let is_described = !remarks.children.is_empty();
    let is_caption = model.has_one_caption(index);
    let faces = &row.set.faces[..if is_caption { 1 } else { row.set.faces.len() }];
    let cells = faces.iter().enumerate().flat_map(|(side, face)| {
        let name = if is_caption { strings.get("caption") } else { model.side_name(side) };
        let field = Field::Text { row: index, side };
        let text = bound(el("textarea", ""), field, &face.text)
            .text(&face.text)
            .attr("id", cell_id(index, side))
            .attr("rows", 1)
            .attr("dir", "auto")
            .attr("enterkeyhint", "next")
            .attr("autocapitalize", "off")
            .attr("aria-label", format!("{name}, {}", index + 1))
            .attr_if(is_caption, "placeholder", name)
            .attr_if(!face.lang.is_empty(), "lang", &face.lang)
            .attr_if(fault.is_some() && face.is_empty(), "aria-invalid", true)
            .attr_if(is_described, "aria-describedby", format!("remarks-{index}"));
        let cell = cell(model, index, face, text).on(Behaviour::Files(Some(Slot::Face { row: index, side })));
        let signs = || el("div", "under").attr("role", "cell").child(signs::bar(model, index, side));
        let signs = if model.card_with_signs() == Some((index, side)) { signs() } else { nothing() };
        [if is_caption { cell.class("caption").attr("aria-colspan", row.set.faces.len()) } else { cell }, signs]
    });
    el("div", "row").child(number).children(cells).child(actions).children(is_described.then_some(remarks))
}

/// Its buttons do what the row's own does, so the Tab key passes them by.
fn cell(model: &Model, row: usize, face: &Face, text: Element) -> Element {
    let (label, open) = (model.strings.get("addMedia"), Msg::Open(Dialog::Row(row)));
    let picture = model.draft().asset(face, Kind::Picture).map(|asset| {
        let image = el("img", "").attr("data-blob", &asset.blob).attr("alt", face.label()).attr("draggable", false);
        el("button", "thumb").attr("tabindex", -1).on(Behaviour::Click(open.clone())).child(image)
    });
    let has_sound = model.draft().asset(face, Kind::Sound).is_some();
    let opener = match (has_sound, &picture) {
        (true, _) => Some(icon_button(Icon::Sound, label, open).class("sound")),
        (false, None) => Some(icon_button(Icon::Picture, label, open)),
        (false, Some(_)) => None,
    };
    let copy = picture.clone().filter(|_| model.has_one_caption(row)).map(|copy| copy.attr("aria-hidden", true));
    el("div", "cell")
        .attr("role", "cell")
        .maybe(picture)
        .maybe(copy.or_else(|| is_colour(&face.text).then(|| swatch(&face.text))))
        .child(el("div", "grow").attr("data-text", &face.text).child(text))
        .maybe(typeset(&face.text))
        .maybe(opener.map(|opener| opener.attr("tabindex", -1)))
}
