//! OpenDocument's styles: of text, and the sizes of rows and columns.

use std::collections::{HashMap, HashSet};

use crate::read::style::{Font, Shift, Style, Styles};
use crate::read::xml::Attributes;

#[derive(Default)]
pub struct OpenStyles {
    text: Styles,
    /// In points.
    sizes: HashMap<String, f64>,
    hidden_tables: HashSet<String>,
    /// The name of the style that is being read.
    current: String,
}

impl OpenStyles {
    /// Takes an element if it belongs to a style.
    pub fn take(&mut self, name: &str, attributes: Attributes) {
        match name {
            "default-style" | "list-style" | "outline-style" | "number-style" => self.current.clear(),
            "style" => {
                self.current = attributes.get("name").unwrap_or_default();
                let level = (self.current == "Title").then_some(0);
                let base = attributes.get("parent-style-name").unwrap_or_default();
                self.text.0.insert(self.current.clone(), (Style { level, ..Style::default() }, base));
            }
            "text-properties" if let Some((style, _)) = self.text.0.get_mut(&self.current) => {
                *style = text(attributes).over(*style)
            }
            "table-row-properties" | "table-column-properties" => {
                let size = ["row-height", "column-width"].into_iter().find_map(|name| length(attributes, name));
                self.sizes.extend(size.map(|size| (self.current.clone(), size)));
            }
            "table-properties" if attributes.get("display").is_some_and(|display| display == "false") => {
                self.hidden_tables.insert(self.current.clone());
            }
            _ => {}
        }
    }

    /// Ends the style that is being read.
    pub fn close(&mut self) {
        self.current.clear();
    }

    pub fn text(&self, name: Option<&String>) -> Style {
        name.map(|name| self.text.get(name)).unwrap_or_default()
    }

    pub fn size(&self, element: Attributes) -> Option<f64> {
        self.sizes.get(&element.get("style-name")?).copied()
    }

    pub fn hides(&self, table: Attributes) -> bool {
        table.get("style-name").is_some_and(|name| self.hidden_tables.contains(&name))
    }
}

fn text(attributes: Attributes) -> Style {
    // `super`, `sub` or a percentage, and then the size.
    let shift = |position: String| match position.split(' ').next().unwrap_or_default() {
        height if let Ok(percent) = height.trim_end_matches('%').parse::<f64>() => match percent {
            10.0.. => Shift::Raised,
            ..-5.0 => Shift::Lowered,
            _ => Shift::None,
        },
        name => Shift::named(name),
    };
    Style {
        is_bold: attributes.get("font-weight").map(|weight| Style::is_heavy(&weight)),
        is_hidden: attributes.get("display").map(|display| display == "none"),
        is_struck: attributes.get("text-line-through-style").map(|line| line != "none"),
        shift: attributes.get("text-position").map(shift),
        font: attributes.get("font-name").or_else(|| attributes.get("font-family")).as_deref().map(Font::named),
        level: None,
    }
}

/// In points.
pub fn length(attributes: Attributes, name: &str) -> Option<f64> {
    const UNITS: [(&str, f64); 6] =
        [("cm", 72.0 / 2.54), ("mm", 7.2 / 2.54), ("in", 72.0), ("pt", 1.0), ("pc", 12.0), ("px", 0.75)];
    let length = attributes.get(name)?;
    let in_points = |(unit, points): (&str, f64)| Some(length.strip_suffix(unit)?.parse::<f64>().ok()? * points);
    UNITS.into_iter().find_map(in_points).filter(|points| points.is_finite())
}
