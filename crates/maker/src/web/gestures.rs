//! Dragging, pinching, the wheel and the keys, on a photo that is being cropped.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, HtmlImageElement, KeyboardEvent, PointerEvent, WheelEvent};

use super::events::listen_to_keys;
use super::{document, listen, send};
use crate::model::Msg;

/// What one press of a key does: a move in sides of the frame, and a factor of zoom.
const STEP: f64 = 0.05;
const ZOOM_STEP: f64 = 1.1;
/// The turn of the wheel, in pixels, that doubles the zoom.
const DOUBLING: f64 = 400.0;

type Point = (f64, f64);

thread_local!(static FINGERS: RefCell<Vec<(i32, Point)>> = const { RefCell::new(Vec::new()) });

pub fn listen_to_all() {
    let document = document();
    listen(&document, "load", |event| measure(&event).unwrap_or_default());
    listen(&document, "pointerdown", press);
    listen(&document, "pointermove", |event| drag(&event).unwrap_or_default());
    for name in ["pointerup", "pointercancel"] {
        listen(&document, name, |event: PointerEvent| {
            FINGERS.with_borrow_mut(|fingers| fingers.retain(|(id, _)| *id != event.pointer_id()));
        });
    }
    listen_to_keys(|event| key(&event).unwrap_or_default());
}

fn cropper(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(".cropper").ok()?
}

fn point(event: &PointerEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

fn measure(event: &Event) -> Option<()> {
    let photo = event.target()?.dyn_into::<HtmlImageElement>().ok().filter(|photo| photo.id() == "whole")?;
    send(Msg::Measured(photo.natural_width(), photo.natural_height()));
    // On the document, a listener that may cancel the wheel would make all scrolling wait for it.
    let (turn, options) = (Closure::<dyn Fn(WheelEvent)>::new(wheel).into_js_value(), AddEventListenerOptions::new());
    options.set_passive(false);
    let cropper = cropper(event)?;
    cropper
        .add_event_listener_with_callback_and_add_event_listener_options("wheel", turn.unchecked_ref(), &options)
        .ok()
}

fn press(event: PointerEvent) {
    let Some(cropper) = cropper(&event).filter(|_| event.button() == 0) else { return };
    cropper.set_pointer_capture(event.pointer_id()).ok();
    FINGERS.with_borrow_mut(|fingers| {
        // The first finger of a touch says that no other is down, though its end may have been missed.
        fingers.retain(|_| !event.is_primary());
        fingers.push((event.pointer_id(), point(&event)));
    });
}

fn drag(event: &PointerEvent) -> Option<()> {
    let (from, other, count) = FINGERS.with_borrow_mut(|fingers| {
        let other = fingers.iter().find(|(id, _)| *id != event.pointer_id()).map(|(_, point)| *point);
        let (_, from) = fingers.iter_mut().find(|(id, _)| *id == event.pointer_id())?;
        Some((std::mem::replace(from, point(event)), other, fingers.len() as f64))
    })?;
    let (to, side) = (point(event), f64::from(document().get_element_by_id("frame")?.client_width()) * count);
    let span = |(x, y): Point, (other_x, other_y): Point| (x - other_x).hypot(y - other_y).max(1.0);
    let zoom = other.map_or(1.0, |other| span(to, other) / span(from, other));
    send(Msg::Reframe { by: ((to.0 - from.0) / side, (to.1 - from.1) / side), zoom });
    Some(())
}

fn wheel(event: WheelEvent) {
    event.prevent_default();
    // A pinch on a touchpad comes as small turns with the Control key, and some wheels count in lines.
    let is_fine = event.ctrl_key() || event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL;
    let turn = (event.delta_y() * if is_fine { 8.0 } else { 1.0 }).clamp(-DOUBLING / 3.0, DOUBLING / 3.0);
    send(Msg::Reframe { by: (0.0, 0.0), zoom: (-turn / DOUBLING).exp2() });
}

fn key(event: &KeyboardEvent) -> Option<()> {
    cropper(event).filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))?;
    let (by, zoom) = match event.key().as_str() {
        "ArrowLeft" => ((-STEP, 0.0), 1.0),
        "ArrowRight" => ((STEP, 0.0), 1.0),
        "ArrowUp" => ((0.0, -STEP), 1.0),
        "ArrowDown" => ((0.0, STEP), 1.0),
        "+" | "=" => ((0.0, 0.0), ZOOM_STEP),
        "-" => ((0.0, 0.0), ZOOM_STEP.recip()),
        _ => return None,
    };
    event.prevent_default();
    send(Msg::Reframe { by, zoom });
    Some(())
}
