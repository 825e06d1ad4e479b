//! The style sheets with a game's own colours, pictures and fonts.

use std::fmt::Write;

use super::{Game, style};
use crate::config::Drawing;

/// A larger picture or font of the start screen's comes after the script that starts the game, like all other art.
const LIGHT_BYTES: usize = 6_000;

#[derive(Default)]
pub(super) struct Scenery {
    /// Rules for the head.
    pub early: String,
    /// A studio's own sheets, as elements. The player turns on those of the theme on show.
    pub sheets: String,
    /// Rules that the game can start without.
    pub late: String,
    pub has_fonts: bool,
}

impl Scenery {
    pub fn of(game: &Game) -> Self {
        let (skin, themes) = (&game.config.skin, game.config.themes_in_game(game.deck.is_some()));
        let (height, corner) = (skin.card.relative_height(), skin.card.corner);
        let early = style::colours(&themes) + &format!("html{{--card-height:{height};--card-corner:{corner}}}");
        let mut scenery = Self { early, ..Self::default() };
        scenery.add_picture("html", "logo", &skin.logo, |logo| logo.address(100), true);
        for (place, theme) in themes.iter().enumerate() {
            let (own, dressing, is_first) =
                (format!("[data-theme={}]", theme.id), skin.dressing(&theme.id), place == 0);
            // A chosen back outweighs the theme's.
            let backs = format!("{own},html[data-back={}]", theme.id);
            let _ = write!(scenery.early, "{backs}{{--back:{}}}", theme.dark.back);
            let _ =
                write!(scenery.early, "@media (prefers-color-scheme:light){{{backs}{{--back:{}}}}}", theme.light.back);
            scenery.add_picture(&backs, "back-art", &theme.back, |back| back.as_back(height), is_first);
            if dressing.background.is_empty() {
                scenery.add_picture(&own, "table-art", &theme.table, |tile| style::square(tile, 80), is_first);
            }
            scenery.add_picture(&own, "scene", &dressing.background, |scene| scene.address(1200), is_first);
            if dressing.dim > 0 {
                let shade = format!("{}{:02x}", theme.dark.table, u32::from(dressing.dim) * 255 / 100);
                let _ = write!(scenery.early, "@media (prefers-color-scheme:dark){{{own}{{--shade:{shade}}}}}");
            }
        }
        for world in game.config.worlds(game.deck.is_some()) {
            scenery.add_picture(
                &format!("[data-world={}]", world.id),
                "map",
                &world.map,
                |map| map.address(800),
                false,
            );
        }
        let ids = Vec::from_iter(themes.iter().map(|theme| theme.id.as_str()));
        for (font, users) in shared(&ids, |id| &skin.dressing(id).font) {
            scenery.add_font(font, &users, users[0] == ids[0]);
        }
        for (sheet, users) in shared(&ids, |id| &skin.dressing(id).css) {
            let media = if users[0] == ids[0] { "all" } else { "not all" };
            let _ =
                write!(scenery.sheets, r#"<style data-themes="{}" media="{media}">{sheet}</style>"#, users.join(" "));
            scenery.has_fonts |= sheet.contains("data:font/");
        }
        scenery
    }

    /// The game's own rules, in a layer that any rule of a studio's outweighs, however specific they are.
    pub fn under_sheets(&self, rules: String) -> String {
        if self.sheets.is_empty() { rules } else { format!("@layer game{{{rules}}}") }
    }

    fn add_picture(
        &mut self,
        selector: &str,
        name: &str,
        picture: &Drawing,
        address: impl Fn(&Drawing) -> String,
        is_seen_first: bool,
    ) {
        if !picture.is_empty() {
            self.add(&format!("{selector}{{--{name}:url(\"{}\")}}", address(picture)), is_seen_first);
        }
    }

    fn add_font(&mut self, address: &str, themes: &[&str], is_seen_first: bool) {
        let selectors = Vec::from_iter(themes.iter().map(|id| format!("[data-theme={id}]"))).join(",");
        let family = format!("of-{}", themes[0]);
        // With every weight declared, the browser smears no false bold over a display face.
        let face = format!("@font-face{{font-family:{family};font-weight:100 900;src:url(\"{address}\")}}");
        self.add(&format!("{face}{selectors}{{--font:{family}}}"), is_seen_first);
        self.has_fonts = true;
    }

    fn add(&mut self, rule: &str, is_seen_first: bool) {
        if is_seen_first && rule.len() <= LIGHT_BYTES { &mut self.early } else { &mut self.late }.push_str(rule);
    }
}

/// Each value that is not empty, once, with the themes that have it.
fn shared<'a>(themes: &[&'a str], value_of: impl Fn(&str) -> &'a String) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut values: Vec<(&str, Vec<&str>)> = Vec::new();
    for (&theme, value) in themes.iter().map(|id| (id, value_of(id))).filter(|(_, value)| !value.is_empty()) {
        match values.iter_mut().find(|(known, _)| known == value) {
            Some((_, users)) => users.push(theme),
            None => values.push((value, vec![theme])),
        }
    }
    values
}
