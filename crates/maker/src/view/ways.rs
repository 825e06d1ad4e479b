//! The question that is asked when a list can be read in several ways.

use memory_match_author::concern::Way;
use memory_match_author::problem::excerpt;

use super::controls::{hint, span};
use crate::html::{Behaviour, Element, el};
use crate::model::{Field, Guess, Model, Msg, Source};

pub fn question(model: &Model, source: &Source) -> Option<Element> {
    let (strings, ways) = (&model.strings, source.ways());
    let answer = |(place, way): (usize, &Way)| {
        let face = |face: &String| span("", excerpt(face, 40)).attr("dir", "auto");
        let pair = |faces: &Vec<String>| el("span", "sample").children(faces.iter().map(face));
        el("button", "way")
            .attr("data-reading", place)
            .on(Behaviour::Click(Msg::Set(Field::Reading(Guess::Way), place.to_string())))
            .children(way.samples.iter().map(pair))
            .child(span("button", strings.get(if place == 0 { "keepThese" } else { "useThese" })))
    };
    // Whoever has begun to edit the rows has answered.
    (!ways.is_empty() && source.first_row.is_some()).then(|| {
        el("section", "asking").attr("aria-labelledby", "asking").children([
            el("h2", "").attr("id", "asking").text(strings.get("whichWay")),
            hint(strings.get("whichWayHint")),
            el("div", "").children(ways.iter().enumerate().map(answer)),
        ])
    })
}
