//! A file carries only the player that it needs.

use super::{Format, Player};
use crate::config::Config;
use crate::deck::Deck;

#[derive(Clone, Copy, Debug)]
pub struct Players<'a> {
    /// It plays anything, and so can open the lesson in a link.
    pub full: Player<'a>,
    pub arcade: Player<'a>,
    pub lesson: Player<'a>,
}

impl<'a> Players<'a> {
    pub fn choose(&self, format: Format, config: &Config, deck: Option<&Deck>) -> &Player<'a> {
        // A link needs an address of the game's own.
        let suits_links = matches!(format, Format::Html | Format::Pwa) && may_open_links(config);
        match deck {
            Some(_) => &self.lesson,
            None if config.opens_links().unwrap_or(suits_links) => &self.full,
            None => &self.arcade,
        }
    }
}

/// Whether a game with no deck does, in some format. A link is for pupils of any language.
pub(super) fn may_open_links(config: &Config) -> bool {
    config.opens_links().unwrap_or(config.ship.languages.is_none())
}
