//! The teacher's games, to open, copy, delete and back up.

use super::controls::{button, chooser, file_input, hint, icon_button, span};
use super::icons::Icon;
use crate::html::{Behaviour, Element, el};
use crate::model::{Dialog, Game, Model, Msg};

/// On the empty page, where the ways to begin another matter too.
const MOST_RECENT: usize = 4;

pub fn content(model: &Model) -> Element {
    let strings = &model.strings;
    let games = Vec::from_iter(model.games().into_iter().filter(|game| !game.is_empty()));
    let restore = chooser(Icon::File, strings.get("restore"), file_input().attr("data-field", "backup"), None);
    let back_up = button(Some(Icon::Download), strings.get("backUp"), Msg::BackUp).attr("data-action", "back-up");
    el("div", "stack").children([
        el("ul", "games").children(games.iter().map(|game| item(model, game, true))),
        hint(strings.get(if games.is_empty() { "noGames" } else { "libraryHint" })),
        el("div", "line").maybe((!games.is_empty()).then_some(back_up)).child(restore),
    ])
}

pub fn backup_offer(model: &Model) -> Option<Element> {
    let strings = &model.strings;
    model.offers_backup().then(|| {
        el("div", "backup").children([
            el("p", "").text(strings.get("mayBeDeleted")),
            button(None, strings.get("backUp"), Msg::BackUp).attr("data-action", "back-up-now"),
            icon_button(Icon::Cross, strings.get("notNow"), Msg::DeclineBackup).attr("data-action", "not-now"),
        ])
    })
}

pub fn recent(model: &Model) -> Option<Element> {
    let (strings, games) = (&model.strings, &model.library.others);
    let all = button(None, strings.get("allGames"), Msg::Open(Dialog::Library)).class("chip");
    let top = el("div", "line spread").child(el("h2", "").attr("id", "recent").text(strings.get("library"))).child(all);
    let list = el("ul", "games").children(games.iter().take(MOST_RECENT).map(|game| item(model, game, false)));
    (!games.is_empty()).then(|| el("section", "stack recent").attr("aria-labelledby", "recent").children([top, list]))
}

fn item(model: &Model, game: &Game, has_tools: bool) -> Element {
    let (strings, key, title) = (&model.strings, &game.entry.key, model.title_of(game.draft()));
    let (units, codes) = (game.draft().units().names().len(), game.entry.results.codes.len());
    let facts = [
        Some(strings.count("pairCount", game.draft().pair_count())),
        (units > 1).then(|| strings.count("unitCount", units)),
        (codes > 0).then(|| strings.count("resultCount", codes)),
        game.entry.classes.first().map(|class| class.given.code.clone()),
    ];
    let open = el("button", "button open")
        .attr("data-game", &title)
        .attr_if(*key == model.library.current.key, "aria-current", true)
        .on(Behaviour::Click(Msg::OpenGame(key.clone())))
        .child(span("", &title).attr("dir", "auto"))
        .child(span("hint", Vec::from_iter(facts.into_iter().flatten()).join(" · ")));
    let tool = |picture, label: &str, message| {
        icon_button(picture, strings.fill(label, &[("name", &title)]), message).attr("data-action", label)
    };
    let tools = [
        tool(Icon::Copy, "copyGame", Msg::CopyGame(key.clone())),
        tool(Icon::Bin, "deleteGame", Msg::DeleteGame(key.clone())),
    ];
    el("li", "").child(open).children(tools.into_iter().filter(|_| has_tools))
}
