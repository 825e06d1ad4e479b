//! Mouse, finger, pen and keyboard.

use serde_json::{Value, json};

use crate::{Engine, Page};

/// CSS pixels from the viewport's corner.
pub type Point = (f64, f64);

/// The pages let any tap through that comes this long after the one before, and after the latest change.
const LOOKING_MS: u32 = 360;
const RIGHT_BUTTON: u8 = 2;

/// WebDriver's codes for keys that are not characters.
pub mod key {
    pub const BACKSPACE: char = '\u{e003}';
    pub const TAB: char = '\u{e004}';
    pub const ENTER: char = '\u{e006}';
    pub const SHIFT: char = '\u{e008}';
    pub const CONTROL: char = '\u{e009}';
    pub const ALT: char = '\u{e00a}';
    pub const ESCAPE: char = '\u{e00c}';
    pub const SPACE: char = ' ';
    pub const END: char = '\u{e010}';
    pub const HOME: char = '\u{e011}';
    pub const LEFT: char = '\u{e012}';
    pub const UP: char = '\u{e013}';
    pub const RIGHT: char = '\u{e014}';
    pub const DOWN: char = '\u{e015}';
    pub const DELETE: char = '\u{e017}';
}

/// What points at the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Touch,
    Pen,
}

impl Hand {
    /// The `pointerType` that the page will see. A driver that lacks a device uses the mouse in its place.
    pub fn pointer_type(self) -> &'static str {
        match (self, Engine::current()) {
            (Self::Touch, Engine::Chromium | Engine::Firefox) => "touch",
            (Self::Pen, Engine::Chromium) => "pen",
            _ => "mouse",
        }
    }

    /// An input source for [`Page::perform`].
    pub fn does(self, steps: &[Value]) -> Value {
        let kind = self.pointer_type();
        json!({ "type": "pointer", "id": kind, "parameters": { "pointerType": kind }, "actions": steps })
    }

    pub fn to((x, y): Point) -> Value {
        json!({ "type": "pointerMove", "x": x.round() as i64, "y": y.round() as i64, "duration": 0 })
    }

    pub fn down() -> Value {
        json!({ "type": "pointerDown", "button": 0 })
    }

    pub fn up() -> Value {
        json!({ "type": "pointerUp", "button": 0 })
    }

    pub fn pause(milliseconds: u32) -> Value {
        json!({ "type": "pause", "duration": milliseconds })
    }
}

impl Page {
    /// Plays WebDriver input sources side by side.
    #[track_caller]
    pub fn perform(&self, sources: &[Value]) {
        let mut sources = sources.to_vec();
        // The other drivers measure from the tab's corner, even inside a frame.
        if Engine::current() != Engine::Firefox {
            let (left, top) = self.frame_corner.get();
            let steps = sources.iter_mut().filter_map(|source| source["actions"].as_array_mut()).flatten();
            for step in steps.filter(|step| step["type"] == "pointerMove") {
                *step = Hand::to((step["x"].as_f64().unwrap() + left, step["y"].as_f64().unwrap() + top));
            }
        }
        // WebKit's context menu swallows the release. With that button held for good, later pages miss `pointerdown`s.
        let mut steps = sources.iter().filter_map(|source| source["actions"].as_array()).flatten();
        if steps.any(|step| step["button"] == RIGHT_BUTTON) {
            self.altered.set(true);
        }
        self.post("actions", json!({ "actions": sources }));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.tap(Hand::Mouse, selector);
    }

    /// Presses and releases an element, once it has stopped moving and nothing covers it. Where that could be taken for
    /// a blind tap, it looks first, as a person would.
    #[track_caller]
    pub fn tap(&self, hand: Hand, selector: &str) {
        self.wait_for_settled(selector);
        let (x, y) = self.centre(selector);
        let is_near = self.latest_tap.get().is_some_and(|tap| (tap.0 - x).abs().max((tap.1 - y).abs()) < 30.0);
        if is_near || hand.pointer_type() != "mouse" {
            self.let_pass(LOOKING_MS);
        }
        self.tap_at(hand, (x, y));
    }

    /// By the page's clock, whether or not that has been stopped.
    pub fn let_pass(&self, milliseconds: u32) {
        if !self.eval::<bool>(&format!("Boolean(window.clock && !clock.pass({milliseconds}))")) {
            self.sleep(milliseconds.into());
        }
    }

    #[track_caller]
    pub fn tap_at(&self, hand: Hand, point: Point) {
        self.latest_tap.set(Some(point));
        self.perform(&[hand.does(&[Hand::to(point), Hand::down(), Hand::up()])]);
    }

    #[track_caller]
    pub fn drag(&self, hand: Hand, from: Point, to: Point) {
        let midway = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
        self.perform(&[hand.does(&[Hand::to(from), Hand::down(), Hand::to(midway), Hand::to(to), Hand::up()])]);
    }

    pub fn press(&self, key: char) {
        self.chord(&[key]);
    }

    /// Holds the keys down in order, then lets them go.
    pub fn chord(&self, keys: &[char]) {
        self.strokes(keys.iter().map(|&key| ("keyDown", key)).chain(keys.iter().rev().map(|&key| ("keyUp", key))));
    }

    /// Types into whatever has the focus.
    pub fn type_text(&self, text: &str) {
        let keys = text.chars().map(|key| if key == '\n' { key::ENTER } else { key });
        self.strokes(keys.flat_map(|key| {
            // WebKit's driver presses a character's key, and may leave Shift to us.
            let shift = (key.is_ascii_uppercase() || "~!@#$%^&*()_+{}|:\"<>?".contains(key)).then_some(key::SHIFT);
            let strokes = [("keyDown", shift), ("keyDown", Some(key)), ("keyUp", Some(key)), ("keyUp", shift)];
            strokes.into_iter().filter_map(|(kind, key)| Some((kind, key?)))
        }));
    }

    fn strokes(&self, strokes: impl Iterator<Item = (&'static str, char)>) {
        let steps: Vec<_> = strokes.map(|(kind, key)| json!({ "type": kind, "value": key })).collect();
        self.perform(&[json!({ "type": "key", "id": "keyboard", "actions": steps })]);
    }

    /// Replaces a field's value at one stroke, as a paste or a choice from a list does.
    #[track_caller]
    pub fn fill(&self, selector: &str, value: &str) {
        self.call::<Value>(
            "const [field, value] = arguments;
            field.focus();
            field.value = value;
            for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));",
            &[self.element(selector), json!(value)],
        );
    }
}
