//! Short ways to reach the page. Calls on its own markup cannot fail, so their errors are not passed on.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Window};

use crate::{Player, with_player};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

pub fn by_id(id: &str) -> HtmlElement {
    document().get_element_by_id(id).unwrap_throw().unchecked_into()
}

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

pub fn append(parent: &Element, tag: &str) -> HtmlElement {
    parent.append_child(&create(tag)).unwrap_throw().unchecked_into()
}

pub fn find_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let found = parent.query_selector_all(selector).unwrap_throw();
    (0..).map_while(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    find_all(&root(), selector).into_iter().next()
}

pub fn closest(element: &Element, selector: &str) -> Option<HtmlElement> {
    element.closest(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn attribute(element: &Element, name: &str) -> String {
    element.get_attribute(name).unwrap_or_default()
}

pub fn number(element: &Element, name: &str) -> Option<usize> {
    attribute(element, name).parse::<u64>().ok().map(|number| number as usize)
}

/// An empty value removes the attribute.
pub fn set_attribute(element: &Element, name: &str, value: &str) {
    drop(if value.is_empty() { element.remove_attribute(name) } else { element.set_attribute(name, value) });
}

pub fn set_flag(element: &Element, name: &str, is_on: bool) {
    set_attribute(element, name, if is_on { name } else { "" });
}

/// Sets a custom property to a whole number. The style sheet gives it its unit.
pub fn set_variable(element: &HtmlElement, name: &str, value: f64) {
    let size = memory_match_game::records::digits(value.abs() as u64);
    drop(element.style().set_property(name, &[if value < 0.0 { "-" } else { "" }, &size].concat()));
}

pub fn now_ms() -> f64 {
    window().performance().unwrap_throw().now()
}

pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

/// The room inside the safe areas.
pub fn viewport() -> (u32, u32) {
    let game = by_id("game");
    (game.client_width() as u32, game.client_height() as u32)
}

/// A function for the browser to call. It is never freed, so make each one once.
pub fn callback(work: fn(&mut Player, &JsValue)) -> Function {
    let call = move |value: JsValue| with_player(&|player| work(player, &value));
    Closure::<dyn Fn(JsValue)>::new(call).into_js_value().unchecked_into()
}

/// One timeout, which setting again replaces.
pub struct Timer {
    callback: Function,
    handle: i32,
}

impl Timer {
    pub fn new(work: fn(&mut Player, &JsValue)) -> Self {
        Self { callback: callback(work), handle: 0 }
    }

    pub fn set(&mut self, wait_ms: Option<u32>) {
        window().clear_timeout_with_handle(self.handle);
        if let Some(wait_ms) = wait_ms {
            let wait_ms = i32::try_from(wait_ms).unwrap_or(i32::MAX);
            self.handle =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(&self.callback, wait_ms).unwrap_or(0);
        }
    }
}
