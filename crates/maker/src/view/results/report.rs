//! Who has handed in, how each did, and what the class gets wrong.

use memory_match_author::class::{self, Cause, Pair, Pupil, Remark, Report, Score};
use memory_match_author::problem::excerpt;

use super::super::controls::{button, enabled, hint, icon_button, problem, span};
use super::super::icons::Icon;
use super::{grid, unit_picker};
use crate::html::{Element, el, nothing};
use crate::model::{ClassDialog, Dialog, Field, Model, Msg, ResultsField};

const MOST_PAIRS: usize = 12;
/// More would say nothing new.
const MOST_REMARKS: usize = 50;

pub fn view(model: &Model, report: &Report) -> Element {
    let (strings, wanted) = (&model.strings, &model.library.current.results);
    let remarks = el("div", "stack remarks-on-codes")
        .children(report.remarks.iter().take(MOST_REMARKS).map(|it| remark(model, it)))
        .children(
            report
                .remarks
                .get(MOST_REMARKS..)
                .filter(|it| !it.is_empty())
                .map(|it| hint(strings.count("moreNotes", it.len()))),
        );
    let picker = unit_picker(model, Field::Results(ResultsField::Unit), &wanted.unit)
        .filter(|_| !wanted.codes.is_empty() || model.classroom.is_some());
    let has_pupils = !report.pupils.is_empty();
    let has_answers = report.pupils.iter().any(|pupil| pupil.tries > 0);
    let tools = el("div", "line report-tools")
        .maybe(picker)
        .children(has_pupils.then(|| tools(model, report)).into_iter().flatten());
    let title = [model.reported_title(), wanted.unit.clone()].into_iter().filter(|part| !part.is_empty());
    el("div", "stack report")
        .child(el("h2", "on-paper").text(Vec::from_iter(title).join(" · ")))
        .children([remarks, tools])
        .maybe((has_pupils || !report.missing.is_empty()).then(|| {
            el("div", "halves").child(pupils(model, report)).maybe(has_answers.then(|| most_missed(model, report)))
        }))
        .maybe((has_answers && !report.pairs.is_empty()).then(|| grid::view(model, report)))
}

fn tools(model: &Model, report: &Report) -> [Element; 3] {
    let tool =
        |picture, key: &str, message| button(Some(picture), model.strings.get(key), message).attr("data-action", key);
    [
        enabled(tool(Icon::Sparkle, "hardest", Msg::MakeHardest).class("main"), !report.hardest().is_empty()),
        tool(Icon::Printer, "print", Msg::Print),
        tool(Icon::Download, "spreadsheet", Msg::DownloadReport),
    ]
}

fn remark(model: &Model, Remark { code, name, cause }: &Remark) -> Element {
    let (strings, code) = (&model.strings, &model.results.codes[*code]);
    let key = match cause {
        Cause::Damaged => "codeCut",
        Cause::Newer => "codeNewer",
        Cause::OtherLesson => "codeOfOther",
        Cause::SameName => "codeSameName",
    };
    let named = if name.is_empty() { excerpt(code, 20) } else { format!("{name} ({})", excerpt(code, 12)) };
    el("div", "offer").attr("data-remark", key).children([
        problem(strings.fill(key, &[("name", &named)]), *cause == Cause::SameName),
        icon_button(Icon::Bin, strings.get("discard"), Msg::RemoveCodes(vec![code.clone()])),
    ])
}

fn bar(class: &str, percent: usize) -> Element {
    span(class, "").attr("style", format!("--share:{percent}%")).attr("aria-hidden", true)
}

fn fraction(score: Score) -> String {
    format!("{}/{}", score.known, score.asked)
}

fn heading(text: String) -> Element {
    el("th", "").attr("scope", "col").text(text)
}

