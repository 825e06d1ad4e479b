//! Keeps the second click of a double click from whatever has come under it.

use memory_match_game::tap_guard::{Press, TapGuard, Target};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::window;
use crate::model::Model;

#[derive(Default)]
pub struct Taps {
    guard: TapGuard,
    /// The latest press, until its click.
    press: Option<Press>,
}

fn now_ms() -> u64 {
    window().performance().map_or(0.0, |clock| clock.now()) as u64
}

impl Taps {
    /// The page is one area, and its floating messages another.
    pub fn watch(&mut self, model: &Model) {
        let is_in_a_step = model.capture.is_some() || model.can_go_back();
        let games = (&model.library.current.key, model.library.others.len());
        let class = (model.classroom.as_ref().map(|it| it.race.as_ref().map(|race| race.stage)), model.classes().len());
        let page = format!("{:?}", (model.draft().rows.is_empty(), model.dialog, is_in_a_step, games, class));
        let messages = model.notice.iter().flat_map(|notice| &notice.actions).map(|(key, _)| *key).collect();
        self.guard.watch(vec![page, messages], now_ms());
    }

    pub fn begin(&mut self, event: &PointerEvent) {
        let (point, is_mouse) = ((event.client_x(), event.client_y()), event.pointer_type() == "mouse");
        self.press = Some(Press { at_ms: now_ms(), point, area: 0, target: Target::Nothing, is_mouse });
    }

    /// `button` names what a click on one of the maker's own buttons would do.
    pub fn admits(&mut self, click: &MouseEvent, button: Option<String>) -> bool {
        let Some(press) = self.press.take().filter(|_| click.detail() > 0) else { return true };
        let around = |selector| click.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?;
        let other = || around("label,summary").map(|control| control.text_content().unwrap_or_default());
        let target = button.or_else(other).map_or(Target::Nothing, Target::Control);
        self.guard.admits(Press { area: around(".messages").is_some().into(), target, ..press })
    }
}
