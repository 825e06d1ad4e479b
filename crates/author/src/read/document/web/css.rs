//! The little of CSS that changes what a card says. Word processors that save as HTML use it for all their styles.

use std::collections::HashMap;

use crate::read::style::{Font, Shift, Style};

pub fn declared(declarations: &str) -> Style {
    let mut style = Style::default();
    for (property, value) in declarations.split(';').filter_map(|declaration| declaration.split_once(':')) {
        let value = value.trim().trim_end_matches("!important").trim_end();
        match property.trim() {
            "font-weight" => style.is_bold = Some(Style::is_heavy(value)),
            "display" | "visibility" if value == "none" || value == "hidden" => style.is_hidden = Some(true),
            "text-decoration" | "text-decoration-line" => style.is_struck = Some(value.contains("line-through")),
            "vertical-align" => style.shift = Some(Shift::named(value)).filter(|shift| *shift != Shift::None),
            "font-family" => style.font = Some(Font::named(value)),
            _ => {}
        }
    }
    style
}

/// Adds the rules for one class alone, as in `.c3 { vertical-align: super }`. Those in `@media` may not apply.
pub fn add_classes(sheet: &str, classes: &mut HashMap<String, Style>) {
    let rules = sheet.split("@media").next().unwrap_or_default().split('}').filter_map(|rule| rule.rsplit_once('{'));
    for (selector, declarations) in rules {
        if let Some(class) = selector.trim().strip_prefix('.').filter(|class| !class.contains([' ', '.', ':', ','])) {
            classes.insert(class.into(), declared(declarations));
        }
    }
}
