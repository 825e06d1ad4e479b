//! The picture picker: a search, the shelves, and what they hold.

use memory_match_author::encode::svg_address;

use super::controls::{checkbox, hint, radio, span, text_input};
use crate::html::{Behaviour, Element, el};
use crate::model::{Control, Field, Model, Msg, Picking};
use crate::pictures::{self, Picture, PictureId, SHELVES, is_colour, words_of};

pub fn content(model: &Model, picking: &Picking) -> Element {
    let (strings, is_searching) = (&model.strings, !picking.query.trim().is_empty());
    let search = text_input(Field::Dialog(Control::Search), &picking.query)
        .attr("id", "search")
        .attr("type", "search")
        .attr("enterkeyhint", "search")
        .attr("autocapitalize", "off")
        .attr("aria-label", strings.get("searchPictures"))
        .attr("placeholder", strings.get("searchPictures"));
    let shelf = |key: &str| {
        let input = radio(Field::Dialog(Control::Shelf), key, !is_searching && key == picking.shelf);
        el("label", "button chip").attr("data-shelf", key).children([input, span("", strings.get(key))])
    };
    let shelves = el("div", "line shelves").attr("role", "radiogroup").attr("aria-label", strings.get("shelves"));
    let for_all = picking.is_for_all.map(|is_on| {
        let input = checkbox("", Field::Dialog(Control::AllCards), is_on);
        el("label", "check").children([input, span("", strings.get("onAllCards"))])
    });
    let choice = |(place, &id): (usize, &PictureId)| {
        let (picture, is_first) = (&pictures::all()[id], place == 0);
        el("button", "choice")
            .attr("data-picture", picture.text)
            .attr("aria-label", picture.name(strings.tag))
            .attr("title", picture.name(strings.tag))
            .attr_if(!is_first, "tabindex", -1)
            .on(Behaviour::Click(Msg::Pick(id)))
            .child(shown(picture))
    };
    let status = match picking.found.len() {
        0 => hint(strings.get("noPicture")),
        count => el("p", "unseen").text(strings.count("picturesFound", count)),
    };
    // An id of its own makes each shelf anew, and so scrolled to its top.
    let found = el("div", "choices")
        .attr("id", if is_searching { "found" } else { picking.shelf })
        .attr("role", "toolbar")
        .attr("aria-label", strings.get("findPicture"))
        .children(picking.found.iter().enumerate().map(choice));
    el("div", "picker")
        .attr("id", "picking")
        .children([search, shelves.children(SHELVES.map(shelf))])
        .maybe(for_all)
        .children([status.attr("role", "status"), found])
}

/// A picture as a small card, which says nothing to a screen reader.
pub fn shown(picture: &Picture) -> Element {
    let drawn = |content: String| el("img", "").attr("src", svg_address(48, &content)).attr("alt", "");
    let card = picture.symbol.map(|symbol| el("span", "face").child(drawn(symbol.svg.as_symbol())));
    card.unwrap_or_else(|| sample(picture.text)).attr("aria-hidden", true)
}

/// A card's text as a small card.
pub fn sample(text: &str) -> Element {
    match text.chars().count() {
        _ if is_colour(text) => el("span", "face").child(swatch(text)),
        letters if !words_of(text).is_empty() => {
            span(if letters > 2 { "face written long" } else { "face written" }, text)
        }
        3.. if !text.contains('\u{200d}') => span("face several", text),
        _ => span("face", text),
    }
}

/// `colour` must be one that [`is_colour`].
pub fn swatch(colour: &str) -> Element {
    el("span", "colour").attr("style", format!("background:{}", colour.trim()))
}
