//! Celebrations. Each is drawn once on small canvases, at the device's pixel ratio, and flown by the
//! style sheet, so no frame loop runs.

use std::f64::consts::TAU;

use js_sys::Math;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

use crate::dom::{append, by_id, set_variable, window};
use crate::focus::rect;

const COLOURS: [&str; 6] = ["#ffc93c", "#ff6b8b", "#4dd6a7", "#58b7ff", "#b98cff", "#ff9442"];
const SPARKS: usize = 12;
const CONFETTI_HANDFULS: usize = 20;
const HANDFUL_SIZE: f64 = 84.0;

/// A ring of sparks around a matched card.
pub fn sparkle(card: &HtmlElement) {
    let card = rect(card);
    let size = f64::from(card.width) * 1.6;
    let (canvas, Some(pen)) = new_canvas("sparkle fleeting", size) else { return };
    set_variable(&canvas, "--x", (card.x + card.width / 2).into());
    set_variable(&canvas, "--y", (card.y + card.height / 2).into());
    for spark in 0..SPARKS {
        let reach = size * if spark % 2 == 0 { 0.43 } else { 0.35 };
        let radius = size * between(0.035, 0.065);
        drop(pen.rotate(TAU / SPARKS as f64));
        pen.set_fill_style_str(COLOURS[spark % COLOURS.len()]);
        pen.begin_path();
        pen.move_to(reach - radius, 0.0);
        for (x, y) in [(0.0, radius), (radius, 0.0), (0.0, -radius), (-radius, 0.0)] {
            pen.quadratic_curve_to(reach, 0.0, reach + x, y);
        }
        pen.fill();
    }
}

/// Handfuls of paper, thrown up from the middle of the screen.
pub fn confetti() {
    for handful in 0..CONFETTI_HANDFULS {
        let (canvas, Some(pen)) = new_canvas("confetti fleeting", HANDFUL_SIZE) else { return };
        let flight = [("--x", -50.0, 50.0), ("--y", -62.0, -12.0), ("--spin", -700.0, 700.0), ("--delay", 0.0, 260.0)];
        for (name, least, most) in flight {
            set_variable(&canvas, name, between(least, most));
        }
        for piece in 0..5 {
            drop(pen.rotate(between(0.9, 1.6)));
            pen.set_fill_style_str(COLOURS[(handful + piece * 2) % COLOURS.len()]);
            pen.fill_rect(between(10.0, 24.0), 0.0, between(11.0, 16.0), between(7.0, 10.0));
        }
    }
}

fn between(least: f64, most: f64) -> f64 {
    least + Math::random() * (most - least)
}

/// A square canvas whose pen works in CSS pixels from its centre.
fn new_canvas(class: &str, size: f64) -> (HtmlElement, Option<CanvasRenderingContext2d>) {
    let canvas: HtmlCanvasElement = append(&by_id("sparks"), "canvas").unchecked_into();
    let (ratio, size) = (window().device_pixel_ratio(), f64::from(size as u32));
    let pixels = (size * ratio + 0.5) as u32;
    canvas.set_class_name(class);
    canvas.set_width(pixels);
    canvas.set_height(pixels);
    set_variable(&canvas, "--size", size);
    let pen = canvas.get_context("2d").ok().flatten().map(JsCast::unchecked_into::<CanvasRenderingContext2d>);
    if let Some(pen) = &pen {
        drop(pen.set_transform(ratio, 0.0, 0.0, ratio, size * ratio / 2.0, size * ratio / 2.0));
    }
    (canvas.into(), pen)
}
