//! The game as the page shows it: flat lists of attributes and markup, which the page compares and patches. The
//! modules here hold the pieces that several screens are drawn with.

mod buttons;
mod cards;
mod controls;
mod faces;
pub(crate) mod icons;
mod markup;
mod qr;

pub(crate) use cards::Pointing;
pub(crate) use markup::{Markup, holes, put};

use crate::context::Context;
use crate::context::words::Piece;
use crate::records::digits;

/// An element's attributes, always in the same order. An empty value means that it is absent.
pub type Attributes = Vec<(&'static str, String)>;

/// A long-lived element.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub attributes: Attributes,
    pub markup: String,
}

/// The parts of the page whose markup is replaced whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Tools,
    Seats,
    Labels,
    Tray,
    Enlarged,
    Panel,
    Notice,
}

impl Region {
    /// The elements' ids, in the order of the variants.
    pub const IDS: [&str; 7] = ["tools", "seats", "labels", "tray", "enlarged", "panel", "notice"];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub screen: &'static str,
    /// Of `<html>`.
    pub root: Attributes,
    pub counters: Vec<Node>,
    /// Changes when the cards are new ones.
    pub deal: u32,
    pub cards: Vec<Node>,
    /// The card that holds focus while playing.
    pub cursor: Option<usize>,
    pub regions: [String; Region::IDS.len()],
    pub turns_on_release: bool,
    pub cards_drag: bool,
    /// Whether left and right step through a review, rather than move focus.
    pub is_stepping: bool,
    pub is_calm: bool,
}

impl View {
    pub fn region(&self, region: Region) -> &str {
        &self.regions[region as usize]
    }

    /// Which controls each region holds, for a [`TapGuard`](crate::tap_guard::TapGuard) to watch.
    pub fn controls(&self) -> Vec<String> {
        let controls = |markup: &String| {
            let tags = markup.split('<').filter_map(|tag| tag.split_once('>')?.0.split_once("data-action="));
            let actions = tags.flat_map(|(_, attributes)| attributes.split(' ').take(2));
            actions.fold([self.screen, &digits(self.deal.into())].concat(), |all, action| all + action)
        };
        self.regions.iter().map(controls).collect()
    }

    pub(crate) fn fill(&mut self, region: Region, context: &Context, write: &dyn Fn(&mut Markup)) {
        self.regions[region as usize] = Markup::written(context, write);
    }
}

pub(crate) fn attributes(context: &Context, values: &[(&'static str, &dyn Piece)]) -> Attributes {
    values.iter().map(|(name, value)| (*name, value.text(&context.words))).collect()
}
