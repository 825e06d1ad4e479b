//! The whole configuration: an author's changes, laid over the files that the built-in game is made from.

mod builtin;
mod colour;
mod drawing;
mod files;
mod language;
mod layer;
mod mistake;
mod presets;
mod review;
mod schema;
mod settings;
pub(crate) mod skin;
mod skin_review;
mod style_sheet;
mod text;
mod wardrobe;

use std::ops::Deref;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Value, json};

pub use colour::{Colour, Palette};
pub use drawing::Drawing;
pub use language::{Direction, Language, Phrase};
pub use mistake::{Mistake, Mistakes};
pub use presets::Preset;
pub use schema::schema;
pub use settings::{Art, Embed, Paper, Print, Settings, Ship, Symbol, Theme};
pub use text::{short_starter, starter};

/// The version of the configuration's format that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;

/// The key of [`Config::lesson_id`].
pub const LESSON_ID: &str = "id";

/// The key of [`Config::former_id`].
pub(crate) const FORMER_IDS: &str = "formerIds";

/// A configuration that has been checked. It derefs to its [`Settings`].
#[derive(Clone, Debug)]
pub struct Config {
    settings: Settings,
    pub(crate) skin: skin::Skin,
    changes: Value,
    warnings: Vec<Mistake>,
}

impl Config {
    pub fn builtin() -> Self {
        static BUILTIN: LazyLock<Config> =
            LazyLock::new(|| Config::new(json!({})).expect("a test holds that the built-in files are valid"));
        BUILTIN.clone()
    }

    /// Lays `changes`, any part of a configuration, over the built-in one.
    pub fn new(changes: Value) -> Result<Self, Mistakes> {
        Self::layered(&json!({}), changes)
    }

    /// Lays a configuration file over this configuration. `open` gives the bytes of a file that it names,
    /// or says why it cannot.
    pub fn with_file(&self, file: &[u8], open: &dyn Fn(&str) -> Result<Vec<u8>, String>) -> Result<Self, Mistakes> {
        let mut changes = text::parse(file)?;
        files::embed(&mut changes, open)?;
        self.with(changes)
    }

    /// Lays further `changes` over this configuration.
    pub fn with(&self, changes: Value) -> Result<Self, Mistakes> {
        Self::layered(&self.changes, changes)
    }

    /// This configuration with a preset's options.
    pub fn for_audience(&self, preset: Preset) -> Result<Self, Mistakes> {
        let mut changes = self.changes.clone();
        preset.apply(&mut changes);
        // An author's own symbols are not exchanged for ours.
        if self.changes.get("art").is_some() {
            changes["ship"]["art"] = self.changes["ship"]["art"].clone();
        }
        Self::new(changes)
    }

    /// The least that [`Config::new`] needs to make this configuration again: an empty object for the built-in one.
    pub fn changes(&self) -> &Value {
        &self.changes
    }

    /// The id that the lesson has had since an earlier build, if it was given one.
    pub fn lesson_id(&self) -> Option<&str> {
        self.changes[LESSON_ID].as_str().filter(|id| !id.is_empty())
    }

    /// What saves call the cards or the medium that this id was made from: itself, unless cleaning has changed them.
    pub(crate) fn former_id<'a>(&'a self, id: &'a str) -> &'a str {
        self.changes[FORMER_IDS][id].as_str().unwrap_or(id)
    }

    /// Whether a game without a deck is to open the lessons in share links, if the author has said.
    pub fn opens_links(&self) -> Option<bool> {
        self.changes["ship"]["links"].as_bool()
    }

    /// What works, but should be looked at.
    pub fn warnings(&self) -> &[Mistake] {
        &self.warnings
    }

    /// Refuses what cannot be played with this deck or, without one, with the symbols.
    pub(crate) fn check_playable(&self, deck: Option<&crate::deck::Deck>) -> Result<(), Mistakes> {
        Mistakes::check(review::unplayable(self, deck))
    }

    fn layered(earlier: &Value, mut changes: Value) -> Result<Self, Mistakes> {
        layer::drop_zero_fractions(&mut changes);
        schema::check(&changes)?;
        files::clean(&mut changes)?;
        if let Some(changes) = changes.as_object_mut() {
            changes.shift_remove("$schema");
        }
        let mut whole = builtin::files().clone();
        layer::lay(&mut whole, earlier.clone());
        layer::lay(&mut whole, changes.clone());
        schema::check_complete(&whole)?;
        let unreadable = |error: serde_json::Error| Mistake::new("", error.to_string());
        let mut config = Self {
            settings: Deserialize::deserialize(&whole).map_err(unreadable)?,
            skin: Deserialize::deserialize(&whole).map_err(unreadable)?,
            changes: layer::difference(builtin::files(), &whole).unwrap_or_else(|| json!({})),
            warnings: Vec::new(),
        };
        config.give_way(&whole, [earlier, &changes]);
        Mistakes::check([review::mistakes(&config), skin_review::mistakes(&config)].concat())?;
        config.warnings = [review::warnings(&config), skin_review::warnings(&config)].concat();
        Ok(config)
    }
}

impl Deref for Config {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}
