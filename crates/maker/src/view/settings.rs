//! The look and the rules. What most authors change comes first, and the rest folds away.

use std::iter::once;

use memory_match_author::config::Preset;
use memory_match_game::options::Section;

use super::controls::{Entries, button, chooser, file_input, fold, group, hint, labelled, radio, select, span};
use super::icons::{Icon, icon};
use super::options;
use crate::choices::BUILTIN;
use crate::draft::Kind;
use crate::html::{Element, el};
use crate::model::{Field, Model, Msg, Slot, Tab};

/// The languages offered for a side. A deck may bring any other.
const SIDE_LANGUAGES: &str = "ar bg bn ca cs cy da de el en es et eu fa fi fr ga he hi hr hu id it ja ko la lt lv ms nb \
    nl pl pt ro ru sk sl sr sv sw ta th tr uk ur vi zh";

pub fn panel(model: &Model) -> Element {
    let strings = &model.strings;
    let options = |section| options::controls(model, section);
    let columns = |fields: Vec<Element>| el("div", "columns").children(fields);
    let game_languages = [vec![(String::new(), strings.get("playersLanguage"))], super::language_options()].concat();

    el("div", "panel stack").children([
        group(strings.get("audience"), audiences(model)),
        group(strings.get("theme"), themes(model)),
        model.lines_field("instructions", Field::Instructions),
        columns(options(Section::First).collect()),
        fold(strings.get("quizOptions"), [columns(options(Section::Quiz).collect())]),
        fold(strings.get("steps"), options(Section::Steps)),
        fold(strings.get("ease"), options(Section::Ease)),
        fold(
            strings.get("languages"),
            once(columns((0..model.draft().sides()).map(|side| side_language(model, side)).collect()))
                .chain(options(Section::Languages))
                .chain([model.select_field("gameLanguage", Field::GameLanguage, game_languages)]),
        ),
        fold(strings.get("cardBacks"), once(back(model)).chain(options(Section::Backs))),
        fold(
            strings.get("rules"),
            options(Section::Rules).chain([model.check_field("triples", Some("triplesHint"), Field::Triples)]),
        ),
        fold(
            strings.get("marking"),
            [columns(options(Section::Marking).collect()), model.lines_field("credits", Field::Credits)],
        ),
    ])
}

fn audience_icon(preset: &str) -> Icon {
    match preset {
        "test" => Icon::Clipboard,
        "projector" => Icon::Screen,
        "young" => Icon::Child,
        "gentle" => Icon::Heart,
        _ => Icon::House,
    }
}

fn audiences(model: &Model) -> Element {
    let chosen = Field::Audience.value(model.draft());
    el("div", "audiences").children(Preset::all().map(Preset::key).map(|key| {
        el("label", "").attr("data-for", key).children([
            radio(Field::Audience, key, key == chosen),
            icon(audience_icon(key)),
            span("", model.strings.get(&format!("for.{key}"))),
            span("hint", model.strings.get(&format!("gives.{key}"))),
        ])
    }))
}

/// Shows the answer beside the preview, and leads to the question.
pub fn audience_chip(model: &Model) -> Element {
    let (strings, chosen) = (&model.strings, Field::Audience.value(model.draft()));
    let to_settings = Msg::Set(Field::Tab, Tab::Settings.key().into());
    let chip = button(Some(audience_icon(&chosen)), strings.get(&format!("for.{chosen}")), to_settings);
    chip.class("chip").attr("title", strings.get("audience"))
}

fn themes(model: &Model) -> Element {
    let chosen = Field::Theme.value(model.draft());
    el("div", "themes").children(BUILTIN.themes_in_game(true).into_iter().map(|theme| {
        let swatch = el("span", "swatch").attr("data-theme", &theme.id).attr("aria-hidden", true);
        el("label", "").children([
            radio(Field::Theme, &theme.id, theme.id == chosen),
            swatch.children([span("card", ""), span("card up", "Aa")]),
            span("", model.strings.of_game(&format!("theme.{}", theme.id))),
        ])
    }))
}

fn side_language(model: &Model, side: usize) -> Element {
    let (strings, chosen) = (&model.strings, model.draft().language(side));
    let tags = SIDE_LANGUAGES.split(' ').filter(|tag| *tag != chosen).chain(Some(chosen).filter(|tag| !tag.is_empty()));
    let mut options: Entries = tags.map(|tag| (tag.into(), strings.language_name(tag))).collect();
    options.sort_by(|a, b| a.1.cmp(&b.1));
    options.insert(0, (String::new(), strings.get("none")));
    labelled(model.side_name(side), select(Field::SideLanguage(side), chosen, options))
}

fn back(model: &Model) -> Element {
    let (strings, back) = (&model.strings, model.draft().choices.back());
    let remove = || button(Some(Icon::Bin), strings.get("removePicture"), Msg::Detach(Slot::Back, Kind::Picture));
    el("div", "line")
        .maybe(back.map(|back| el("img", "thumb").attr("src", back).attr("alt", strings.get("cardBacks"))))
        .child(chooser(
            Icon::Picture,
            strings.get("choosePicture"),
            file_input().attr("accept", "image/*"),
            Some(Slot::Back),
        ))
        .child(if back.is_some() { remove() } else { hint(strings.get("backHint")) })
}
