//! A photo behind the square that its card will show.

use super::controls::{bound, button, hint, labelled};
use super::icons::Icon;
use crate::html::{Element, el};
use crate::model::{Control, Cropping, Field, Model, Msg};

pub fn content(model: &Model, Cropping { whole, original, framing, .. }: &Cropping) -> Element {
    let (strings, (width, height), (x, y)) = (&model.strings, framing.size(), framing.square.centre);
    let [left, top, width, height] =
        [0.5 - x * width, 0.5 - y * height, width, height].map(|sides| (sides * 1000.0).round() / 10.0);
    let layer = |blob: &String| el("img", "").attr("data-blob", blob).attr("alt", "").attr("draggable", false);
    // The original is sharper, where the browser can still read it.
    let photo = el("div", "")
        .attr("style", format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%"))
        .child(layer(whole).attr("id", "whole"))
        .maybe(original.as_ref().map(layer));
    let frame = el("div", "frame")
        .attr("id", "frame")
        .attr("tabindex", 0)
        .attr("role", "application")
        .attr("aria-label", strings.get("crop"))
        .attr("aria-describedby", "crop-hint")
        .child(photo);
    let percent = |zoom: f64| (zoom * 100.0).round() as u32;
    let zoom =
        el("input", "").attr("type", "range").attr("min", 100).attr("max", percent(framing.most_zoom)).attr("step", 5);
    let zoom = bound(zoom, Field::Dialog(Control::Zoom), percent(framing.square.zoom)).attr("data-field", "zoom");
    el("div", "stack").attr("id", "cropping").children([
        el("div", "cropper").child(frame),
        hint(strings.get("cropHint")).attr("id", "crop-hint"),
        labelled(strings.get("zoom"), zoom.attr("aria-valuetext", format!("{}%", percent(framing.square.zoom)))),
        el("div", "line closing").children([
            button(None, strings.get("cancel"), Msg::Back),
            button(Some(Icon::Crop), strings.get("crop"), Msg::Crop).class("main").attr("data-action", "cut"),
        ]),
    ])
}
