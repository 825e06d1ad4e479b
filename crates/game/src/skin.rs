//! What a studio's configuration adds to a bundle: the cards' shape, the journey's worlds, and sounds of its own. The
//! pictures are in the page's style sheet, under the same ids.

use serde::{Deserialize, Serialize};

use crate::config::Sound;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Skin {
    /// In per cent of a card's width, unless it is square.
    pub card_height: Option<u32>,
    pub has_logo: bool,
    /// Whether the game opens in the journey's next level, and not at the menu.
    pub opens_in_level: bool,
    /// The set that was the default in the first release, which its saved rounds and any seed in the address still have.
    pub former_art: String,
    /// Between them they hold every level, in order.
    pub worlds: Vec<World>,
    /// By level: rows with `/` between, in which `#` is a card. Empty for a plain board.
    pub shapes: Vec<String>,
    pub prizes: Vec<Prize>,
    /// Each theme that has a tune, with it.
    pub tunes: Vec<(String, Sound)>,
    /// The medium that plays in the place of a sound, by the sound's key, or of a tune, by [`Skin::music_of`].
    pub recordings: Vec<(String, u32)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct World {
    pub id: String,
    /// This and `art` are empty where the player's own serves.
    pub theme: String,
    pub art: String,
    /// Counted from 0.
    pub first_level: u32,
    pub levels: u32,
}

/// A choice in the settings that takes stars to open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prize {
    /// The id of the world whose page of the album it is on.
    pub world: String,
    /// `back`, `theme` or `art`.
    pub setting: String,
    pub name: String,
    pub stars: u32,
}

impl Skin {
    /// The key of the game's own music among the sounds.
    pub const MUSIC: &str = "music";

    /// With one world, which looks as the player has chosen.
    pub fn plain(levels: usize) -> Self {
        let world = World { levels: levels as u32, ..World::default() };
        Self { worlds: Vec::from_iter((levels > 0).then_some(world)), ..Self::default() }
    }

    pub fn music_of(theme: &str) -> String {
        [Self::MUSIC, ".", theme].concat()
    }

    pub(crate) fn recording(&self, name: &str) -> Option<u32> {
        self.recordings.iter().find(|(key, _)| key == name).map(|(_, medium)| *medium)
    }

    pub(crate) fn world_of(&self, level: usize) -> Option<&World> {
        self.worlds.iter().find(|world| world.range().contains(&level))
    }
}

impl World {
    pub(crate) fn range(&self) -> std::ops::Range<usize> {
        self.first_level as usize..(self.first_level + self.levels) as usize
    }
}
