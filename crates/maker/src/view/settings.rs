//! The look and the rules. What most authors change comes first, and the rest folds away.

use memory_match_game::modes::Mode;

use super::controls::{
    Options, button, checkbox, chooser, file_input, fold, group, hint, labelled, radio, select, span,
};
use super::icons::Icon;
use crate::choices::BUILTIN;
use crate::draft::Kind;
use crate::html::{Element, el};
use crate::model::{Field, Model, Msg, Slot};

/// The languages offered for a side. A deck may bring any other.
const SIDE_LANGUAGES: &str = "ar bg bn ca cs cy da de el en es et eu fa fi fr ga he hi hr hu id it ja ko la lt lv ms nb \
    nl pl pt ro ru sk sl sr sv sw ta th tr uk ur vi zh";
/// Triples follow from the deck, and the daily board has no deck.
const MODES: [Mode; 7] =
    [Mode::Relaxed, Mode::Preview, Mode::Countdown, Mode::Lives, Mode::Drag, Mode::Versus, Mode::Computer];

pub fn panel(model: &Model) -> Element {
    let strings = &model.strings;
    let flag = |key, hint, path| model.check_field(key, hint, Field::Choice(path));
    let columns = |fields: Vec<Element>| el("div", "columns").children(fields);
    let misses = [("", "missStay"), ("skip", "missSkip"), ("lock", "missLock")];
    let misses = misses.map(|(value, key)| (value.to_owned(), strings.get(key))).into();
    let miss = Field::Choice("/options/miss");
    let game_languages = [vec![(String::new(), strings.get("playersLanguage"))], super::language_options()].concat();

    el("div", "panel stack").children([
        group(strings.get("theme"), themes(model)),
        model.lines_field("instructions", Field::Instructions),
        columns(vec![
            numbers(model, "boardSize", "/options/pairs", &[2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24]),
            flag("quiz", Some("quizHint"), "/options/quiz"),
        ]),
        fold(
            strings.get("languages"),
            [
                columns((0..model.draft().sides()).map(|side| side_language(model, side)).collect()),
                flag("readAloud", Some("readAloudHint"), "/options/readAloud"),
                model.select_field("gameLanguage", Field::GameLanguage, game_languages),
            ],
        ),
        fold(strings.get("cardBacks"), [back(model), flag("sideBacks", Some("sideBacksHint"), "/options/sideBacks")]),
        fold(
            strings.get("rules"),
            [
                group(strings.get("playModes"), modes(model, Field::PlayMode)),
                group(strings.get("offerModes"), modes(model, Field::OfferMode)),
                // A lesson's own rule is `stay`, so the two are one choice.
                labelled(strings.get("miss"), select(miss, &miss.value(model.draft()).replace("stay", ""), misses)),
                flag("counters", None, "/options/counters"),
                model.check_field("triples", Some("triplesHint"), Field::Triples),
                flag("locked", Some("lockedHint"), "/options/locked"),
            ],
        ),
        fold(
            strings.get("marking"),
            [
                columns(vec![
                    numbers(model, "questions", "/options/questions", &[5, 10, 15, 20, 30, 40, 60, 100]),
                    numbers(model, "passMark", "/options/passMark", &[0, 40, 50, 60, 70, 80, 90, 100]),
                ]),
                model.lines_field("credits", Field::Credits),
            ],
        ),
    ])
}

fn numbers(model: &Model, key: &str, path: &'static str, usual: &[u64]) -> Element {
    let mut numbers = Vec::from_iter(usual.iter().copied().chain(model.draft().choices.get(path).as_u64()));
    numbers.sort_unstable();
    numbers.dedup();
    let automatic = (path == "/options/pairs").then(|| (String::new(), model.strings.get("fitScreen")));
    let options = automatic.into_iter().chain(numbers.iter().map(|number| (number.to_string(), number.to_string())));
    model.select_field(key, Field::Choice(path), options.collect())
}

fn themes(model: &Model) -> Element {
    let chosen = Field::Theme.value(model.draft());
    el("div", "themes").children(BUILTIN.themes.iter().map(|theme| {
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
    let mut options: Options = tags.map(|tag| (tag.into(), strings.language_name(tag))).collect();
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

fn modes(model: &Model, field: fn(Mode) -> Field) -> Element {
    el("div", "line").children(MODES.map(|mode| {
        let check = checkbox("unseen", field(mode), field(mode).value(model.draft()) == "true");
        el("label", "button chip").children([check, span("", model.strings.of_game(mode.key()))])
    }))
}
