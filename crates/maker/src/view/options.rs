//! A control for each of the author's options, made from their table.

use memory_match_game::modes::Mode;
use memory_match_game::options::{Description, Kind, OPTIONS, Section};

use super::controls::{Entries, checkbox, fold, labelled, select, span};
use crate::html::{Element, el};
use crate::model::{Field, Model};

/// Triples follow from the deck, and the daily board has no deck.
const MODES: [Mode; 7] =
    [Mode::Relaxed, Mode::Preview, Mode::Countdown, Mode::Lives, Mode::Drag, Mode::Versus, Mode::Computer];

pub fn controls(model: &Model, section: Section) -> impl Iterator<Item = Element> {
    OPTIONS.iter().filter(move |option| option.control.section == section).map(|option| control(model, option))
}

fn control(model: &Model, option: &Description) -> Element {
    let (label, field) = (option.control.label, Field::Choice(option.pointer));
    match option.kind {
        Kind::Switch => model.check_field(label, option.control.hint, field),
        Kind::Number => list(model, option, numbers(model, option)),
        Kind::Choice(names) => {
            let entry = |name: &str| (name.to_owned(), model.strings.get(&option.control.label_of(name)));
            list(model, option, names().into_iter().map(entry).collect())
        }
        Kind::Combination => fold(model.strings.get(label), [modes(model, Field::PlayMode)]),
        _ => fold(model.strings.get(label), [modes(model, Field::OfferMode)]),
    }
}

fn numbers(model: &Model, option: &Description) -> Entries {
    let chosen = model.draft().choices.get(option.pointer).as_u64();
    let mut numbers = Vec::from_iter(option.control.usual.iter().copied().chain(chosen));
    numbers.sort_unstable();
    numbers.dedup();
    numbers.iter().map(|number| (number.to_string(), number.to_string())).collect()
}

/// Null comes first. A value that has its label is the same choice.
fn list(model: &Model, option: &Description, mut entries: Entries) -> Element {
    let field = Field::Choice(option.pointer);
    if let Some(unset) = option.control.unset.map(|key| model.strings.get(key)) {
        entries.retain(|(_, label)| *label != unset);
        entries.insert(0, (String::new(), unset));
    }
    let value = Some(field.value(model.draft())).filter(|value| entries.iter().any(|(listed, _)| listed == value));
    labelled(model.strings.get(option.control.label), select(field, &value.unwrap_or_default(), entries))
}

fn modes(model: &Model, field: fn(Mode) -> Field) -> Element {
    el("div", "columns").children(MODES.map(|mode| {
        let strings = &model.strings;
        let about = match mode {
            Mode::Versus => strings.get("aboutTogether"),
            Mode::Computer => strings.get("aboutComputer"),
            _ => strings.of_game(&format!("about.{}", mode.key())),
        };
        let check = checkbox("", field(mode), field(mode).value(model.draft()) == "true");
        el("label", "check").children([check, span("", strings.of_game(mode.key())), span("hint", about)])
    }))
}
