//! Brings the document into line with a view, touching only what has changed.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Reflect;
use web_sys::{HtmlDialogElement, IntersectionObserver, ResizeObserver};

use super::blobs::Blobs;
use super::document;
use crate::html::{Behaviour, Element};

/// A view's element, with the document's element that shows it.
pub struct Mounted {
    view: Rc<Element>,
    pub node: web_sys::Element,
    children: Vec<Mounted>,
}

pub struct Patcher<'a> {
    pub blobs: &'a mut Blobs,
    /// Watches the groups of rows.
    pub observer: &'a IntersectionObserver,
}

impl Mounted {
    pub fn adopt(node: web_sys::Element) -> Self {
        Self { view: Rc::default(), node, children: Vec::new() }
    }

    /// The behaviours of `target` and of what holds it, innermost first.
    pub fn behaviours(&self, target: &web_sys::Node) -> Vec<(Behaviour, web_sys::Element)> {
        let holder = self.children.iter().find(|child| child.node.contains(Some(target)));
        let mut found = holder.map(|child| child.behaviours(target)).unwrap_or_default();
        found.extend(self.view.behaviour.clone().map(|behaviour| (behaviour, self.node.clone())));
        found
    }
}

impl Patcher<'_> {
    pub fn patch(&mut self, mounted: &mut Mounted, view: &Rc<Element>) {
        if Rc::ptr_eq(&mounted.view, view) {
            return;
        }
        let old = std::mem::replace(&mut mounted.view, view.clone());
        for (name, _) in old.attributes.iter().filter(|(name, _)| view.get(name).is_none()) {
            mounted.node.remove_attribute(name).ok();
        }
        for gone in mounted.children.drain(view.children.len().min(mounted.children.len())..) {
            self.remove(&gone);
        }
        if old.text != view.text {
            mounted.node.set_text_content(Some(&view.text));
        }
        for (index, child) in view.children.iter().enumerate() {
            self.patch_child(mounted, index, child);
        }
        // After the children, because a select takes its value from its options.
        for (name, value) in &view.attributes {
            // What is put into such a field may be taken out of it at once, leaving the view as it was.
            let is_emptied = *name == "value" && view.get("data-emptied").is_some();
            if old.get(name) != Some(value) || view.tag == "select" || is_emptied {
                self.set(&mounted.node, name, value);
            }
        }
    }

    fn patch_child(&mut self, parent: &mut Mounted, index: usize, view: &Rc<Element>) {
        let existing = parent.children.get_mut(index);
        if let Some(same) = existing.filter(|old| old.view.tag == view.tag && old.view.get("id") == view.get("id")) {
            return self.patch(same, view);
        }
        let node = match view.tag {
            "svg" | "path" | "text" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), view.tag),
            tag => document().create_element(tag),
        };
        let mut fresh = Mounted::adopt(node.expect("views name real elements"));
        self.patch(&mut fresh, view);
        let node = fresh.node.clone();
        if let Some(old) = parent.children.get_mut(index) {
            old.node.before_with_node_1(&node).ok();
            self.remove(&std::mem::replace(old, fresh));
        } else {
            parent.node.append_child(&node).ok();
            parent.children.push(fresh);
        }
        if view.tag == "dialog" {
            node.unchecked_ref::<HtmlDialogElement>().show_modal().ok();
        }
    }

    fn remove(&self, gone: &Mounted) {
        if gone.view.tag == "dialog" {
            // Closing hands the focus back to whatever opened it.
            gone.node.unchecked_ref::<HtmlDialogElement>().close();
        }
        if gone.view.get("data-group").is_some() {
            self.observer.unobserve(&gone.node);
        }
        gone.node.remove();
    }

    fn set(&mut self, node: &web_sys::Element, name: &str, value: &str) {
        match name {
            // Writing a field's own value back would move its caret.
            "value"
                if Reflect::get(node, &name.into()).is_ok_and(|live| live == value) && node.tag_name() != "OPTION" => {}
            "value" => drop(Reflect::set(node, &name.into(), &value.into())),
            "checked" => drop(Reflect::set(node, &name.into(), &(value == "true").into())),
            "data-blob" => drop(node.set_attribute("src", self.blobs.address(value))),
            _ => drop(node.set_attribute(name, value)),
        }
        match name {
            "data-group" => self.observer.observe(node),
            "data-measured" => measure(node),
            _ => {}
        }
    }
}

/// Tells the style sheet an element's size as plain numbers, since Safari cannot divide one length by another.
fn measure(node: &web_sys::Element) {
    let measured = node.clone();
    let note = Closure::<dyn Fn()>::new(move || {
        let size = format!("--room-width:{};--room-height:{}", measured.client_width(), measured.client_height());
        measured.set_attribute("style", &size).ok();
    });
    ResizeObserver::new(note.into_js_value().unchecked_ref()).expect("it is given a function").observe(node);
}
