//! The pictures that were found for a list's words, to be accepted, declined or changed before any goes on a card.

use super::controls::{button, checkbox, enabled, hint, span};
use super::icons::{Icon, icon};
use super::picker::shown;
use crate::html::{Behaviour, Element, el};
use crate::model::{Control, Field, Model, Msg};
use crate::pictures::{self, Suggestion};

pub fn content(model: &Model) -> Element {
    let (strings, suggestions) = (&model.strings, &model.suggestions);
    let accepted = suggestions.iter().filter(|suggestion| suggestion.is_accepted).count();
    let lead = match suggestions.iter().any(|suggestion| suggestion.picture.is_some()) {
        true => "suggestionsLead",
        false if suggestions.is_empty() => "noWords",
        false => "noSuggestions",
    };
    let add = button(Some(Icon::Tick), strings.count("addPictures", accepted), Msg::AddSuggested).class("main");
    el("div", "stack").children([
        hint(strings.get(lead)),
        el("ul", "suggestions").children(suggestions.iter().map(|suggestion| item(model, suggestion))),
        el("div", "line closing").children([
            button(None, strings.get("cancel"), Msg::Close),
            enabled(add, accepted > 0).attr("data-action", "addPictures"),
        ]),
    ])
}

fn item(model: &Model, &Suggestion { row, side, picture, language, is_accepted }: &Suggestion) -> Element {
    let (strings, picture) = (&model.strings, picture.map(|id| &pictures::all()[id]));
    let mut words = Vec::from_iter(model.draft().rows[row].set.faces.iter().map(|face| face.text.trim()));
    words.retain(|word| !word.is_empty());
    words.dedup();
    let words = words.join(" · ");
    let meaning = match picture.map(|picture| picture.name(strings.tag)) {
        Some(name) if language == strings.tag => name.into(),
        Some(name) => format!("{name} ({})", strings.language_name(language)),
        None => strings.get("noPicture"),
    };
    let accept =
        checkbox("", Field::Dialog(Control::Suggestion(row)), is_accepted).attr_if(picture.is_none(), "disabled", "");
    let change = el("button", "choice")
        .attr("id", format!("find-{row}-{side}"))
        .attr("aria-label", strings.fill("pictureFor", &[("name", &words)]))
        .attr("title", strings.get("findPicture"))
        .on(Behaviour::Click(Msg::OpenPicker { row, side }))
        .child(picture.map_or_else(|| el("span", "face lacking").child(icon(Icon::Search)), shown));
    let label =
        el("label", "check").children([accept, el("span", "").child(el("bdi", "").text(words)), span("hint", meaning)]);
    el("li", "").attr("data-suggestion", row).children([label, change])
}
