//! The keys that make a game a studio's own. They lie in the same JSON as [`Settings`](super::Settings), whose released
//! structs cannot grow. The comments become the JSON Schema's descriptions, so they are written for authors.

use std::collections::BTreeMap;

use memory_match_game::config::Sound;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Drawing;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Skin {
    /// The name of a picture file that stands on the start screen in the place of the title.
    pub logo: Drawing,
    pub card: Card,
    pub opens_at: Opening,
    pub sounds: Recordings,
    pub themes: Vec<Dressing>,
    /// The journey's parts, in order. The built-in ones go when a game has its own look or levels, unless it lists them.
    pub worlds: Vec<World>,
    pub levels: Vec<Layout>,
}

/// The cards' shape on a screen.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Card {
    /// Only its ratio to `height` counts, as in 5 by 7.
    #[schemars(range(min = 1))]
    pub width: u16,
    /// From half the width to twice the width.
    #[schemars(range(min = 1))]
    pub height: u16,
    /// The corners' radius, in per cent of the width.
    #[schemars(range(max = 50))]
    pub corner: u8,
}

/// What the game opens with: its `menu`, or the journey's next `level`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opening {
    Menu,
    Level,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Recordings {
    flip: Recording,
    r#match: Recording,
    miss: Recording,
    win: Recording,
    lose: Recording,
    music: Recording,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
struct Recording {
    /// The name of a sound file, which plays as it was recorded in the place of the notes.
    #[serde(default)]
    file: String,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Dressing {
    pub id: String,
    /// A scene that covers the screen: the name of a picture file, or SVG content for a 1200 by 1200 box.
    #[serde(default)]
    pub background: Drawing,
    /// By how many per cent a device that prefers dark dims the background and the map.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub dim: u8,
    /// The name of a WOFF2, WOFF, TTF or OTF file.
    #[serde(default)]
    pub font: String,
    /// What plays during a round, in the place of `sounds.music`: the name of a sound file, or notes.
    #[serde(default)]
    pub music: Option<Music>,
    /// A style sheet that applies while this theme is on show: the name of a file, or its text.
    #[serde(default)]
    pub css: String,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(crate) enum Music {
    File(String),
    Notes(Sound),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct World {
    /// The string `world.ID` names it.
    #[schemars(extend("format" = "id"))]
    pub id: String,
    /// The id of its theme, which has its background, card back and music. When empty, the player's own serves.
    #[serde(default)]
    pub theme: String,
    /// The id of its set of symbols. When empty, the player's own serves.
    #[serde(default)]
    pub art: String,
    /// How many levels it has. The last world has all that are left.
    #[serde(default)]
    pub levels: u16,
    #[serde(default)]
    pub prizes: Prizes,
    /// The ground of its part of the map, as a tile of 800 pixels: the name of a picture file, or SVG content.
    #[serde(default)]
    pub map: Drawing,
}

/// How many stars open this world's things for free play. What is not named is open from the start.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Prizes {
    /// Its theme's card back, for use with any theme.
    pub back: u16,
    pub art: u16,
    pub theme: u16,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Layout {
    /// The board's rows, with `#` for each card and `.` for each gap. With none, the cards fill a rectangle.
    #[serde(default)]
    pub shape: Vec<String>,
}

impl Card {
    /// In per cent of the width.
    pub fn relative_height(self) -> u32 {
        u32::from(self.height) * 100 / u32::from(self.width)
    }
}

impl Recordings {
    /// The `data:` address of each sound that has a file, by its key.
    pub fn files(&self) -> BTreeMap<&'static str, &str> {
        let Self { flip, r#match, miss, win, lose, music } = self;
        let all = [("flip", flip), ("match", r#match), ("miss", miss), ("win", win), ("lose", lose), ("music", music)];
        all.into_iter().map(|(key, sound)| (key, sound.file.as_str())).filter(|(_, file)| !file.is_empty()).collect()
    }
}

impl Skin {
    pub fn dressing(&self, theme: &str) -> &Dressing {
        self.themes.iter().find(|dressing| dressing.id == theme).expect("it was read from the same list as the themes")
    }
}
