//! The CSS that only some games have.

use crate::config::{Drawing, Palette, Theme};
use crate::encode::svg_address;

/// The themes' colours, backs and patterns, for a page that is no game.
pub fn themes(themes: &[&Theme]) -> String {
    let url = |drawing: &Drawing, size| match drawing.is_empty() {
        true => "none".into(),
        false => format!("url(\"{}\")", square(drawing, size)),
    };
    let pictures = |theme: &&Theme| {
        let (back, table) = (url(&theme.back, 100), url(&theme.table, 80));
        format!("[data-theme={}]{{--back-art:{back};--table-art:{table}}}", theme.id)
    };
    colours(themes) + &themes.iter().map(pictures).collect::<String>()
}

pub(super) fn colours(themes: &[&Theme]) -> String {
    let rule = |id: &str, palette| format!("[data-theme={id}]{{{}}}", variables(palette));
    let dark: String = themes.iter().map(|theme| rule(&theme.id, &theme.dark)).collect();
    let light: String = themes.iter().map(|theme| rule(&theme.id, &theme.light)).collect();
    format!("{dark}@media (prefers-color-scheme:light){{{light}}}")
}

/// Stands on each side of the rules in a player's sheet that only teams, a young child and lingering matches need.
pub const AUDIENCES_MARK: &str = "/*audiences*/";

pub(super) fn of_player(sheet: &str, has_audience: bool) -> String {
    let parts = sheet.trim().split(AUDIENCES_MARK).enumerate();
    parts.filter(|(place, _)| has_audience || *place != 1).map(|(_, part)| part).collect()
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

/// The address of a drawing that is cropped to a square.
pub(super) fn square(drawing: &Drawing, size: u32) -> String {
    svg_address(size, &drawing.content(size))
}
