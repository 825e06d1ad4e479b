//! The teacher's page between races: the way in, the report, and the lesson's own settings.

use memory_match_author::classroom::{About, Order, RaceOrder};

use super::super::controls::{button, hint, problem, span};
use super::super::dialogs::class_links;
use super::super::icons::{Icon, icon};
use super::super::{language_picker, messages, results};
use super::{act, way_in};
use crate::html::{Element, el};
use crate::model::{ClassDialog, ClassMsg, Classroom, Dialog, Model, Msg, private_link};

pub fn view(model: &Model, classroom: &Classroom, results: &mut results::Page) -> Element {
    let strings = &model.strings;
    let maker = el("a", "brand").attr("href", "/maker").children([icon(Icon::Brand), span("", strings.get("name"))]);
    let content = match (&classroom.ending, &classroom.about) {
        (Some(refusal), _) => lone(model.refusal_in_words(Some(refusal))).attr("data-ended", ""),
        (None, None) => lone(strings.of_game("class.connecting")),
        (None, Some(about)) => el("div", "stack results")
            .child(welcome(model, classroom, about))
            .child(el("div", "").children(results.report(model)))
            .child(el("div", "halves on-screen").children([results::inbox(model), upkeep(model, classroom, about)])),
    };
    let main =
        el("main", "desk stack").children([alerts(model, classroom), content, messages(model, model.dialog.is_none())]);
    el("div", "").attr("id", "desk").children([el("header", "top").child(maker).children(language_picker(model)), main])
}

fn title(text: String) -> Element {
    el("h1", "").attr("id", "class-title").attr("tabindex", -1).attr("dir", "auto").text(text)
}

fn lone(text: String) -> Element {
    el("div", "panel lone").child(title(text))
}

pub fn alerts(model: &Model, classroom: &Classroom) -> Element {
    let alert =
        |is_so: bool, key| is_so.then(|| problem(model.strings.get(key), false).class("alert").attr("data-alert", key));
    el("div", "stack alerts")
        .attr("role", "alert")
        .children(alert(classroom.is_offline() && classroom.ending.is_none(), "reconnecting"))
        .children(alert(classroom.is_disk_full, "answersWait"))
}

fn welcome(model: &Model, classroom: &Classroom, about: &About) -> Element {
    let (strings, is_open) = (&model.strings, classroom.is_open);
    let lobby = RaceOrder::Open { unit: model.library.current.results.unit.clone(), teams: 0 };
    let project = button(Some(Icon::Expand), strings.get("project"), Msg::Open(Dialog::Class(ClassDialog::Code(0))));
    let joining = if is_open { "closeJoining" } else { "openJoining" };
    let facts = [
        Some(strings.count("pairCount", about.sets.len())),
        Some(if classroom.joined.is_empty() {
            strings.get("nobodyYet")
        } else {
            strings.count("workingCount", classroom.working.len())
        }),
        (!is_open).then(|| strings.get("joiningClosed")),
    ];
    let words = el("div", "stack").children([
        el("div", "").children([
            title(about.title.clone()),
            el("p", "facts").text(Vec::from_iter(facts.into_iter().flatten()).join(" · ")),
        ]),
        el("div", "line").children([
            act(model, Icon::Flag, "race", "race", ClassMsg::Order(Order::Race(lobby))).class("main"),
            project.attr("data-action", "project"),
            act(model, Icon::Lock, joining, "joining", ClassMsg::Order(Order::Joining(!is_open)))
                .attr("data-value", is_open),
        ]),
    ]);
    el("section", "panel welcome on-screen").children([words, way_in(model, &about.join)])
}

/// The private link is never on show, since this page often is.
fn upkeep(model: &Model, classroom: &Classroom, about: &About) -> Element {
    let strings = &model.strings;
    let origin = model.server.as_ref().map_or("", |server| &server.origin);
    let link = private_link(origin, &classroom.code, &classroom.key);
    let [pupils, private] = class_links(model, &about.join, &link);
    let delete = button(Some(Icon::Bin), strings.get("deleteLesson"), Msg::Open(Dialog::Class(ClassDialog::Delete)));
    el("section", "panel stack").children([
        el("h2", "").text(strings.get("thisLesson")),
        pupils,
        private,
        hint(strings.get("privateLinkHint")),
        el("div", "line spread")
            .children([hint(strings.count("keptFor", about.keep_days as usize)), delete.attr("data-action", "delete")]),
    ])
}
