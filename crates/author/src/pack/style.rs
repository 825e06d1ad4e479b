//! The CSS that only some games have.

use crate::config::{Drawing, Palette, Theme};
use crate::encode::svg_address;

pub fn themes(themes: &[&Theme]) -> String {
    let dark = |theme: &&Theme| {
        let (back, table) = (picture(&theme.back, 100), picture(&theme.table, 80));
        format!("[data-theme={}]{{{};--back-art:{back};--table-art:{table}}}", theme.id, variables(&theme.dark))
    };
    let light = |theme: &&Theme| format!("[data-theme={}]{{{}}}", theme.id, variables(&theme.light));
    let (dark, light): (String, String) = (themes.iter().map(dark).collect(), themes.iter().map(light).collect());
    format!("{dark}@media (prefers-color-scheme:light){{{light}}}")
}

/// The rules for formulas, readings, emoji and colours.
pub fn typeset() -> String {
    let lines = include_str!("../../templates/typeset.css").lines().map(str::trim);
    lines.filter(|line| !line.starts_with("/*")).collect()
}

/// `tableGlow` becomes `--table-glow`.
fn variables(palette: &Palette) -> String {
    let kebab = |letter: char| match letter.is_ascii_uppercase() {
        true => format!("-{}", letter.to_ascii_lowercase()),
        false => letter.to_string(),
    };
    let variable = |(key, colour): (String, _)| format!("--{}:{colour}", key.chars().map(kebab).collect::<String>());
    palette.entries().into_iter().map(variable).collect::<Vec<_>>().join(";")
}

fn picture(drawing: &Drawing, size: u32) -> String {
    if drawing.is_empty() { "none".into() } else { format!("url(\"{}\")", svg_address(size, &drawing.content(size))) }
}
