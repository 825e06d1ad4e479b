//! The starter packs: their tiles on the first screen, and the dialog with each one's choices.

use super::controls::{button, checkbox, enabled, group, labelled, radio, select, span};
use super::icons::Icon;
use super::picker::sample;
use crate::html::{Behaviour, Element, el};
use crate::language::Language;
use crate::model::{Control, Dialog, Field, Model, Msg, PackChoice};
use crate::packs::{LAST_TABLE, Pack, Recipe};

pub fn tiles(model: &Model) -> Element {
    let strings = &model.strings;
    let letters = Language::of(strings.tag).map_or(&[][..], |language| &language.letters[..2]);
    let letters = Vec::from_iter(letters.iter().map(|(letter, _)| letter.as_str())).join(" ");
    let tile = |pack: Pack| {
        let sign = ["🐶", "🍎", "🚗", "🎨", "123", &letters, "2×3"][pack as usize];
        el("button", "tile")
            .attr("data-pack", pack.key())
            .on(Behaviour::Click(Msg::Open(Dialog::Pack(pack))))
            .child(span(if pack.has_words() { "face" } else { "face written" }, sign).attr("aria-hidden", true))
            .child(span("", strings.get(pack.key())))
    };
    el("section", "packs").attr("aria-labelledby", "packs-title").children([
        el("h2", "label").attr("id", "packs-title").text(strings.get("packs")),
        el("div", "").children(Pack::ALL.map(tile)),
    ])
}

fn field(choice: PackChoice) -> Field {
    Field::Dialog(Control::Pack(choice))
}

pub fn choices(model: &Model, recipe: &Recipe) -> Element {
    let (strings, sets) = (&model.strings, recipe.sets());
    let is_tables = recipe.pack == Pack::Tables;
    let language = select(field(PackChoice::Language), recipe.language.tag, super::language_options());
    let language = labelled(strings.get("language"), language.attr("data-field", "pack-language"));
    let has_language = recipe.pack == Pack::Letters || recipe.pack.has_words() && !recipe.is_by_sight;
    let sizes = recipe.sizes();
    let size = |(place, size): (usize, &usize)| {
        let input = radio(field(PackChoice::Size), &place.to_string(), place == recipe.size.min(sizes.len() - 1));
        el("label", "").children([input, span("", if is_tables { format!("× {size}") } else { size.to_string() })])
    };
    let sizes = el("div", "segments").children(sizes.iter().enumerate().map(size));
    let sizes = group(strings.get(if is_tables || recipe.pack == Pack::Counting { "upTo" } else { "howMany" }), sizes);
    let start = button(Some(Icon::Tick), strings.get("makeGame"), Msg::StartPack).class("main");
    let start = start.child(span("size", strings.count("pairCount", sets.len()))).attr("data-action", "make");
    el("div", "stack recipe").children([
        if is_tables { tables(model, recipe) } else { matching(model, recipe) },
        el("div", "columns").child(sizes).maybe(has_language.then_some(language)),
        enabled(start, !sets.is_empty()),
    ])
}

/// Each way of matching, shown by one of the pairs that it would give.
fn matching(model: &Model, recipe: &Recipe) -> Element {
    let way = |is_by_sight: bool| {
        let key = match (recipe.pack, is_by_sight) {
            (Pack::Counting, true) => "sameNumber",
            (_, true) => "twoAlike",
            (Pack::Counting, false) => "withNumber",
            (Pack::Letters, false) => match recipe.language.letter_partner.as_str() {
                "kana" => "withKatakana",
                "pinyin" => "withPinyin",
                "word" => "withFirstWord",
                _ => "withSmallLetter",
            },
            (_, false) => "withWord",
        };
        let sets = Recipe { is_by_sight, ..recipe.clone() }.sets();
        let shown = &sets[if recipe.pack == Pack::Counting { 2 } else { 0 }];
        let cards = shown.faces.iter().map(|face| sample(&face.text).attr("lang", &face.lang));
        el("label", "").attr("data-way", key).children([
            radio(field(PackChoice::BySight), &is_by_sight.to_string(), is_by_sight == recipe.is_by_sight),
            el("span", "pair").attr("aria-hidden", true).children(cards),
            span("", model.strings.get(key)),
        ])
    };
    group(model.strings.get("toMatch"), el("div", "ways-to-match").children([true, false].map(way)))
}

fn tables(model: &Model, recipe: &Recipe) -> Element {
    let table = |table: usize| {
        let input = checkbox("unseen", field(PackChoice::Table(table)), recipe.tables.contains(&table));
        el("label", "button chip").attr("data-table", table).children([input, span("", table.to_string())])
    };
    group(model.strings.get("whichTables"), el("div", "tables").children((1..=LAST_TABLE).map(table)))
}
