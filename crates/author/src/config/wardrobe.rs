//! Which of the themes, symbols and worlds a game carries. The built-in scenery gives way to an author's own look, so
//! that a reskin which never asked for it shows none.

use serde_json::Value;

use super::builtin::is_of_a_world;
use super::skin::World;
use super::{Art, Config, Drawing, Theme};

/// The built-in set that a game opens with. It stays second in the list, whose order is part of a reskin's id.
const FAVOURITE_ART: &str = "friends";

impl Config {
    /// Drops the scenery that would cover an author's own work, unless one of the `layers` has named it.
    pub(super) fn give_way(&mut self, whole: &Value, layers: [&Value; 2]) {
        if self.has_own_look() && self.changes.get("worlds").is_none() {
            if layers.iter().any(|layer| layer.get("worlds").is_some()) {
                self.changes["worlds"] = whole["worlds"].clone();
            } else {
                self.skin.worlds.clear();
            }
        }
        for changed in self.changes.get_mut("themes").and_then(Value::as_array_mut).into_iter().flatten() {
            let is_repainted =
                ["/table", "/dark/table", "/light/table"].iter().any(|key| changed.pointer(key).is_some());
            let id = changed["id"].clone();
            let background = |layer: &Value| item(layer, "themes", &id)?.get("background").cloned();
            if is_repainted && changed.get("background").is_none() {
                match layers.into_iter().rev().find_map(background) {
                    Some(named) => changed["background"] = named,
                    None => self
                        .skin
                        .themes
                        .iter_mut()
                        .filter(|it| it.id == id)
                        .for_each(|it| it.background = Drawing::default()),
                }
            }
        }
    }

    fn has_own_look(&self) -> bool {
        let (themes, art) = (self.shipped_themes(), self.shipped_art());
        let is_shipped = |world: &World| {
            themes.iter().any(|theme| theme.id == world.theme) && art.iter().any(|art| art.id == world.art)
        };
        themes.first().is_some_and(|theme| item(&self.changes, "themes", &theme.id.as_str().into()).is_some())
            || self.has_own_art()
            || self.changes.get("levels").is_some()
            || !self.skin.worlds.iter().all(is_shipped)
    }

    fn has_own_art(&self) -> bool {
        let mut changed = self.changes["art"].as_array().into_iter().flatten();
        changed.any(|art| !art["id"].as_str().is_some_and(is_of_a_world))
    }

    /// Those of a game with or without a deck.
    pub(crate) fn worlds(&self, is_lesson: bool) -> &[World] {
        if is_lesson || self.levels.is_empty() { &[] } else { &self.skin.worlds }
    }

    /// The [shipped themes](super::Settings::shipped_themes), less those of built-in worlds that the game lacks.
    pub fn themes_in_game(&self, is_lesson: bool) -> Vec<&Theme> {
        let is_used = |id: &String| *id == self.theme || self.worlds(is_lesson).iter().any(|world| world.theme == *id);
        let mut themes = self.shipped_themes();
        themes.retain(|theme| !is_of_a_world(&theme.id) || self.ship.themes.is_some() || is_used(&theme.id));
        themes
    }

    /// Likewise for the symbols of a game without a deck, the default first.
    pub(crate) fn art_in_game(&self) -> Vec<&Art> {
        let mut art = self.shipped_art();
        if self.ship.art.is_none() {
            art.retain(|art| !is_of_a_world(&art.id) || self.worlds(false).iter().any(|world| world.art == art.id));
            art.sort_by_key(|art| art.id != FAVOURITE_ART || self.has_own_art());
        }
        art
    }

    /// The sets whose symbols' names are part of a reskin's id, which no new built-in one may change.
    pub(crate) fn identifying_art(&self) -> Vec<&Art> {
        self.shipped_art().into_iter().filter(|art| !is_of_a_world(&art.id)).collect()
    }
}

fn item<'a>(layer: &'a Value, list: &str, id: &Value) -> Option<&'a Value> {
    layer[list].as_array()?.iter().find(|item| item["id"] == *id)
}
