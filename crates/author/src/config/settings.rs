//! The shape of a configuration. The comments become the JSON Schema's descriptions, so they are written for authors.

use std::collections::BTreeMap;

use memory_match_game::config::{Level, Options, Scoring, Sounds, Timings};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Drawing, Language, Palette};

/// A Memory Match configuration. Whatever it leaves out keeps its built-in value.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(title = "Memory Match configuration")]
pub struct Settings {
    /// The version of this format.
    #[schemars(range(min = 1))]
    pub version: u32,
    /// The game's title. When empty, the deck's title serves, or else "Memory Match".
    pub title: String,
    /// What the start screen says. When empty, the deck's instructions serve.
    pub instructions: String,
    /// Who made the art and the game. They are written into every built file.
    pub credits: Vec<String>,
    /// The id of the theme that the game opens with.
    pub theme: String,
    /// The tag of the language to use when the game has none that the browser asks for.
    pub language: String,
    pub ship: Ship,
    pub options: Options,
    pub embed: Embed,
    pub print: Print,
    pub timings: Timings,
    pub scoring: Scoring,
    pub sounds: Sounds,
    /// Each is laid over the built-in theme with its id. One with a new id starts as a copy of the first.
    pub themes: Vec<Theme>,
    /// Sets of symbols, for a game without a deck. One with a new id becomes the default.
    pub art: Vec<Art>,
    /// The journey. An empty list leaves it out.
    pub levels: Vec<Level>,
    /// The interface's strings, by language tag. English fills any gaps.
    pub languages: BTreeMap<String, Language>,
}

/// What goes into the built game. With null: everything.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Ship {
    /// Language tags. The first takes the place of `language` if that is not among them.
    #[schemars(length(min = 1))]
    pub languages: Option<Vec<String>>,
    /// Theme ids. The first takes the place of `theme` if that is not among them.
    #[schemars(length(min = 1))]
    pub themes: Option<Vec<String>>,
    /// Ids of sets of symbols, the default first.
    #[schemars(length(min = 1))]
    pub art: Option<Vec<String>>,
}

/// The game inside another page.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Embed {
    /// The only origin, such as `https://school.example`, that the game exchanges messages with.
    /// When empty: any parent page.
    pub origin: String,
}

/// The sheets of the `print` format.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Print {
    pub paper: Paper,
    /// Follows each sheet of cards with a sheet of backs, for printing on both sides.
    pub backs: bool,
    /// Ends with a list of what matches what.
    pub key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Theme {
    /// The string `theme.ID` names it in the menu.
    #[schemars(extend("format" = "id"))]
    pub id: String,
    /// The colours on a device that prefers dark.
    pub dark: Palette,
    /// The colours on a device that prefers light.
    pub light: Palette,
    /// The card's back, over the `back` colour: SVG content for a 100 by 100 box, or the name of a picture file.
    pub back: Drawing,
    /// The table's pattern: SVG content for an 80 by 80 tile, the name of a picture file, or nothing.
    pub table: Drawing,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Art {
    /// The string `art.ID` names it in the menu.
    #[schemars(extend("format" = "id"))]
    pub id: String,
    /// The largest board has one pair of each.
    #[schemars(length(min = 2))]
    pub symbols: Vec<Symbol>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Symbol {
    /// What a screen reader says, unless the string `symbol.NAME` translates it.
    #[schemars(length(min = 1))]
    pub name: String,
    /// SVG content for a 48 by 48 box, or the name of a picture file.
    #[schemars(length(min = 1))]
    pub svg: Drawing,
}

impl Settings {
    /// The themes of the built game, the default first.
    pub fn shipped_themes(&self) -> Vec<&Theme> {
        chosen(self.themes.iter().map(|theme| (&theme.id, theme)), &self.ship.themes, Some(&self.theme))
    }

    /// The sets of symbols of a game without a deck, the default first.
    pub fn shipped_art(&self) -> Vec<&Art> {
        chosen(self.art.iter().map(|art| (&art.id, art)), &self.ship.art, None)
    }

    /// The tags of the built game's languages, the default first.
    pub fn shipped_languages(&self) -> Vec<&str> {
        chosen(self.languages.keys().map(|tag| (tag, tag.as_str())), &self.ship.languages, Some(&self.language))
    }

    /// The most pairs that every shipped set of symbols can fill.
    pub fn largest_board(&self) -> usize {
        self.shipped_art().iter().map(|art| art.symbols.len()).min().unwrap_or(0)
    }
}

fn chosen<'a, T>(
    all: impl Iterator<Item = (&'a String, T)>,
    only: &Option<Vec<String>>,
    default: Option<&String>,
) -> Vec<T> {
    let place = |id: &String| only.as_ref().map_or(Some(0), |only| only.iter().position(|wanted| wanted == id));
    let mut kept: Vec<_> = all.filter_map(|(id, item)| Some(((Some(id) != default, place(id)?), item))).collect();
    kept.sort_by_key(|(order, _)| *order);
    kept.into_iter().map(|(_, item)| item).collect()
}
