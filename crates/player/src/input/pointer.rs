//! Touch, pen and mouse: taps, and dragging face-up cards.

use memory_match_game::Event;
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

use super::slot_of;
use crate::Player;
use crate::dom::{closest, is_framed, now_ms, set_flag, set_variable};
use crate::focus::{self, rect};

/// A press this soon after, and this near, the one that opened the board is the rest of a double tap.
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_REACH: i32 = 24;
const DRAG_THRESHOLD: i32 = 8;

type Point = (i32, i32);

#[derive(Default)]
pub struct Pointer {
    /// The press has had its effect, or must have none, so the click that follows it is ignored.
    is_spent: bool,
    opening_tap: Option<(Point, f64)>,
    drag: Option<Drag>,
}

struct Drag {
    slot: usize,
    card: HtmlElement,
    start: Point,
    has_moved: bool,
    target: Option<(usize, HtmlElement)>,
}

fn point(event: &MouseEvent) -> Point {
    (event.client_x(), event.client_y())
}

fn distance(one: Point, other: Point) -> i32 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}

fn covers(card: &HtmlElement, (x, y): Point) -> bool {
    let rect = rect(card);
    (rect.x..=rect.x + rect.width).contains(&x) && (rect.y..=rect.y + rect.height).contains(&y)
}

impl Player {
    pub(super) fn pointer_down(&mut self, event: &PointerEvent, target: &HtmlElement) {
        focus::show_ring(false);
        let slot = slot_of(target).filter(|_| self.page.view.cursor.is_some());
        let is_echo = |(at, time): (Point, f64)| {
            now_ms() - time < DOUBLE_TAP_MS && distance(at, point(event)) <= DOUBLE_TAP_REACH
        };
        // Control-click is a right click on a Mac.
        let is_main_press = event.is_primary() && event.button() == 0 && !event.ctrl_key();
        // Browsers hand a finger in the gap to the nearest card.
        let is_in_gap =
            |slot| event.is_trusted() && event.pointer_type() == "touch" && !covers(self.page.card(slot), point(event));
        self.pointer.is_spent =
            slot.is_some_and(|slot| !is_main_press || is_in_gap(slot) || self.pointer.opening_tap.is_some_and(is_echo));
        let Some(slot) = slot.filter(|_| !self.pointer.is_spent) else { return };
        if self.page.view.cards_drag {
            let card = self.page.card(slot).clone();
            let can_move = !card.has_attribute("aria-disabled");
            self.pointer.drag =
                can_move.then_some(Drag { slot, card, start: point(event), has_moved: false, target: None });
        } else if !self.page.view.turns_on_release && !is_framed() {
            self.pointer.is_spent = true;
            self.send(Event::Card(slot));
        }
    }

    pub(super) fn pointer_move(&mut self, event: &PointerEvent) {
        let Some(drag) = self.pointer.drag.as_mut().filter(|_| event.is_primary()) else { return };
        let (x, y) = point(event);
        drag.has_moved |= distance(drag.start, (x, y)) > DRAG_THRESHOLD;
        if !drag.has_moved {
            return;
        }

        let cards = (0..self.page.view.cards.len()).map(|slot| (slot, self.page.card(slot)));
        let mut others = cards.filter(|(slot, card)| *slot != drag.slot && !card.has_attribute("aria-disabled"));
        drag.aim_at(others.find(|(_, card)| covers(card, (x, y))).map(|(slot, card)| (slot, card.clone())));
        set_flag(&drag.card, "data-dragged", true);
        set_variable(&drag.card, "--dx", (x - drag.start.0).into());
        set_variable(&drag.card, "--dy", (y - drag.start.1).into());
    }

    pub(super) fn pointer_up(&mut self, event: &PointerEvent, was_released: bool) {
        let Some(mut drag) = self.pointer.drag.take_if(|_| event.is_primary()).filter(|drag| drag.has_moved) else {
            return;
        };
        let onto = drag.target.as_ref().map(|(slot, _)| *slot).filter(|_| was_released);
        self.pointer.is_spent = true;
        drag.aim_at(None);
        set_flag(&drag.card, "data-dragged", false);
        if let Some(onto) = onto {
            self.unlock_audio();
            self.send(Event::Dropped { from: drag.slot, onto });
        }
    }

    pub(super) fn click(&mut self, event: &MouseEvent, target: &HtmlElement) {
        self.unlock_audio();
        // A screen reader's click may come with no press before it.
        let is_spent = std::mem::take(&mut self.pointer.is_spent) && event.detail() > 0;
        if let Some(control) = closest(target, "[data-action],[data-card]").filter(|_| !is_spent) {
            self.activate(&control);
            if control.has_attribute("data-action") && event.detail() > 0 {
                self.pointer.opening_tap = Some((point(event), now_ms()));
            }
        }
    }
}

impl Drag {
    fn aim_at(&mut self, target: Option<(usize, HtmlElement)>) {
        for (aimed, is_target) in [(&self.target, false), (&target, true)] {
            aimed.iter().for_each(|(_, card)| set_flag(card, "data-target", is_target));
        }
        self.target = target;
    }
}
