//! The ways in, and the drafts that can be brought back.

use memory_match_author::concern;
use memory_match_author::examples::EXAMPLES;
use memory_match_author::problem::excerpt;

use super::controls::{bound, button, chooser, file_input, hint, icon_button, labelled, problem, span};
use super::guesses::guesses;
use super::icons::Icon;
use super::ways;
use crate::html::{Element, el};
use crate::model::{Cause, Field, Model, Msg, SetAside, Source};

/// More would say nothing new, and slow every keystroke.
const MOST_NOTES: usize = 100;

pub fn panel(model: &Model) -> Element {
    let (strings, source, is_empty) = (&model.strings, &model.state.source, model.draft().rows.is_empty());
    let adds = !is_empty && source.input.text.is_empty();
    let prompt = if !adds {
        "listPrompt"
    } else if model.draft().has_units() {
        "unitPrompt"
    } else {
        "morePrompt"
    };
    let list = bound(el("textarea", "input list"), Field::List, &source.input.text)
        .attr("id", "list")
        .attr("data-field", "list")
        .attr("data-emptied", "")
        .attr("dir", if source.input.text.is_empty() && strings.right_to_left { "rtl" } else { "auto" })
        .attr_if(!source.input.text.is_empty(), "wrap", "off")
        .attr("spellcheck", false)
        .attr("autocapitalize", "off")
        .attr("placeholder", strings.get(prompt));
    let files = file_input().attr("multiple", "").attr("data-field", "files");
    let ways = el("div", "line ways")
        .child(chooser(Icon::File, strings.get("chooseFiles"), files, None))
        .child(chooser(Icon::Folder, strings.get("chooseFolder"), file_input().attr("webkitdirectory", ""), None))
        .maybe(
            is_empty
                .then(|| button(Some(Icon::Pencil), strings.get("typePairs"), Msg::AddRow).attr("data-action", "type")),
        );
    // A box that held a list keeps its size, or the table would jump at the first change to it.
    let latest = model.sources().next_back();
    let is_compact = adds && latest.is_none_or(|source| source.assumed.is_none() || !source.input.files.is_empty());
    let shown = model.shown_source().filter(|it| !it.input.text.is_empty() || !it.input.files.is_empty());
    let failure = shown.and_then(|source| source.failure.as_ref());
    el("div", if is_compact { "panel stack source compact" } else { "panel stack source" })
        .children([labelled(strings.get(if adds { "more" } else { "list" }), list), ways])
        .maybe(is_empty.then(|| hint(strings.get("kinds"))))
        .maybe(shown.and_then(|source| ways::question(model, source)))
        .maybe(shown.and_then(|source| guesses(model, source)))
        .maybe(failure.map(|failure| problem(strings.failure(failure), false).attr("role", "alert")))
        .maybe(shown.and_then(|source| notes(model, source)))
        .maybe(is_empty.then(|| examples(model)))
}

fn examples(model: &Model) -> Element {
    let example = |index: usize| {
        let label = model.strings.get(&format!("example.{}", EXAMPLES[index].id));
        button(None, label, Msg::Example(index)).class("chip").attr("data-example", EXAMPLES[index].id)
    };
    el("div", "line examples")
        .child(span("hint", model.strings.get("tryExample")))
        .children((0..EXAMPLES.len()).map(example))
}

/// The drafts that can be brought back.
pub fn offers(model: &Model) -> Vec<Element> {
    let strings = &model.strings;
    let offer = |(place, aside): (usize, &SetAside)| {
        let pairs = strings.count("pairCount", aside.draft().pair_count());
        let name = [excerpt(&aside.draft().about.title, 40), pairs].into_iter().filter(|part| !part.is_empty());
        let cause = if aside.cause == Cause::OtherWindow { "otherWindow" } else { "setAside" };
        let key = if model.draft().rows.is_empty() { "bringBack" } else { "keepBoth" };
        el("div", "offer").children([
            el("p", "").text(strings.fill(cause, &[("name", &Vec::from_iter(name).join(", "))])),
            button(None, strings.get(key), Msg::BringBack(place)).attr("data-action", key),
            icon_button(Icon::Bin, strings.get("discard"), Msg::Discard(place)).attr("data-action", "discard"),
        ])
    };
    model.offers().map(offer).collect()
}

fn notes(model: &Model, source: &Source) -> Option<Element> {
    let strings = &model.strings;
    let has_its_own_place = |cause: &concern::Cause| {
        matches!(cause, concern::Cause::CloseChoice { .. } | concern::Cause::SilentOnSomeDevices { .. })
    };
    let concerns = || source.concerns.iter().filter(|it| !has_its_own_place(&it.cause));
    let count = concerns().count() + source.notes.len();
    let all = concerns()
        .map(|concern| problem(strings.concern(concern), true))
        .chain(source.notes.iter().map(|note| problem(strings.note(note), !note.fault.is_fatal())));
    let notes = el("div", "notes")
        .attr("role", "group")
        .attr("tabindex", 0)
        .attr("aria-label", strings.get("notes"))
        .children(all.take(MOST_NOTES))
        .children((count > MOST_NOTES).then(|| hint(strings.count("moreNotes", count - MOST_NOTES))));
    (count > 0).then_some(notes)
}
