//! Buttons and fields.

use super::icons::{Icon, icon};
use crate::html::{Behaviour, Element, el};
use crate::model::{Field, Model, Msg, Slot};

/// The values of a list to choose from, with their labels.
pub type Entries = Vec<(String, String)>;

pub fn span(class: &str, text: impl Into<String>) -> Element {
    el("span", class).text(text)
}

pub fn hint(text: String) -> Element {
    el("p", "hint").text(text)
}

pub fn problem(text: String, is_mild: bool) -> Element {
    el("p", if is_mild { "problem mild" } else { "problem" }).children([icon(Icon::Warning), span("", text)])
}

pub fn button(picture: Option<Icon>, label: String, message: Msg) -> Element {
    el("button", "button").on(Behaviour::Click(message)).children(picture.map(icon)).child(span("", label))
}

pub fn icon_button(picture: Icon, label: String, message: Msg) -> Element {
    let button = el("button", "button bare").attr("aria-label", &label).attr("title", label);
    button.on(Behaviour::Click(message)).child(icon(picture))
}

/// Unlike `disabled`, this lets a button keep the focus.
pub fn enabled(button: Element, is_enabled: bool) -> Element {
    button.attr_if(!is_enabled, "aria-disabled", true)
}

pub fn file_input() -> Element {
    el("input", "unseen").attr("type", "file")
}

pub fn chooser(picture: Icon, label: String, input: Element, slot: Option<Slot>) -> Element {
    el("label", "button").on(Behaviour::Files(slot)).children([input, icon(picture), span("", label)])
}

pub fn labelled(label: String, control: Element) -> Element {
    el("label", "field").children([span("label", label), control])
}

pub fn bound(control: Element, field: Field, value: impl ToString) -> Element {
    control.attr("value", value).on(Behaviour::Input(field))
}

pub fn text_input(field: Field, value: &str) -> Element {
    bound(el("input", "input"), field, value).attr("dir", "auto").attr("autocomplete", "off")
}

pub fn select(field: Field, value: &str, options: Entries) -> Element {
    let option = |(value, label): (String, String)| el("option", "").attr("value", value).text(label);
    bound(el("select", "input"), field, value).children(options.into_iter().map(option))
}

pub fn checkbox(class: &str, field: Field, is_on: bool) -> Element {
    el("input", class).attr("type", "checkbox").attr("checked", is_on).on(Behaviour::Input(field))
}

pub fn radio(field: Field, value: &str, is_on: bool) -> Element {
    let radio = el("input", "unseen").attr("type", "radio").attr("name", format!("{field:?}"));
    bound(radio, field, value).attr("checked", is_on)
}

pub fn fold(title: String, content: impl IntoIterator<Item = Element>) -> Element {
    el("details", "").children([el("summary", "").text(title), el("div", "stack").children(content)])
}

pub fn group(legend: String, content: Element) -> Element {
    el("fieldset", "").children([el("legend", "label").text(legend), content])
}

/// Fields of the draft, labelled by the string `key`.
impl Model {
    pub(super) fn line_field(&self, key: &str, field: Field) -> Element {
        labelled(self.strings.get(key), text_input(field, &field.value(self.draft())))
    }

    pub(super) fn lines_field(&self, key: &str, field: Field) -> Element {
        let area = el("textarea", "input").attr("rows", 2).attr("dir", "auto");
        labelled(self.strings.get(key), bound(area, field, field.value(self.draft())))
    }

    pub(super) fn select_field(&self, key: &str, field: Field, options: Entries) -> Element {
        labelled(self.strings.get(key), select(field, &field.value(self.draft()), options))
    }

    pub(super) fn check_field(&self, key: &str, hint: Option<&str>, field: Field) -> Element {
        let check = checkbox("", field, field.value(self.draft()) == "true");
        let hint = hint.map(|hint| span("hint", self.strings.get(hint)));
        el("label", "check").children([check, span("", self.strings.get(key))]).children(hint)
    }

    pub(super) fn side_name(&self, side: usize) -> String {
        self.strings.get(["sideOne", "sideTwo", "sideThree"][side])
    }
}
