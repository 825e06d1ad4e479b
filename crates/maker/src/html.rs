//! A description of the page. Views build it, and the browser's side patches the document to match.
//! Nothing here is ever parsed as markup, so an author's text stays text.

use std::rc::Rc;

use crate::model::{Field, Msg, Slot};

#[derive(Clone, Debug, Default)]
pub struct Element {
    pub tag: &'static str,
    /// `value` and `checked` stand for the live state of a control. An element whose `id` changes is made anew.
    pub attributes: Vec<(&'static str, String)>,
    /// An element holds either text or children.
    pub text: String,
    /// Shared, so that a part which has not changed is recognised without being compared.
    pub children: Vec<Rc<Element>>,
    pub behaviour: Option<Behaviour>,
}

/// What the user can do with an element.
#[derive(Clone, Debug, PartialEq)]
pub enum Behaviour {
    Click(Msg),
    /// A control whose value sets a field.
    Input(Field),
    /// It takes files, by a chooser, a drop or a paste: for one place, or else as a deck.
    Files(Option<Slot>),
    /// A row, which can be dragged onto another.
    Row(usize),
}

pub fn el(tag: &'static str, class: &str) -> Element {
    Element { tag, ..Element::default() }.attr_if(!class.is_empty(), "class", class)
}

/// Holds the place of something that is not shown, so that its siblings keep their elements, and with them the focus.
pub fn nothing() -> Element {
    el("template", "")
}

impl Element {
    pub fn attr(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn attr_if(self, condition: bool, name: &'static str, value: impl ToString) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    pub fn class(mut self, class: &str) -> Self {
        match self.attributes.iter_mut().find(|(name, _)| *name == "class") {
            Some((_, classes)) => *classes = format!("{classes} {class}"),
            None => self.attributes.push(("class", class.into())),
        }
        self
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn maybe(self, child: Option<Self>) -> Self {
        self.child(child.unwrap_or_else(nothing))
    }

    pub fn children(mut self, children: impl IntoIterator<Item = impl Into<Rc<Self>>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn on(self, behaviour: Behaviour) -> Self {
        Self { behaviour: Some(behaviour), ..self }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }
}
