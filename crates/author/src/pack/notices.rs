//! The credits and licence notices that let a built file be sold or handed on.

use super::{Game, bundle};

/// An HTML comment with the game's credits, then the notices of the code inside the file.
pub(super) fn comment(game: &Game) -> String {
    let credits = bundle::credits(game.config, game.deck).join("\n");
    let credits = if credits.is_empty() { credits } else { format!("Credits\n{credits}\n\n") };
    let notices = game.player.notices.trim().replace('\r', "");
    let text = format!("{credits}Made with Memory Match, which is under the MIT licence.\n{notices}");
    // Only these can end a comment early, or be mistaken for markup by a tool that reads the file.
    format!("<!--\n{}\n-->", text.replace("-->", "-- >").replace("--!>", "--! >").replace("<!--", "< !--"))
}
