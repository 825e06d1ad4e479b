//! After a race: the first few, a word for everyone else, and the pairs that the class found hardest.

use memory_match_author::classroom::{About, Hard, Runner, Standing};
use memory_match_author::deck::Face;
use memory_match_author::notation::plain;
use memory_match_author::problem::excerpt;

use super::super::controls::{hint, span};
use super::super::typeset::typeset;
use super::projector::{animal, in_no_order, name, pupil, team_name};
use crate::html::{Element, el};
use crate::model::Model;

const CONFETTI: usize = 48;

pub fn view(model: &Model, about: &About, race: &Standing) -> Element {
    let (strings, is_of_teams) = (&model.strings, race.teams > 0);
    let rival = |runner: &Runner| if is_of_teams { runner.team as i64 } else { runner.lane.pupil };
    let step = |(&winner, place): (&i64, usize)| {
        let members = || race.runners.iter().filter(move |runner| rival(runner) == winner);
        let (first, block) = (members().next()?, el("div", "block").child(span("place", place.to_string())));
        let step = match is_of_teams {
            true => el("li", "step").attr("data-colour", winner).children([
                span("animal", if place == 1 { "🏆" } else { &first.animal }).attr("aria-hidden", true),
                el("bdi", "").text(team_name(model, first.team)),
                block.child(in_no_order(model, members())),
            ]),
            false => pupil("step", first).children([animal(first), name(first), block]),
        };
        Some(step.attr("data-place", place))
    };
    let steps = el("ol", "podium").children(race.podium.iter().zip(1..).filter_map(step));
    let others = in_no_order(model, race.runners.iter().filter(|runner| !race.podium.contains(&rival(runner))));
    let everyone = el("section", "everyone").children([el("h2", "").text(strings.get("wellDone")), others]);
    let was_asked = race.runners.iter().any(|runner| runner.lane.asked > 0);
    let confetti = (0..CONFETTI).map(|it| {
        let style = format!("--x:{}%;--lag:{}ms;--drift:{}", it * 37 % 100, it * 613 % 1500, it * 7 % 11);
        el("i", "").attr("data-colour", it % 6 + 1).attr("style", style)
    });
    el("div", "")
        .child(el("div", "winners").children([steps, everyone]))
        .maybe(was_asked.then(|| hardest(model, about, &race.hardest)))
        .child(el("div", "confetti").attr("aria-hidden", true).children(confetti))
}

fn card(face: &Face, about: &About) -> Element {
    let address = face.image.as_ref().and_then(|name| about.media.get(name));
    let picture = address
        .map(|it| el("img", "").attr("src", it).attr("alt", if face.text.is_empty() { face.label() } else { "" }));
    let text = || span("", excerpt(&plain(face.label()), 60)).attr("dir", "auto");
    let words = (picture.is_none() || !face.text.is_empty()).then(|| typeset(&face.text).unwrap_or_else(text));
    el("div", "hard-card").children(picture).children(words)
}

fn hardest(model: &Model, about: &About, pairs: &[Hard]) -> Element {
    let strings = &model.strings;
    let row = |hard: &Hard| {
        let faces = &about.sets.get(hard.pair)?.faces;
        let share = span("share", format!("{}/{}", hard.missed, hard.asked)).attr("dir", "ltr");
        let missed = el("p", "tally").children([span("hint", strings.get("missedBy")), share]);
        Some(
            el("li", "")
                .attr("data-hardest", plain(faces[0].label()))
                .children(faces.iter().take(2).map(|face| card(face, about)))
                .child(missed),
        )
    };
    let list = if pairs.is_empty() {
        hint(strings.get("noneMissed"))
    } else {
        el("ul", "").children(pairs.iter().filter_map(row))
    };
    el("section", "hardest").children([el("h2", "").text(strings.get("hardestPairs")), list])
}
