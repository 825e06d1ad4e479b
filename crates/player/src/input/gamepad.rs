//! Gamepads. They are polled only while one is connected.
//!
//! Of a pad without the standard mapping nothing is known but custom: the first two axes are a stick, and the first four
//! buttons lie under the thumb, in any order. The rest of it is ignored.

use js_sys::Function;
use memory_match_game::layout::Direction;
use memory_match_game::{Event, Finding};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use crate::Player;
use crate::dom::{Timer, callback, now_ms, window};
use crate::focus;

const POLL_MS: u32 = 16;
/// Longer than a finger takes from one card to the next.
const REST_MS: u32 = 2_000;
const FIRST_REPEAT_MS: f64 = 380.0;
const REPEAT_MS: f64 = 130.0;
const STICK_THRESHOLD: f64 = 0.55;

const BOTTOM: u32 = 1;
const RIGHT: u32 = 1 << 1;
const TOP: u32 = 1 << 3;
const START: u32 = 1 << 9;
/// No button: something is down on a pad without the standard mapping.
const UNKNOWN_PAD: u32 = 1 << 16;
/// Each d-pad button, and the axis and sign of the stick that does the same.
const DIRECTIONS: [(u32, u32, f64, Direction); 4] = [
    (1 << 12, 1, -1.0, Direction::Up),
    (1 << 13, 1, 1.0, Direction::Down),
    (1 << 14, 0, -1.0, Direction::Left),
    (1 << 15, 0, 1.0, Direction::Right),
];

pub struct Pads {
    /// A bit for each button that was down at the last poll, on any pad.
    held: u32,
    /// Those that have been down since the pad came, as a pedal or a throttle is at rest.
    stuck: u32,
    repeat_at_ms: f64,
    poll: Timer,
    is_connected: bool,
    /// For a pad that comes, and for one that goes.
    listeners: [(&'static str, Function); 2],
}

impl Pads {
    pub fn new() -> Self {
        let mut poll = Timer::new(|player, _| player.poll_pads());
        // One look, for a pad that announced itself while the game was loading.
        poll.set(Some(0));
        let listeners = [
            ("gamepadconnected", callback(|player, _| player.watch_pads())),
            ("gamepaddisconnected", callback(|player, _| player.send(Event::Command("pause", true)))),
        ];
        let pads = Self { held: 0, stuck: u32::MAX, repeat_at_ms: f64::MAX, poll, is_connected: false, listeners };
        pads.listen();
        pads
    }

    fn listen(&self) {
        self.listeners.iter().for_each(|(kind, it)| drop(window().add_event_listener_with_callback(kind, it)));
    }

    /// A browser polls for pads all the time that a page listens for one. While a finger plays and there is no pad, the
    /// page stops listening, and looks again when the finger rests.
    pub fn rest(&mut self) {
        if !self.is_connected {
            self.listeners.iter().for_each(|(kind, it)| drop(window().remove_event_listener_with_callback(kind, it)));
            self.poll.set(Some(REST_MS));
        }
    }
}

/// None when no pad is connected.
fn buttons_down() -> Option<u32> {
    let mut down = None;
    for pad in window().navigator().get_gamepads().ok()?.iter().filter(|pad| pad.is_object()) {
        *down.get_or_insert(0) |= down_on(pad.unchecked_ref());
    }
    down
}

fn down_on(pad: &Gamepad) -> u32 {
    let mut down = 0;
    for (index, button) in (0..16).zip(pad.buttons().iter()) {
        down |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
    }
    if down != 0 && pad.mapping() != GamepadMappingType::Standard {
        down = UNKNOWN_PAD | if down & 0b1111 == 0 { 0 } else { BOTTOM };
    }
    for (button, axis, sign, _) in DIRECTIONS {
        if pad.axes().get(axis).as_f64().is_some_and(|tilt| tilt * sign > STICK_THRESHOLD) {
            down |= button;
        }
    }
    down
}

impl Player {
    /// The press that wakes a pad does nothing else.
    fn watch_pads(&mut self) {
        self.pads.stuck = u32::MAX;
        self.poll_pads();
    }

    fn poll_pads(&mut self) {
        let down = buttons_down();
        if !std::mem::replace(&mut self.pads.is_connected, down.is_some()) {
            self.pads.listen();
        }
        let Some(down) = down else { return self.pads.stuck = u32::MAX };
        self.pads.stuck &= down;
        let down = down & !self.pads.stuck;
        let pressed = down & !std::mem::replace(&mut self.pads.held, down);
        self.pads.poll.set(Some(POLL_MS));
        if pressed != 0 {
            focus::show_ring(true);
        }
        let is_repeat_due = now_ms() >= self.pads.repeat_at_ms;
        let steering = if is_repeat_due && pressed == 0 { down } else { pressed };
        if let Some((.., direction)) = DIRECTIONS.iter().find(|(button, ..)| steering & button != 0) {
            self.pads.repeat_at_ms = now_ms() + if pressed == 0 { REPEAT_MS } else { FIRST_REPEAT_MS };
            self.steer(*direction);
        }
        if pressed & BOTTOM != 0 {
            self.confirm();
        }
        for (button, event) in [(RIGHT, Event::Back), (START, Event::TogglePause), (TOP, Event::Action("hint", ""))] {
            if pressed & button != 0 {
                self.send(event);
            }
        }
        if pressed & UNKNOWN_PAD != 0 {
            self.report(Finding::UnknownPad);
        }
    }
}
