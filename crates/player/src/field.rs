//! A text field that is being typed in never leaves the page, so it keeps its focus, its caret and a word that an input
//! method is still composing.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, Node};

use crate::dom::{attribute, create, find_all};
use crate::focus;

/// Gives a region new markup around its focused field. False, with nothing done, unless the new markup has that field
/// in the same kind of place.
pub fn replace_around(region: &Element, markup: &str) -> bool {
    let (field, draft) = (focus::current(), create("div"));
    let name = attribute(&field, "data-field");
    if name.is_empty() {
        return false;
    }
    draft.set_inner_html(markup);
    let Some(twin) = find_all(&draft, "[data-field]").into_iter().find(|it| attribute(it, "data-field") == name) else {
        return false;
    };
    let (kept, fresh) = (lineage(&field, region), lineage(&twin, &draft));
    if kept.len() != fresh.len() || !region.contains(Some(&field)) {
        return false;
    }
    // Setting even the same value would end a composition.
    let (input, value): (&HtmlInputElement, _) = (field.unchecked_ref(), attribute(&twin, "value"));
    if value != attribute(input, "value") && value.trim_ascii() != input.value().trim_ascii() {
        input.set_value(&value);
    }
    for (kept, fresh) in kept.iter().zip(&fresh) {
        copy_attributes(fresh, kept);
        adopt_siblings(kept, fresh, Node::previous_sibling, Element::before_with_node_1);
        adopt_siblings(kept, fresh, Node::next_sibling, Element::after_with_node_1);
    }
    true
}

/// An element and its ancestors, up to but not including `top`.
fn lineage(element: &Element, top: &Element) -> Vec<Element> {
    std::iter::successors(Some(element.clone()), |it| it.parent_element().filter(|parent| parent != top)).collect()
}

fn copy_attributes(from: &Element, to: &Element) {
    for name in to.get_attribute_names().concat(&from.get_attribute_names()) {
        let name = name.as_string().unwrap_or_default();
        drop(
            from.get_attribute(&name)
                .map_or_else(|| to.remove_attribute(&name), |value| to.set_attribute(&name, &value)),
        );
    }
}

/// Makes one side of `kept` what that side of `fresh` is. A node that has not changed stays, since a finger may be on it.
fn adopt_siblings(kept: &Element, fresh: &Element, step: fn(&Node) -> Option<Node>, insert: Insert) {
    let mut last = kept.clone();
    while let Some(wanted) = step(fresh) {
        remove(&wanted);
        let standing = step(&last);
        last = match standing {
            Some(same) if same.is_equal_node(Some(&wanted)) => same,
            other => {
                other.iter().for_each(remove);
                drop(insert(&last, &wanted));
                wanted
            }
        }
        .unchecked_into();
    }
    std::iter::from_fn(|| step(&last)).for_each(|spare| remove(&spare));
}

type Insert = fn(&Element, &Node) -> Result<(), wasm_bindgen::JsValue>;

/// Text has this method, and those of [`Insert`], as elements do.
fn remove(node: &Node) {
    node.unchecked_ref::<Element>().remove();
}
