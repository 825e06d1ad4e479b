//! The dialogs' frame, and the two that hand the game out: as files, and as a link.

use memory_match_author::pack::{self, Format};

use super::controls::{button, fold, hint, icon_button, labelled, problem, span, text_input};
use super::icons::{Icon, icon};
use super::{class, cropper, library, messages, packs, picker, results, row_dialog, suggestions};
use crate::html::{Behaviour, Element, el, nothing};
use crate::jobs::Export;
use crate::model::{Control, Dialog, Field, Model, Msg};
use crate::share::{self, Code, Shared};

pub fn dialog(model: &Model, dialog: Dialog) -> Element {
    let strings = &model.strings;
    let picker = model.picking.as_ref().map(|it| ("narrow", strings.get("findPicture"), picker::content(model, it)));
    let cropper = model.cropping.as_ref().map(|it| ("narrow", strings.get("crop"), cropper::content(model, it)));
    let (class, title, content) = picker.or(cropper).unwrap_or_else(|| match dialog {
        Dialog::Row(row) => ("", strings.count("row", row + 1), row_dialog::content(model, row)),
        Dialog::Formats => ("", strings.get("formats"), formats(model)),
        Dialog::Share if let Some(server) = &model.server => {
            ("narrow", share_label(model), class::giving(model, server, sharing(model)))
        }
        Dialog::Share => ("narrow", share_label(model), sharing(model)),
        Dialog::Class(dialog) => class::dialog(model, dialog),
        Dialog::Projected => ("projected", model.title_of(model.draft()), projected(model)),
        Dialog::Library => ("narrow", strings.get("library"), library::content(model)),
        Dialog::Scan => ("narrow", strings.get("scan"), results::scanner(model)),
        Dialog::Suggestions => ("narrow", strings.get("suggest"), suggestions::content(model)),
        Dialog::Pack(pack) => {
            let choices = model.recipe.as_ref().map_or_else(nothing, |recipe| packs::choices(model, recipe));
            ("narrow", strings.get(pack.key()), choices)
        }
    });
    let title = el("h2", "").attr("id", "dialog-title").attr("tabindex", -1).attr("autofocus", "").text(title);
    let leave = if model.can_go_back() { Msg::Back } else { Msg::Close };
    let close = icon_button(Icon::Cross, strings.get("close"), leave).attr("data-action", "close");
    el("dialog", class)
        .attr("aria-labelledby", "dialog-title")
        .child(el("div", "stack").children([el("div", "line spread").children([title, close]), content]))
        .child(messages(model, true))
}

/// On a class server a link is only one of the ways.
pub fn share_label(model: &Model) -> String {
    if model.server.is_some() { model.strings.get("shareAnyWay") } else { model.strings.get("share") }
}

fn formats(model: &Model) -> Element {
    use Format::{CrazyGames, Html, Itch, Poki, Print, Pwa, Scorm12, Scorm2004};
    let strings = &model.strings;
    let game = |format: Format| Export::Game(format as usize);
    let offer = |&export: &Export| {
        let key = export.key();
        let words =
            [span("", strings.get(&format!("format.{key}"))), span("hint", strings.get(&format!("next.{key}")))];
        let offer = el("button", "button").attr("data-format", key).on(Behaviour::Click(Msg::Download(export)));
        offer.children([icon(Icon::Download), el("span", "").children(words)])
    };
    let offers = |exports: &[Export]| el("div", "formats").children(exports.iter().map(offer));
    let papers = [("a4", "A4"), ("letter", "Letter")].map(|(value, name)| (value.into(), name.into())).into();
    let title = &model.draft().about.title;
    let snippet = pack::snippet(&Export::PAGE.file_name(title), if title.is_empty() { "Memory Match" } else { title });
    el("div", "stack").children([
        offers(&[game(Html), game(Print), game(Scorm12), game(Scorm2004), Export::Csv, Export::Json]),
        fold(
            strings.get("printing"),
            [el("div", "columns").children([
                model.select_field("paper", Field::Choice("/print/paper"), papers),
                model.check_field("printBacks", None, Field::Choice("/print/backs")),
                model.check_field("printKey", None, Field::Choice("/print/key")),
            ])],
        ),
        fold(
            strings.get("publishing"),
            [offers(&[game(Pwa), game(Itch), game(Poki), game(CrazyGames)]), copyable(model, "embed", &snippet)],
        ),
    ])
}

