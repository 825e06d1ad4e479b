//! The Results page: the ways for codes to come in, and the report on them.

mod grid;
mod report;

use std::collections::BTreeSet;
use std::rc::Rc;

use memory_match_author::class::{Report, find_codes};
use memory_match_author::classroom::PupilId;

use super::class;
use super::controls::{Entries, bound, button, chooser, file_input, fold, hint, labelled, problem, select};
use super::icons::Icon;
use crate::html::{Element, el};
use crate::model::{Dialog, Field, Model, Msg, ResultsField};

/// It remembers the report's part of the page, which is large and seldom changes.
#[derive(Default)]
pub struct Page {
    shown: Option<(Rc<Report>, &'static str, Rc<Element>)>,
    working: BTreeSet<PupilId>,
}

impl Page {
    pub fn view(&mut self, model: &Model) -> Element {
        el("div", "stack results").maybe(class::links(model)).child(inbox(model)).children(self.report(model))
    }

    pub fn report(&mut self, model: &Model) -> Option<Rc<Element>> {
        let working = model.classroom.as_ref().map(|classroom| classroom.working.clone()).unwrap_or_default();
        if std::mem::replace(&mut self.working, working) != self.working {
            self.shown = None;
        }
        let is_current = |(report, language, _): &(Rc<Report>, &str, _)| {
            model.results.report.as_ref().is_some_and(|it| Rc::ptr_eq(it, report)) && *language == model.strings.tag
        };
        let built = |it: &Rc<Report>| (it.clone(), model.strings.tag, Rc::new(report::view(model, it)));
        self.shown = self.shown.take().filter(is_current).or_else(|| model.results.report.as_ref().map(built));
        self.shown.as_ref().map(|(.., shown)| shown.clone())
    }
}

pub fn inbox(model: &Model) -> Element {
    let (strings, wanted, pasted) = (&model.strings, &model.library.current.results, &model.results.pasted);
    let area = |field, name: &str, value: &str| {
        bound(el("textarea", "input"), Field::Results(field), value).attr("data-field", name).attr("spellcheck", false)
    };
    let codes = area(ResultsField::Codes, "codes", pasted).attr("data-emptied", "").attr("rows", 2);
    let names = area(ResultsField::Names, "names", &wanted.names).attr("rows", 5).attr("dir", "auto");
    let files = file_input().attr("multiple", "").attr("data-field", "results");
    let ways = el("div", "line").children([
        button(Some(Icon::Camera), strings.get("scan"), Msg::Open(Dialog::Scan)).attr("data-action", "scan"),
        chooser(Icon::File, strings.get("chooseFiles"), files, None),
    ]);
    let obstacle = model.verdict.overall.as_ref().map(|fault| strings.fault(fault)).or_else(|| {
        let is_on = |option: &str| *model.draft().choices.get(option) == true;
        (!is_on("/options/handIn") || !is_on("/options/quiz")).then(|| strings.get("noHandIn"))
    });
    let title = if model.classroom.is_some() { "collectOffline" } else { "collect" };
    el("section", "panel stack inbox")
        .child(el("h2", "").attr("id", "results-title").attr("tabindex", -1).text(strings.get(title)))
        .child(hint(strings.get("collectHint")))
        .maybe(obstacle.filter(|_| model.classroom.is_none()).map(|text| problem(text, true)))
        .child(el("div", "ways-in").children([labelled(strings.get("pasteCodes"), codes), ways]))
        .maybe(
            (!pasted.trim().is_empty() && find_codes(pasted).is_empty())
                .then(|| problem(strings.get("noCode"), true).attr("role", "status")),
        )
        .child(fold(strings.get("classList"), [labelled(strings.get("classListHint"), names)]))
}

/// Nothing, for a game with no units.
pub fn unit_picker(model: &Model, field: Field, chosen: &str) -> Option<Element> {
    let names = model.unit_names();
    let mut entries: Entries = vec![(String::new(), model.strings.get("allUnits"))];
    entries.extend(names.iter().map(|name| (name.to_string(), name.to_string())));
    let picker = select(field, if names.iter().any(|name| name == chosen) { chosen } else { "" }, entries)
        .attr("data-field", "unit");
    (names.len() > 1).then(|| labelled(model.strings.get("unit"), picker))
}

pub fn scanner(model: &Model) -> Element {
    let video = el("video", "").attr("id", "viewfinder").attr("autoplay", "").attr("playsinline", "").attr("muted", "");
    let count = model.results.report.as_ref().map_or(0, |report| report.pupils.len());
    let foot = el("div", "line spread").children([
        el("p", "").attr("data-scanned", count).text(model.strings.count("handedIn", count)),
        button(None, model.strings.get("done"), Msg::Close).class("main"),
    ]);
    el("div", "stack").children([el("p", "").text(model.strings.get("scanHint")), video, foot])
}
