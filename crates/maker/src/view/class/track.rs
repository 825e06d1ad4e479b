//! A race under way. Lanes keep their places, and give way to the class's total before they could show who is last.

use memory_match_author::classroom::{Runner, Standing};

use super::super::controls::span;
use super::projector::{animal, in_no_order, name, pupil, team_name};
use crate::html::{Element, el};
use crate::model::Model;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// The most lanes that one column holds on a projector.
const LANES_IN_A_COLUMN: usize = 12;

fn percent<'a>(runners: impl Iterator<Item = &'a Runner>, race: &Standing) -> usize {
    let (steps, count) = runners.fold((0, 0), |(steps, count), runner| (steps + runner.lane.steps, count + 1));
    (steps * 100).checked_div(count * race.steps).unwrap_or(0)
}

/// `rider` moves along it.
fn rail(label: &str, percent: usize, rider: Element) -> Element {
    let rail = el("div", "rail").attr("role", "progressbar").attr("aria-label", label).attr("aria-valuenow", percent);
    rail.attr("style", format!("--at:{percent}%")).child(el("div", "trail").child(rider))
}

fn lane(runner: &Runner, race: &Standing) -> Element {
    let medal = runner.rank.filter(|_| runner.has_medal).and_then(|rank| MEDALS.get(rank - 1));
    let sign = medal.copied().unwrap_or(if runner.rank.is_some() { "✓" } else { "" });
    // Two names for one animation, so that each move starts it again.
    let rider = animal(runner).attr("data-hop", runner.lane.moves % 2);
    pupil("lane", runner).attr_if(!runner.is_present, "data-away", "").children([
        name(runner),
        rail(&runner.name, percent([runner].into_iter(), race), rider),
        span("flag", sign).attr("aria-hidden", true),
    ])
}

fn team_lane(model: &Model, race: &Standing, team: usize) -> Option<Element> {
    let (members, label) = (|| race.runners.iter().filter(move |runner| runner.team == team), team_name(model, team));
    let rider = animal(members().next()?).attr("data-hop", members().map(|it| it.lane.moves).sum::<usize>() % 2);
    Some(el("li", "lane").attr("data-colour", team).children([
        el("bdi", "").text(&label),
        rail(&label, percent(members(), race), rider),
        span("flag", if members().all(|runner| runner.rank.is_some()) { "✓" } else { "" }).attr("aria-hidden", true),
        in_no_order(model, members()),
    ]))
}

pub fn view(model: &Model, race: &Standing) -> Element {
    let strings = &model.strings;
    if race.is_home_stretch {
        let together = rail(&strings.get("wholeClass"), percent(race.runners.iter(), race), span("animal", "🚀"));
        let lane = el("div", "lane together").attr("data-colour", 1).children([together, span("flag", "")]);
        return interlude(model, race, el("h2", "").text(strings.get("homeStretch"))).child(lane);
    }
    let lanes = match race.teams {
        0 => Vec::from_iter(race.runners.iter().map(|runner| lane(runner, race))),
        teams => (1..=teams).filter_map(|team| team_lane(model, race, team)).collect(),
    };
    let columns = lanes.len().div_ceil(LANES_IN_A_COLUMN).clamp(1, 4);
    let rows = lanes.len().div_ceil(columns).max(1);
    let list = el("ul", if race.teams > 0 { "lanes of-teams" } else { "lanes" })
        .attr("tabindex", 0)
        .attr("aria-label", strings.get("race"));
    el("div", "").child(list.attr("style", format!("--rows:{rows}")).children(lanes))
}

fn interlude(model: &Model, race: &Standing, headline: Element) -> Element {
    el("div", "interlude").children([headline.attr("aria-live", "assertive"), in_no_order(model, race.runners.iter())])
}

pub fn countdown(model: &Model, race: &Standing, second: u64) -> Element {
    let number = span("count", second.to_string()).attr("id", format!("count-{second}"));
    interlude(model, race, el("h2", "").children([span("", model.strings.of_game("class.ready")), number]))
}

pub fn pause(model: &Model, race: &Standing) -> Element {
    interlude(model, race, el("h2", "").text(model.strings.of_game("paused")))
}