/// A text that its dialog is there to hand over.
pub fn copyable(model: &Model, key: &str, text: &str) -> Element {
    line_to_copy(model.strings.get(key), field_to_copy(key, text), copy_button(model, text).class("main"))
}

/// The pupils' link and the teacher's own, which is masked since a class may be looking at the screen.
pub fn class_links(model: &Model, pupils: &str, private: &str) -> [Element; 2] {
    let masked = field_to_copy("privateLink", private).attr("type", "password");
    [
        line_to_copy(model.strings.get("pupilsLink"), field_to_copy("pupilsLink", pupils), copy_button(model, pupils)),
        line_to_copy(model.strings.get("privateLink"), masked, copy_button(model, private)),
    ]
}

fn field_to_copy(key: &str, text: &str) -> Element {
    el("input", "input").attr("readonly", "").attr("dir", "ltr").attr("data-field", key).attr("value", text)
}

fn copy_button(model: &Model, text: &str) -> Element {
    button(None, model.strings.get("copy"), Msg::Copy(text.into()))
}

fn line_to_copy(label: String, field: Element, copy: Element) -> Element {
    el("div", "line copyable").children([labelled(label, field), copy])
}

fn sharing(model: &Model) -> Element {
    let strings = &model.strings;
    let obstacle = model.verdict.overall.as_ref().map(|fault| strings.fault(fault));
    let has_media = !model.draft().only(&model.verdict.playable).media.is_empty();
    let obstacle = obstacle.or_else(|| has_media.then(|| strings.get("shareMedia")));
    if let Some(obstacle) = obstacle {
        return problem(obstacle, true);
    }
    let address = text_input(Field::Address, model.address())
        .attr("type", "url")
        .attr("data-field", "address")
        .attr("placeholder", "https://school.example/memory-match.html");
    let is_wrong = !model.address().is_empty() && share::game_address(model.address()).is_none();
    let outcome = el("div", "stack").attr("aria-live", "polite").children(match &model.shared {
        None if is_wrong => vec![problem(strings.get("badAddress"), true)],
        None if model.address().is_empty() => {
            let plain = button(Some(Icon::Download), strings.get("plainGame"), Msg::Download(Export::Plain));
            vec![plain.attr("data-format", "plain")]
        }
        None => Vec::new(),
        Some(Shared::TooLarge) => vec![problem(strings.get("tooLongForLink"), false)],
        Some(Shared::Link { link, .. }) if link.len() > share::LONGEST_SAFE_LINK => {
            vec![copyable(model, "link", link), problem(strings.get("longLink"), true)]
        }
        Some(Shared::Link { link, code: None }) => {
            vec![copyable(model, "link", link), problem(strings.get("tooLongForCode"), true)]
        }
        Some(Shared::Link { link, code: Some(code) }) => vec![
            copyable(model, "link", link),
            qr(code, strings.get("code")),
            button(Some(Icon::Expand), strings.get("project"), Msg::Open(Dialog::Projected))
                .attr("data-action", "project"),
        ],
    });
    let address =
        el("div", "field").children([labelled(strings.get("address"), address), hint(strings.get("addressHint"))]);
    let (asked, folded) = if model.knows_its_site() {
        (None, Some(fold(strings.get("otherAddress"), [address])))
    } else {
        (Some(address), None)
    };
    el("div", "stack")
        .maybe(left_out(model).filter(|_| model.server.is_none()))
        .child(el("p", "").text(strings.get("shareLead")))
        .maybe(asked)
        .maybe(results::unit_picker(model, Field::Dialog(Control::SharedUnit), &model.shared_unit))
        .child(outcome)
        .maybe(folded)
}

/// Says so, if some rows will not be in the game.
pub fn left_out(model: &Model) -> Option<Element> {
    let (strings, count) = (&model.strings, model.verdict.faults.len());
    let show = button(None, strings.get("showProblem"), Msg::NextProblem).attr("data-action", "showProblem");
    (count > 0).then(|| el("div", "offer").children([problem(strings.count("leftOut", count), true), show]))
}

fn projected(model: &Model) -> Element {
    match &model.shared {
        Some(Shared::Link { code: Some(code), .. }) => qr(code, model.strings.get("code")),
        _ => nothing(),
    }
}

pub fn qr(code: &Code, label: String) -> Element {
    let drawing =
        el("svg", "qr").attr("viewBox", format!("0 0 {0} {0}", code.size)).attr("shape-rendering", "crispEdges");
    drawing.attr("role", "img").attr("aria-label", label).child(el("path", "").attr("d", &code.path))
}
