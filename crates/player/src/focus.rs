//! Real focus: where it goes on a new screen, and how arrows move it between buttons.

use memory_match_game::layout::{Direction, Rect, neighbour};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use crate::dom::{attribute, by_id, document, find, find_all, root, set_flag};

const CONTROLS: &str = "#panel :is(button:enabled,input),#game:not([inert]) button[data-action]";
pub const ANSWER_FIELD: &str = "[data-field=answer]";
const SCROLL_STEP: i32 = 120;
const SHOWS_FOCUS: &str = "data-keys";

/// A button's action and value, which find it again after its markup is replaced.
#[derive(PartialEq)]
pub struct Signature(pub String, pub String);

impl Signature {
    pub fn of(button: &HtmlElement) -> Self {
        Self(attribute(button, "data-action"), attribute(button, "data-value"))
    }
}

pub fn current() -> HtmlElement {
    document().active_element().unwrap_or_else(root).unchecked_into()
}

/// The ring shows from the first key press until the next touch.
pub fn show_ring(is_shown: bool) {
    if is_ring_shown() != is_shown {
        set_flag(&root(), SHOWS_FOCUS, is_shown);
    }
}

pub fn is_ring_shown() -> bool {
    root().has_attribute(SHOWS_FOCUS)
}

pub fn remember() -> Option<Signature> {
    Some(Signature::of(&current())).filter(|signature| !signature.0.is_empty())
}

/// False when that button has gone, or no longer does anything.
pub fn restore(signature: &Signature) -> bool {
    button(signature).inspect(quietly).is_some()
}

/// After a screen has been left, focuses the button that opens it, if that is here.
pub fn return_to_opener(screen: &str) -> bool {
    let (action, value) = if screen == "review" { (screen, "") } else { ("open", screen) };
    let opener = button(&Signature(action.into(), value.into())).filter(|_| document().has_focus() == Ok(true));
    opener.inspect(|opener| drop(opener.focus())).is_some()
}

fn button(signature: &Signature) -> Option<HtmlElement> {
    let is_it =
        |button: &HtmlElement| Signature::of(button) == *signature && attribute(button, "aria-disabled") != "true";
    find_all(&root(), CONTROLS).into_iter().find(is_it)
}

pub fn quietly(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    drop(element.focus_with_options(&options));
}

pub fn main() -> Option<HtmlElement> {
    // Space or Enter after a win plays again, even where the journey leads.
    const AGAIN: &str = ".results .signpost ~ * [data-action=restart]";
    [ANSWER_FIELD, AGAIN, "#panel .main,#tray .main", "[data-answer]", CONTROLS].into_iter().find_map(find)
}

pub fn main_button(scrolls_to_it: bool) {
    match main() {
        // A long question is read from its start.
        Some(button) if scrolls_to_it || is_ring_shown() && !button.has_attribute("data-answer") => {
            drop(button.focus())
        }
        Some(button) => quietly(&button),
        None => {}
    }
}

/// With `in_order`, up and down go through the buttons one by one, wherever they are.
pub fn steer(direction: Direction, in_order: bool) {
    let (controls, focused) = (find_all(&root(), CONTROLS), current());
    let Some(from) = controls.iter().position(|control| *control == focused) else { return main_button(true) };
    let boxes: Vec<Rect> = controls.iter().map(rect).collect();
    let step = if direction == Direction::Up { controls.len() - 1 } else { 1 };
    let to = if in_order { Some((from + step) % controls.len()) } else { neighbour(&boxes, from, direction) };
    let panel = by_id("panel");
    match (to, direction) {
        (Some(to), _) => drop(controls[to].focus()),
        // Text may go on past the last button.
        (None, Direction::Up) => panel.set_scroll_top(panel.scroll_top() - SCROLL_STEP),
        (None, Direction::Down) => panel.set_scroll_top(panel.scroll_top() + SCROLL_STEP),
        _ => {}
    }
}

pub fn rect(element: &HtmlElement) -> Rect {
    let rect = element.get_bounding_client_rect();
    Rect { x: rect.x() as i32, y: rect.y() as i32, width: rect.width() as i32, height: rect.height() as i32 }
}
