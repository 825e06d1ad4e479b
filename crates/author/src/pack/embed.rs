//! The game in a frame of someone else's page.

use super::page::Destination;
use super::{Game, adapter};
use crate::encode::escape;

pub(super) fn destination(game: &Game) -> Destination {
    let origin = &game.config.embed.origin;
    let settings = if origin.is_empty() { Vec::new() } else { vec![("origin", origin.clone())] };
    Destination { adapter: adapter::script(&[adapter::EMBED]), settings, ..Destination::default() }
}

/// An `<iframe>` for the game at `address`: as wide as its column, and never taller than the window.
pub fn snippet(address: &str, title: &str) -> String {
    format!(
        "<iframe src=\"{}\" title=\"{}\" allow=\"autoplay; clipboard-write; fullscreen; gamepad\" \
         style=\"display:block;width:100%;aspect-ratio:4/3;min-height:min(520px,90vh);max-height:90vh;border:0\">\
         </iframe>",
        escape(address),
        escape(title)
    )
}
