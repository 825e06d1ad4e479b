//! All that shows only on a class server: giving a game to a class, the teacher's page, and the projector.

mod desk;
mod dialogs;
mod giving;
mod lobby;
mod podium;
mod projector;
mod track;

pub use self::dialogs::dialog;
pub use self::giving::{giving, links};
use super::controls::{button, span};
use super::dialogs::qr;
use super::icons::Icon;
use super::results;
use crate::html::{Element, el, nothing};
use crate::model::{ClassMsg, Classroom, Model, Msg};
use crate::share;

pub fn page(model: &Model, classroom: &Classroom, results: &mut results::Page) -> Element {
    let page = match (&classroom.about, &classroom.race) {
        (Some(about), Some(race)) if classroom.ending.is_none() => projector::view(model, classroom, about, race),
        _ => desk::view(model, classroom, results),
    };
    page.attr("data-drop", model.strings.get("dropHere"))
        .maybe(model.dialog.map(|it| super::dialogs::dialog(model, it)))
}

/// A button whose `data-action` is `action`, labelled by the string `key`.
fn act(model: &Model, picture: Icon, key: &str, action: &str, message: ClassMsg) -> Element {
    button(Some(picture), model.strings.get(key), Msg::Class(message)).attr("data-action", action)
}

fn picture_of(model: &Model, link: &str) -> Element {
    share::code_of(link).map_or_else(nothing, |code| qr(&code, model.strings.get("code")))
}

/// All that a pupil needs: the QR code, and beside it where to go and what to type.
fn way_in(model: &Model, link: &str) -> Element {
    let (site, code) = link.rsplit_once('/').unwrap_or_default();
    // A browser that is given no scheme tries HTTPS first, but falls back by itself.
    let site = site.split_once("://").map_or(site, |(_, host)| host);
    let words = el("div", "").children([
        span("lead", model.strings.get("goTo")),
        span("site", site).attr("dir", "ltr"),
        span("lead", model.strings.get("typeCode")),
        span("class-code", code).attr("dir", "ltr").attr("data-code", code),
    ]);
    el("div", "way-in").children([picture_of(model, link), words])
}
