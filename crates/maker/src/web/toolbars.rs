//! The arrow keys within a toolbar, which may run over several lines.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::document;

pub fn key(event: &KeyboardEvent) -> Option<()> {
    let from: HtmlElement = event.target()?.dyn_into().ok()?;
    let to = match event.key().as_str() {
        "Enter" | "ArrowDown" if from.id() == "search" => document().query_selector(".choices button").ok()??,
        key => neighbour(&from, key)?,
    };
    event.prevent_default();
    to.unchecked_into::<HtmlElement>().focus().ok()
}

fn neighbour(from: &HtmlElement, key: &str) -> Option<Element> {
    let bar = from.parent_element().filter(|parent| parent.get_attribute("role").as_deref() == Some("toolbar"))?;
    let is_mirrored = bar.closest("[dir]").ok()??.get_attribute("dir")? == "rtl";
    let in_column = |step: fn(&Element) -> Option<Element>| {
        let mut others = std::iter::successors(step(from), step);
        others.find(|other| other.unchecked_ref::<HtmlElement>().offset_left() == from.offset_left())
    };
    match key {
        "ArrowLeft" | "ArrowRight" if (key == "ArrowLeft") == is_mirrored => from.next_element_sibling(),
        "ArrowLeft" | "ArrowRight" => from.previous_element_sibling(),
        "ArrowDown" => in_column(Element::next_element_sibling),
        "ArrowUp" => in_column(Element::previous_element_sibling),
        "Home" => bar.first_element_child(),
        "End" => bar.last_element_child(),
        _ => None,
    }
}
