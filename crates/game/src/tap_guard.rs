//! Keeps a tap from acting on whatever has just appeared under it. The game's page and the maker's both ask it about
//! every press of a finger, pen or mouse. Keys and gamepads act on what has focus, and are never asked about.

/// How long a person needs to take in something new, and to hold back a tap that is already on its way.
const SEEING_MS: u64 = 350;
/// How far the second of a double tap strays from the first, in CSS pixels.
const STRAY: u32 = 24;

#[derive(Clone, Debug)]
pub struct Press {
    /// When it began, by the clock that [`TapGuard::watch`] is given.
    pub at_ms: u64,
    pub point: (i32, i32),
    /// The number of the watched area that it is in.
    pub area: usize,
    pub target: Target,
    /// A mouse gets to another place only on purpose, while another finger can be anywhere at once.
    pub is_mouse: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// By a name that stays the same for as long as it does the same, as a stepper's does.
    Control(String),
    /// Cards lie close together and are turned fast, and one that is face down need not be seen first.
    Card,
    Nothing,
}

#[derive(Default)]
pub struct TapGuard {
    /// What each area holds, and until when that is new.
    areas: Vec<(String, u64)>,
    /// The latest press, and whether it was let through.
    latest: Option<(Press, bool)>,
}

impl TapGuard {
    /// Notes which controls each area of the page holds. Those of the first call were there all along.
    pub fn watch(&mut self, areas: Vec<String>, now_ms: u64) {
        for (area, controls) in areas.into_iter().enumerate() {
            match self.areas.get_mut(area) {
                Some(known) if known.0 != controls => *known = (controls, now_ms + SEEING_MS),
                Some(_) => {}
                None => self.areas.push((controls, 0)),
            }
        }
    }

    /// Whether the person could have seen what this press is on.
    pub fn admits(&mut self, press: Press) -> bool {
        let is_admitted = !self.is_blind(&press);
        self.latest = Some((press, is_admitted));
        is_admitted
    }

    fn is_blind(&self, press: &Press) -> bool {
        let is_new = self.areas.get(press.area).is_some_and(|(_, until_ms)| press.at_ms < *until_ms);
        let is_roving = !press.is_mouse && press.target != Target::Card;
        let Some((latest, was_admitted)) = self.latest.as_ref().filter(|(it, _)| press.at_ms < it.at_ms + SEEING_MS)
        else {
            return is_new && is_roving;
        };
        let is_near = latest.point.0.abs_diff(press.point.0).max(latest.point.1.abs_diff(press.point.1)) <= STRAY;
        // Taps that run on from a blind one are as blind, however long they go on.
        if !was_admitted {
            return is_near || is_roving;
        }
        let has_moved_things = matches!(latest.target, Target::Control(_));
        latest.target != press.target && (is_near && has_moved_things || is_new && (is_near || is_roving))
    }
}
