//! Touch, pen and mouse: taps, and dragging face-up cards.

use memory_match_game::tap_guard::{Press, TapGuard, Target};
use memory_match_game::{Event, Region};
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

use super::slot_of;
use crate::Player;
use crate::dom::{closest, find, is_framed, now_ms, set_flag, set_variable};
use crate::focus::{self, Signature, rect};

const DRAG_THRESHOLD: i32 = 8;

type Point = (i32, i32);

#[derive(Default)]
pub struct Pointer {
    /// The press has had its effect, or must have none, so the click that follows it is ignored.
    is_spent: bool,
    pub guard: TapGuard,
    /// The latest press, until the guard has been asked about it. Only its click tells which button it was on.
    unasked: Option<Press>,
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
        let is_mouse = event.pointer_type() == "mouse";
        self.pointer.unasked =
            Some(Press { at_ms: now_ms() as u64, point: point(event), area: 0, target: Target::Nothing, is_mouse });
        // Control-click is a right click on a Mac.
        let is_main_press = event.is_primary() && event.button() == 0 && !event.ctrl_key();
        // Browsers hand a finger in the gap to the nearest card.
        let is_in_gap =
            |slot| event.is_trusted() && event.pointer_type() == "touch" && !covers(self.page.card(slot), point(event));
        let is_astray = slot.is_some_and(|slot| !is_main_press || is_in_gap(slot));
        self.pointer.is_spent = is_astray || slot.is_some() && !self.admits(Some(target));
        let Some(slot) = slot.filter(|_| !self.pointer.is_spent) else { return };
        if event.pointer_type() == "touch" {
            self.pads.rest();
        }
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
        // A tap anywhere on the enlarged view closes it.
        let closer = || closest(target, "#enlarged").and_then(|_| find("#enlarged button"));
        let control = closest(target, "[data-action],[data-card]").or_else(closer);
        if !is_spent && (event.detail() == 0 || self.admits(control.as_ref())) {
            control.iter().for_each(|control| self.activate(control));
        }
    }

    /// Asks the guard about the latest press, once.
    fn admits(&mut self, control: Option<&HtmlElement>) -> bool {
        let Some(press) = self.pointer.unasked.take() else { return true };
        let is_in = |id: &&str| control.is_some_and(|control| closest(control, &["#", id].concat()).is_some());
        let area = Region::IDS.iter().position(is_in).unwrap_or(Region::Panel as usize);
        let target = match control {
            Some(control) if slot_of(control).is_some() => Target::Card,
            Some(control) => {
                let (Signature(action, value), view) = (Signature::of(control), &self.page.view);
                Target::Control([view.screen, &action, &value, &control.inner_text()].concat())
            }
            None => Target::Nothing,
        };
        self.pointer.guard.admits(Press { area, target, ..press })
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
