//! A race, filling the screen: its frame, the teacher's controls, and the parts that its scenes share.

use memory_match_author::classroom::{About, Order, RaceOrder, Runner, Stage, Standing};

use super::super::controls::{enabled, icon_button, span};
use super::super::icons::Icon;
use super::super::messages;
use super::{act, desk, lobby, podium, track};
use crate::html::{Element, el};
use crate::model::{ClassMsg, Classroom, Model, Msg};

pub fn view(model: &Model, classroom: &Classroom, about: &About, race: &Standing) -> Element {
    let (name, scene) = match race.stage {
        Stage::Lobby | Stage::Loading => ("lobby", lobby::view(model, about, race)),
        Stage::Running if classroom.countdown > 0 => ("countdown", track::countdown(model, race, classroom.countdown)),
        Stage::Running => ("running", track::view(model, race)),
        Stage::Paused => ("paused", track::pause(model, race)),
        Stage::Over => ("podium", podium::view(model, about, race)),
    };
    let title = [about.title.as_str(), &race.unit].into_iter().filter(|part| !part.is_empty());
    let title = el("h1", "")
        .attr("id", "class-title")
        .attr("tabindex", -1)
        .attr("dir", "auto")
        .text(Vec::from_iter(title).join(" · "));
    // Whoever is late needs it.
    let address = span("late", about.join.split_once("://").unwrap_or_default().1).attr("dir", "ltr");
    let top = el("header", "")
        .child(el("div", "subject").child(title))
        .maybe((name != "lobby").then_some(address))
        .children(tools(model, classroom, race));
    let main = el("main", "projector").attr("data-stage", name).children([
        top,
        desk::alerts(model, classroom),
        scene.class("scene").attr("id", name),
        el("footer", "").children(controls(model, race)),
        messages(model, model.dialog.is_none()),
    ]);
    el("div", "").attr("id", "projector").child(main)
}

fn order(order: RaceOrder) -> ClassMsg {
    ClassMsg::Order(Order::Race(order))
}

fn tools(model: &Model, classroom: &Classroom, race: &Standing) -> Vec<Element> {
    let tool = |picture, key: &str, action, message| {
        icon_button(picture, model.strings.get(key), Msg::Class(message)).attr("data-action", action)
    };
    let sound =
        tool(if classroom.is_muted { Icon::Muted } else { Icon::Sound }, "sound", "sound", ClassMsg::ToggleSound);
    let mut tools = vec![
        sound.attr("aria-pressed", !classroom.is_muted),
        tool(Icon::Expand, "project", "fill", ClassMsg::FillScreen),
    ];
    if matches!(race.stage, Stage::Lobby | Stage::Loading) {
        tools.push(tool(Icon::Cross, "close", "close-race", order(RaceOrder::Close)));
    }
    tools
}

fn controls(model: &Model, race: &Standing) -> Vec<Element> {
    // A button that takes another's place is a new one, so a key that is held down does not press both.
    let control =
        |picture, key, action, race_order| act(model, picture, key, action, order(race_order)).attr("id", action);
    let end = || control(Icon::Flag, "endRace", "end", RaceOrder::End);
    match race.stage {
        Stage::Lobby => {
            let start = control(Icon::Play, "startRace", "start", RaceOrder::Start).class("main");
            vec![lobby::choices(model, race), enabled(start, !race.runners.is_empty())]
        }
        Stage::Loading => vec![control(Icon::Play, "hurry", "hurry", RaceOrder::Hurry).class("main")],
        Stage::Running => vec![end(), control(Icon::Pause, "pauseRace", "pause", RaceOrder::Pause)],
        Stage::Paused => vec![end(), control(Icon::Play, "resumeRace", "resume", RaceOrder::Resume).class("main")],
        Stage::Over => {
            let again = RaceOrder::Open { unit: race.unit.clone(), teams: race.teams };
            vec![
                control(Icon::Clipboard, "results", "close-race", RaceOrder::Close),
                control(Icon::Flag, "raceAgain", "race", again).class("main"),
            ]
        }
    }
}

pub fn team_name(model: &Model, team: usize) -> String {
    model.strings.of_game("team").replace("{0}", &team.to_string())
}

/// The one element that stands for a pupil, whatever the scene. A rank is for scripts, and is not shown.
pub fn pupil(class: &str, runner: &Runner) -> Element {
    el("li", class)
        .attr("data-pupil", &runner.name)
        .attr("data-known", runner.lane.known)
        .attr("data-asked", runner.lane.asked)
        .attr_if(runner.rank.is_some(), "data-rank", runner.rank.unwrap_or(0))
        .attr("data-colour", if runner.team > 0 { runner.team } else { runner.lane.pupil as usize % 6 + 1 })
}

pub fn animal(runner: &Runner) -> Element {
    span("animal", &runner.animal).attr("aria-hidden", true)
}

pub fn name(runner: &Runner) -> Element {
    el("bdi", "").text(&runner.name)
}

fn chip(runner: &Runner) -> Element {
    pupil("", runner).children([animal(runner), name(runner)])
}

/// Names, the smaller the more there are. It can be scrolled where even that is not enough.
pub fn crowd(label: String, chips: Vec<Element>) -> Element {
    let list = el("ul", "crowd").attr("style", format!("--count:{}", chips.len()));
    list.attr("tabindex", 0).attr("aria-label", label).children(chips)
}

/// In the order of their names, which says nothing of how they did.
pub fn in_no_order<'a>(model: &Model, runners: impl Iterator<Item = &'a Runner>) -> Element {
    let mut runners = Vec::from_iter(runners);
    runners.sort_by_cached_key(|runner| runner.name.to_lowercase());
    crowd(model.strings.count("pupilCount", runners.len()), runners.into_iter().map(chip).collect())
}
