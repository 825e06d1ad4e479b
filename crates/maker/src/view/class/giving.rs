//! Share, on a class server: the classes that have this game, and a way to give it to another.

use super::super::controls::{button, enabled, fold, hint, icon_button, labelled, problem, span, text_input};
use super::super::dialogs::{class_links, left_out};
use super::super::icons::{Icon, icon};
use super::{act, way_in};
use crate::html::{Element, el};
use crate::model::{Class, ClassDialog, ClassField, ClassMsg, Dialog, Field, Model, Msg, Server};

/// `as_link` is what Share has without a server.
pub fn giving(model: &Model, server: &Server, as_link: Element) -> Element {
    let (strings, classes, is_busy) = (&model.strings, model.classes(), model.is_giving());
    if let Some(fault) = &model.verdict.overall {
        return el("div", "stack").child(problem(strings.fault(fault), true)).maybe(links(model));
    }
    let edition = model.edition();
    let key =
        text_input(Field::Class(ClassField::ServerKey), &server.key).attr("type", "password").attr("data-field", "key");
    let asking =
        el("div", "field").children([labelled(strings.get("serverKey"), key), hint(strings.get("serverKeyHint"))]);
    let give =
        act(model, Icon::People, if classes.is_empty() { "give" } else { "giveAgain" }, "give", ClassMsg::Give(None));
    el("div", "stack")
        .maybe(left_out(model))
        .maybe(classes.is_empty().then(|| el("p", "").text(strings.get("giveLead"))))
        .child(
            el("div", "stack")
                .children(classes.iter().enumerate().map(|(place, it)| class(model, it, place, &edition))),
        )
        .maybe(server.asks_for_key.then_some(asking))
        .child(enabled(if classes.is_empty() { give.class("main") } else { give }, !is_busy))
        .maybe(is_busy.then(|| el("progress", "").attr("aria-label", strings.get("packing"))))
        .child(fold(strings.get("share"), [as_link]))
}

fn class(model: &Model, class: &Class, place: usize, edition: &str) -> Element {
    let (strings, code) = (&model.strings, &class.given.code);
    let correct = act(model, Icon::Up, "sendCorrection", "correct", ClassMsg::Give(Some(code.clone()))).class("main");
    let offer = el("div", "offer")
        .children([problem(strings.get("classIsBehind"), true), enabled(correct, !model.is_giving())]);
    let project =
        button(Some(Icon::Expand), strings.get("project"), Msg::Open(Dialog::Class(ClassDialog::Code(place))));
    let forget = icon_button(
        Icon::Cross,
        strings.fill("forgetClass", &[("name", code)]),
        Msg::Class(ClassMsg::Forget(code.clone())),
    );
    el("section", "box stack given")
        .attr("data-class", code)
        .maybe((class.edition != edition).then_some(offer))
        .child(way_in(model, &class.given.join))
        .child(el("div", "line").children([
            to_results(model, class, false).class("main"),
            project.attr("data-action", "project"),
            forget.attr("data-action", "forget"),
        ]))
        .children(class_links(model, &class.given.join, &class.given.teacher))
}

fn to_results(model: &Model, class: &Class, with_code: bool) -> Element {
    let code = with_code.then(|| span("hint", &class.given.code));
    el("a", "button")
        .attr("href", &class.given.teacher)
        .attr("target", "_blank")
        .attr("data-action", "class-page")
        .children([icon(Icon::Flag), span("", model.strings.get("classPage"))])
        .children(code)
}

/// The way to each class's own page. Nothing, for a game that no class has.
pub fn links(model: &Model) -> Option<Element> {
    let links = model.classes().iter().map(|class| to_results(model, class, true));
    (!model.classes().is_empty()).then(|| el("div", "line on-screen").children(links))
}
