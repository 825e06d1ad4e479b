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
        // A link needs an address of the game's own, and is for pupils of any language.
        let suits_links = matches!(format, Format::Html | Format::Pwa) && config.ship.languages.is_none();
        match deck {
            Some(_) => &self.lesson,
            None if config.opens_links().unwrap_or(suits_links) => &self.full,
            None => &self.arcade,
        }
    }
}