fn pupils(model: &Model, report: &Report) -> Element {
    let strings = &model.strings;
    let row = |pupil: &Pupil| {
        let (key, other) =
            if pupil.score == pupil.first { ("latestWas", pupil.latest) } else { ("firstWas", pupil.first) };
        let notes = [
            Some(class::day(pupil)).filter(|day| !day.is_empty()),
            (pupil.tries > 0).then(|| strings.count("minuteCount", class::minutes(pupil) as usize)),
            (pupil.tries > 1).then(|| strings.fill(key, &[("text", &fraction(other))])),
            (pupil.time_factor > 1).then(|| strings.count("stretched", pupil.time_factor as usize)),
            (!pupil.is_listed).then(|| strings.get("notListed")),
        ];
        let codes = pupil.codes.iter().map(|&place| model.results.codes[place].clone()).collect();
        let remove =
            icon_button(Icon::Bin, strings.fill("removePupil", &[("name", &pupil.name)]), Msg::RemoveCodes(codes));
        let joined = model.classroom.as_ref().and_then(|it| Some((it, *it.joined.get(&pupil.name)?)));
        let is_working = joined.is_some_and(|(classroom, id)| classroom.working.contains(&id));
        let tools = joined.map_or(remove, |(_, id)| {
            let label = strings.fill("managePupil", &[("name", &pupil.name)]);
            icon_button(Icon::Pencil, label, Msg::Open(Dialog::Class(ClassDialog::Pupil(id))))
                .attr("data-action", "pupil")
        });
        let badge = if is_working { span("working", strings.get("working")) } else { nothing() };
        let name = [
            el("bdi", "").text(&pupil.name),
            badge,
            span("hint", Vec::from_iter(notes.into_iter().flatten()).join(" · ")),
        ];
        let figures = if pupil.tries > 0 { fraction(pupil.score) } else { "–".into() };
        let score = [span("", figures).attr("dir", "ltr"), bar("meter", pupil.score.percent())];
        let row = el("tr", "").attr("data-pupil", &pupil.name).attr("data-known", pupil.score.known);
        row.attr("data-asked", pupil.score.asked).attr_if(is_working, "data-working", "").children([
            el("th", "").attr("scope", "row").children(name),
            el("td", "").children(score),
            el("td", "").text(pupil.tries.to_string()),
            el("td", "on-screen").child(tools),
        ])
    };
    let actions = el("th", "on-screen").attr("scope", "col").child(span("unseen", strings.get("actions")));
    let top = el("tr", "").children(["pupil", "score", "tries"].map(|key| heading(strings.get(key)))).child(actions);
    let table =
        el("table", "").children([el("thead", "").child(top), el("tbody", "").children(report.pupils.iter().map(row))]);
    let (present, absent) =
        if model.classroom.is_some() { ("pupilCount", "notJoined") } else { ("handedIn", "notHandedIn") };
    let missing = el("div", "missing").children([
        el("h3", "").text(strings.count(absent, report.missing.len())),
        el("ul", "").children(report.missing.iter().map(|name| el("li", "").attr("data-missing", name).text(name))),
    ]);
    el("section", "panel stack")
        .child(el("h2", "").text(strings.count(present, report.pupils.len())))
        .maybe((!report.missing.is_empty()).then_some(missing))
        .maybe((!report.pupils.is_empty()).then_some(table))
}

fn most_missed(model: &Model, report: &Report) -> Element {
    let strings = &model.strings;
    let row = |pair: &Pair| {
        let usual = pair.usual.as_ref().map(|(wrong, count)| {
            let answer = excerpt(&class::wrong_answer(wrong, |place| model.reported_set(place)), 40);
            el("td", "").children([el("bdi", "").text(answer), span("hint", format!("×{count}"))])
        });
        let faces = excerpt(&class::faces(model.reported_set(pair.place)).join(" = "), 80);
        let missed = [
            span("", format!("{}/{}", pair.missed, pair.asked)).attr("dir", "ltr"),
            bar("meter missed", pair.missed * 100 / pair.asked),
        ];
        el("tr", "").attr("data-missed", &faces).children([
            el("th", "").attr("scope", "row").child(el("bdi", "").text(&faces)),
            el("td", "").children(missed),
            usual.unwrap_or_else(|| el("td", "")),
        ])
    };
    let rows = Vec::from_iter(report.pairs.iter().filter(|pair| pair.missed > 0).take(MOST_PAIRS).map(row));
    let top = el("tr", "").children(["pair", "missedBy", "usualAnswer"].map(|key| heading(strings.get(key))));
    let content = match rows.is_empty() {
        true => hint(strings.get("noneMissed")),
        false => el("table", "").children([el("thead", "").child(top), el("tbody", "").children(rows)]),
    };
    el("section", "panel stack").children([el("h2", "").text(strings.get("mostMissed")), content])
}
