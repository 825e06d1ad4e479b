//! Listens to the page, and turns what it hears into the game's events.

mod gamepad;
mod keys;
mod pointer;

use memory_match_game::Event;
use memory_match_game::layout::Direction;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement, SelectionMode};

use crate::dom::{attribute, callback, closest, document, find, number, viewport, window};
use crate::focus::{self, Signature};
use crate::{PLAYS_LESSONS, Player};
pub use gamepad::Pads;
pub use pointer::Pointer;

const EVENTS: &str = "mousedown pointerdown pointermove pointerup pointercancel click keydown keyup focusin input animationend \
                      resize visibilitychange pagehide storage popstate";

pub fn listen() {
    let listener = callback(|player, event| player.hear(event.unchecked_ref()));
    for kind in EVENTS.split(' ') {
        drop(window().add_event_listener_with_callback(kind, &listener));
    }
}

impl Player {
    fn hear(&mut self, event: &web_sys::Event) {
        let target = event.target().and_then(|target| target.dyn_into().ok()).unwrap_or_else(crate::dom::root);
        let target: HtmlElement = target.unchecked_into();
        match event.type_().as_str() {
            "pointerdown" => self.pointer_down(event.unchecked_ref(), &target),
            "pointermove" => self.pointer_move(event.unchecked_ref()),
            "pointerup" => self.pointer_up(event.unchecked_ref(), true),
            "pointercancel" => self.pointer_up(event.unchecked_ref(), false),
            "click" => self.click(event.unchecked_ref(), &target),
            "keydown" => self.key_down(event.unchecked_ref(), &target),
            "keyup" => keys::key_up(event.unchecked_ref(), &target),
            "focusin" => slot_of(&target).into_iter().for_each(|slot| self.send(Event::Focused(slot))),
            // The field keeps the focus, and so a phone keeps its keyboard.
            "mousedown" if closest(&target, ".quiz:has(input) button").is_some() => event.prevent_default(),
            "input" if target.has_attribute("data-field") => self.report_text(target.unchecked_ref()),
            "animationend" => closest(&target, ".fleeting").iter().for_each(|finished| finished.remove()),
            "resize" => self.resize(),
            "visibilitychange" => self.send(Event::Visible(!document().hidden())),
            "pagehide" => self.send(Event::Command("pause", true)),
            "storage" => self.send(Event::Tick),
            "popstate" => self.follow_history(),
            _ => {}
        }
    }

    pub fn resize(&mut self) {
        let (width, height) = viewport();
        self.send(Event::Resized { width, height });
    }

    /// Does what a card or button stands for.
    fn activate(&mut self, control: &HtmlElement) {
        let Signature(action, value) = Signature::of(control);
        if let Some(field) = find(focus::ANSWER_FIELD).filter(|_| PLAYS_LESSONS && action == "letter") {
            return self.type_letter(field.unchecked_ref(), &value);
        }
        self.send(slot_of(control).map_or(Event::Action(&action, &value), Event::Card));
    }

    fn report_text(&mut self, field: &HtmlInputElement) {
        self.send(Event::Typed(&attribute(field, "data-field"), &field.value()));
    }

    /// Only the page knows where the caret is.
    fn type_letter(&mut self, field: &HtmlInputElement, letter: &str) {
        let [start, end] = [field.selection_start(), field.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
        drop(field.set_range_text_with_start_and_end_and_selection_mode(letter, start, end, SelectionMode::End));
        focus::quietly(field);
        self.report_text(field);
    }

    /// Space, Enter or the pad's bottom button. With focus on no button, it goes to the cursor or the main button.
    fn confirm(&mut self) {
        let focused = closest(&focus::current(), "[data-action]");
        let beside_field = || closest(&focus::current(), ".field").and_then(|field| field.next_element_sibling());
        let control = focused.or_else(|| beside_field().and_then(|next| closest(&next, "button")));
        let control = control.or_else(|| find(".feedback .main"));
        match (control.or_else(|| self.page.view.cursor.is_none().then(focus::main)?), self.page.view.cursor) {
            (Some(control), _) => self.activate(&control),
            (None, Some(slot)) => self.move_cursor(Event::Card(slot)),
            _ => {}
        }
    }

    fn steer(&mut self, direction: Direction) {
        let view = &self.page.view;
        if view.cursor.is_some() {
            self.move_cursor(Event::Steer(direction));
        } else if view.is_stepping && matches!(direction, Direction::Left | Direction::Right) {
            self.send(Event::Steer(direction));
        } else {
            focus::steer(direction, view.is_stepping);
        }
    }

    /// Focus returns to the board even when the cursor is at an edge and stays.
    fn move_cursor(&mut self, event: Event) {
        self.send(event);
        self.page.focus_cursor();
    }

    fn unlock_audio(&mut self) {
        if self.app.wants_audio() {
            self.audio.unlock(&self.setup);
        }
    }
}

fn slot_of(element: &HtmlElement) -> Option<usize> {
    number(closest(element, "[data-card]")?.as_ref(), "data-card")
}
