//! Packing the player, a configuration and a deck into the file that a destination takes. The same input gives
//! the same bytes.

mod adapter;
mod archive;
mod bundle;
mod embed;
mod icon;
mod identity;
mod notices;
mod page;
mod players;
mod print;
mod pwa;
mod reopening;
mod scenery;
mod scorm;
mod served;
mod skin;
mod style;
mod wording;

use memory_match_game::bundle::Bundle;

pub use bundle::{bundle, lesson, packed};
pub use embed::snippet;
pub use icon::favicon;
pub(crate) use identity::keep_ids;
pub use identity::{first_lesson_id, lesson_id, roster};
pub use players::Players;
pub use served::{maker_for_site, packed_for_class, page_for_class};
pub use style::{AUDIENCES_MARK, themes as theme_rules, typeset as typeset_rules};

use self::page::{Access, Destination, page};
use crate::config::{Config, Mistakes, Theme};
use crate::deck::{Deck, Units};

/// A built player. The full one plays any game, and [`Players`] chooses a smaller one where that will do.
#[derive(Clone, Copy, Debug)]
pub struct Player<'a> {
    /// In the form that `js` unpacks.
    pub wasm_gz: &'a [u8],
    pub js: &'a str,
    pub css: &'a str,
    /// The licence notices of the code in the other three.
    pub notices: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Html,
    Scorm12,
    Scorm2004,
    Pwa,
    Itch,
    Poki,
    CrazyGames,
    Print,
}

impl Format {
    pub const ALL: [Self; 8] =
        [Self::Html, Self::Scorm12, Self::Scorm2004, Self::Pwa, Self::Itch, Self::Poki, Self::CrazyGames, Self::Print];

    /// The name that `--format` takes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Scorm12 => "scorm12",
            Self::Scorm2004 => "scorm2004",
            Self::Pwa => "pwa",
            Self::Itch => "itch",
            Self::Poki => "poki",
            Self::CrazyGames => "crazygames",
            Self::Print => "print",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.key() == key)
    }

    /// Without its dot.
    pub fn extension(self) -> &'static str {
        if matches!(self, Self::Html | Self::Print) { "html" } else { "zip" }
    }
}

/// The bytes of a game. It fails only if the configuration's rules cannot be played with these cards, or if the game
/// would be too large to reopen.
pub fn pack(format: Format, player: &Player, config: &Config, deck: Option<&Deck>) -> Result<Vec<u8>, Mistakes> {
    pack_with(format, player, config, deck, Extras::default())
}

/// What a game may have besides its configuration and its deck.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Extras<'a> {
    pub units: Option<&'a Units>,
    /// As in [`pack_with_adapter`].
    pub adapter: Option<&'a str>,
}

impl<'a> Extras<'a> {
    pub fn with_units(units: &'a Units) -> Self {
        Self { units: Some(units), adapter: None }
    }
}

/// As [`pack`].
pub fn pack_with(
    format: Format,
    player: &Player,
    config: &Config,
    deck: Option<&Deck>,
    extras: Extras,
) -> Result<Vec<u8>, Mistakes> {
    let game = Game::new(format, player, config, deck, extras.units.cloned().unwrap_or_default())?;
    if let Some(adapter) = extras.adapter {
        let (adapter, access) = (adapter::custom(adapter), Access::Anything);
        let destination = Destination { adapter, access, waits_for_page: true, ..Destination::default() };
        return reopening::checked(lone_page(format, &game, &destination));
    }
    let portal = |sdk| Destination {
        adapter: adapter::script(&[adapter::PORTAL, sdk]),
        access: Access::Anything,
        ..Destination::default()
    };
    let packed = match format {
        Format::Html => lone_page(format, &game, &embed::destination(&game)),
        Format::Scorm12 => scorm::version_12(&game),
        Format::Scorm2004 => scorm::version_2004(&game),
        Format::Pwa => pwa::package(&game),
        Format::Itch => lone_page(format, &game, &Destination::default()),
        Format::Poki => lone_page(format, &game, &portal(adapter::POKI)),
        Format::CrazyGames => lone_page(format, &game, &portal(adapter::CRAZY_GAMES)),
        Format::Print => return Ok(print::page(&game).into_bytes()),
    };
    reopening::checked(packed)
}

/// A game for a portal that `adapter`, a studio's own script, connects it to.
/// `format` says only whether the page is zipped.
pub fn pack_with_adapter(
    format: Format,
    adapter: &str,
    player: &Player,
    config: &Config,
    deck: Option<&Deck>,
) -> Result<Vec<u8>, Mistakes> {
    pack_with(format, player, config, deck, Extras { adapter: Some(adapter), units: None })
}

fn lone_page(format: Format, game: &Game, destination: &Destination) -> Vec<u8> {
    let page = page(game, destination).into_bytes();
    if format.extension() == "zip" { archive::zip(&[("index.html", &page)]) } else { page }
}

/// What the game is called: the configuration's title, the deck's, or the default language's.
pub fn title<'a>(config: &'a Config, deck: Option<&'a Deck>) -> &'a str {
    let given = [config.title.as_str(), deck.map_or("", |deck| &deck.title)];
    let given =
        given.into_iter().find(|title| title.contains(|letter: char| !letter.is_whitespace() && !letter.is_control()));
    given.unwrap_or_else(|| config.text(config.shipped_languages()[0], "title"))
}

/// The `script-src` sources that a game in [`Format::Html`] needs, whatever its deck and configuration.
pub fn script_hashes(player: &Player) -> String {
    page::hashes(&[&page::first_script(), &page::inline(player.js), &page::inline(&adapter::script(&[adapter::EMBED]))])
}

/// Everything that goes into one build.
struct Game<'a> {
    player: &'a Player<'a>,
    config: &'a Config,
    deck: Option<&'a Deck>,
    units: Units,
    bundle: Bundle,
}

impl<'a> Game<'a> {
    fn new(
        format: Format,
        player: &'a Player,
        config: &'a Config,
        deck: Option<&'a Deck>,
        units: Units,
    ) -> Result<Self, Mistakes> {
        config.check_playable(deck)?;
        if format != Format::Print {
            reopening::check_parts(config, deck)?;
        }
        Ok(Self { player, config, deck, units, bundle: bundle(config, deck) })
    }

    fn theme(&self) -> &Theme {
        self.config.shipped_themes()[0]
    }

    /// A string in the default language.
    fn text(&self, key: &'static str) -> &str {
        self.config.text(&self.bundle.languages[0].tag, key)
    }

    fn title(&self) -> &str {
        title(self.config, self.deck)
    }
}
