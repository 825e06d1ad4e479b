//! The keyboard.

use memory_match_game::Event;
use memory_match_game::layout::Direction;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::Player;
use crate::dom::closest;
use crate::focus;

/// Letters go by their place on the keyboard, so that they work in any layout.
const STEERING: [(&str, &str, Direction); 4] = [
    ("ArrowLeft", "KeyA", Direction::Left),
    ("ArrowRight", "KeyD", Direction::Right),
    ("ArrowUp", "KeyW", Direction::Up),
    ("ArrowDown", "KeyS", Direction::Down),
];

/// Safari ends a composition before it reports the Enter that confirmed it, which only this code then shows.
const INPUT_METHOD_KEY: u32 = 229;

impl Player {
    pub(super) fn key_down(&mut self, event: &KeyboardEvent, target: &HtmlElement) {
        // Shortcuts belong to the browser, text being composed to its input method, and scrolling to what scrolls.
        let is_composing = event.is_composing() || event.key_code() == INPUT_METHOD_KEY;
        if event.ctrl_key() || event.meta_key() || event.alt_key() || is_composing {
            return;
        }
        let (key, code) = (event.key(), event.code());
        let is_typing = closest(target, "input,textarea,div[tabindex]").is_some();
        let leaves_field = matches!(&key[..], "ArrowUp" | "ArrowDown" | "Enter") && closest(target, "input").is_some();
        focus::show_ring(true);
        if is_typing && !leaves_field && key != "Escape" {
            return;
        }
        let is_playing = self.page.view.cursor.is_some();
        let steering = STEERING.iter().find(|(arrow, letter, _)| key == *arrow || code == *letter);
        match (&key[..], steering) {
            (_, Some((.., direction))) => self.steer(*direction),
            // A held key acts once, so that it cannot run on into the next screen.
            (" " | "Enter" | "Escape", _) if event.repeat() => {}
            (" " | "Enter", _) => {
                self.unlock_audio();
                self.confirm();
            }
            ("Escape", _) => self.send(Event::Back),
            ("Home", _) if is_playing => self.move_cursor(Event::FirstCard),
            ("End", _) if is_playing => self.move_cursor(Event::LastCard),
            _ => return,
        }
        event.prevent_default();
    }
}

/// Space has acted on its way down. Some browsers would click whatever has focus on its way up.
pub fn key_up(event: &KeyboardEvent, target: &HtmlElement) {
    if event.key() == " " && closest(target, "[data-action],[data-card]").is_some() {
        event.prevent_default();
    }
}
