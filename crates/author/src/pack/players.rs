//! A file carries only the player that it needs.

use super::{Format, Player};
use crate::deck::Deck;

#[derive(Clone, Copy, Debug)]
pub struct Players<'a> {
    /// It plays anything, and so can open the lesson in a link.
    pub full: Player<'a>,
    pub arcade: Player<'a>,
    pub lesson: Player<'a>,
}

impl<'a> Players<'a> {
    pub fn choose(&self, format: Format, deck: Option<&Deck>) -> &Player<'a> {
        match (deck, format) {
            (Some(_), _) => &self.lesson,
            // Anyone may put `#deck=` after the address of these. The others run in a frame whose address is the host's.
            (None, Format::Html | Format::Pwa) => &self.full,
            (None, _) => &self.arcade,
        }
    }
}
