//! Before a race: the way in, and the names as they arrive.

use memory_match_author::classroom::{About, Runner, Stage, Standing};

use super::super::controls::{labelled, select, span};
use super::super::results::unit_picker;
use super::projector::{animal, crowd, name, pupil, team_name};
use super::way_in;
use crate::html::{Behaviour, Element, el};
use crate::model::{ClassDialog, ClassField, Dialog, Field, Model, Msg};

const TEAMS: [usize; 6] = [0, 2, 3, 4, 5, 6];

pub fn view(model: &Model, about: &About, race: &Standing) -> Element {
    let strings = &model.strings;
    let shown = |runner: &Runner| {
        let waiting = (!runner.is_ready)
            .then(|| span("spinner", "").attr("role", "img").attr("aria-label", strings.of_game("class.loading")));
        // A name that should not be on the wall can be changed from here.
        let change = el("button", "").attr("title", strings.fill("managePupil", &[("name", &runner.name)]));
        let change = change.on(Behaviour::Click(Msg::Open(Dialog::Class(ClassDialog::Pupil(runner.lane.pupil)))));
        pupil("", runner)
            .attr("data-ready", runner.is_ready)
            .child(change.children([animal(runner), name(runner)]))
            .children(waiting)
    };
    let members = |team| Vec::from_iter(race.runners.iter().filter(|runner| runner.team == team).map(shown));
    let team = |team| {
        let name = team_name(model, team);
        el("section", "team").attr("data-colour", team).children([el("h3", "").text(&name), crowd(name, members(team))])
    };
    let headline = match race.stage {
        Stage::Loading => strings.count("waitingFor", race.runners.iter().filter(|runner| !runner.is_ready).count()),
        _ if race.runners.is_empty() => strings.get("nobodyYet"),
        _ => strings.count("pupilCount", race.runners.len()),
    };
    let names = match race.teams {
        0 => crowd(headline.clone(), members(0)),
        teams => el("div", "teams")
            .attr("style", format!("--columns:{}", if teams == 4 { 2 } else { teams.min(3) }))
            .children((1..=teams).map(team)),
    };
    let arrivals = el("div", "arrivals").children([el("h2", "").attr("aria-live", "polite").text(headline), names]);
    el("div", "").children([way_in(model, &about.join), arrivals])
}

pub fn choices(model: &Model, race: &Standing) -> Element {
    let strings = &model.strings;
    let label = |teams: usize| if teams == 0 { strings.get("alone") } else { teams.to_string() };
    let teams = select(
        Field::Class(ClassField::Teams),
        &race.teams.to_string(),
        TEAMS.map(|it| (it.to_string(), label(it))).into(),
    );
    el("div", "line race-choices")
        .child(labelled(strings.of_game("setting.teams"), teams.attr("data-field", "teams")))
        .maybe(unit_picker(model, Field::Class(ClassField::RaceUnit), &race.unit))
}
