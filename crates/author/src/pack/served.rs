//! A lesson as a class server serves it. Its pictures and sounds are files of their own, which a device caches.

use memory_match_game::bundle::Packed;

use super::bundle::{bundle_for_class, with_identity};
use super::page::{Access, Destination, Served, page};
use super::{Game, Player};
use crate::classroom::upload::Lesson;
use crate::config::Mistakes;
use crate::encode::escape;

/// What the class player is handed. Its `lesson_id` is the lesson's own, where the page has the class's code.
pub fn packed_for_class(Lesson { config, deck, units }: &Lesson) -> Packed {
    let mut packed = with_identity(bundle_for_class(config, deck), config, Some(deck));
    packed.details.units = units.clone();
    packed
}

/// `line` is the path of the page's socket, and `media` are those of the deck's pictures and sounds, in its order.
pub fn page_for_class(
    player: &Player,
    lesson: &Lesson,
    code: &str,
    line: &str,
    media: &[String],
) -> Result<String, Mistakes> {
    let Lesson { config, deck, units } = lesson;
    config.check_playable(Some(deck))?;
    let game = Game { player, config, deck: Some(deck), units: units.clone(), bundle: bundle_for_class(config, deck) };
    let served = Served { code: code.into(), line: line.into(), media: media.into() };
    Ok(page(&game, &Destination { access: Access::Server, served: Some(served), ..Destination::default() }))
}

/// The maker's page, for a site whose plain game is at this address.
pub fn maker_for_site(page: &str, address: &str) -> String {
    const SITE: &str = r#"<meta id="site" name="memory-match-site" content="#;
    page.replacen(&format!("{SITE}\"\""), &format!("{SITE}\"{}\"", escape(address)), 1)
}
