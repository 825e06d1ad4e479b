//! A text deck as a link and a QR code. The deck travels in the link's fragment, which no server sees.

use std::fmt::Write;

use memory_match_author::config::Config;
use memory_match_author::deck::{Deck, Units};
use memory_match_author::encode::{base64, gzip};
use memory_match_author::{notation, pack};
use memory_match_deck::Details;
use memory_match_game::link;
use memory_match_game::typeset::Typeset;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// The plain game's file, which is published beside the maker.
pub const GAME: &str = "memory-match.html";
/// Browsers take far more, but mail and chat programs cut longer links.
pub(crate) const LONGEST_SAFE_LINK: usize = 8_000;
/// Formulas bring the outlines of their letters, so that a dozen outgrow a safe link. The dialog then warns.
const LONGEST_WITH_FORMULAS: usize = 64_000;
/// The most that the game unpacks from a link.
const MOST_UNPACKED: usize = 1_000_000;
/// The blank modules that a scanner needs around a code.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shared {
    /// There is no code when the link is too long for one.
    Link {
        link: String,
        code: Option<Code>,
    },
    TooLarge,
}

/// A square drawing, `size` modules wide, as an SVG path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub size: i32,
    pub path: String,
}

/// The game that is hosted beside a maker at this address, if the maker is on the web.
pub fn game_beside(maker: &str) -> Option<String> {
    let (scheme, rest) = maker.split(['#', '?']).next()?.split_once("://")?;
    let folder = rest.rsplit_once('/').map_or(rest, |(folder, _)| folder);
    matches!(scheme, "http" | "https").then(|| format!("{scheme}://{folder}/{GAME}"))
}

/// The address of a hosted game, from what the user typed.
pub fn game_address(typed: &str) -> Option<String> {
    let typed = typed.trim().split('#').next()?;
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let host = rest.split(['/', '?']).next()?;
    let is_host = host.contains(['.', ':']) && host.starts_with(char::is_alphanumeric) && !host.ends_with(['.', ':']);
    let is_web = ["http", "https"].iter().any(|web| web.eq_ignore_ascii_case(scheme));
    (is_web && is_host && !host.contains([' ', '\\'])).then(|| format!("{scheme}://{}", rest.replace(' ', "%20")))
}

pub fn share(game: &str, config: &Config, deck: &Deck) -> Shared {
    share_units(game, config, deck, Units::default(), "")
}

/// The link opens with `unit` chosen, if the deck has one of that name.
pub(crate) fn share_units(game: &str, config: &Config, deck: &Deck, units: Units, unit: &str) -> Shared {
    let chosen = if units.names().contains(&unit) { format!("&unit={}", escaped(unit)) } else { String::new() };
    let details = Details { units, ..notation::details(deck) };
    let beside = link::Edition { lesson_id: pack::lesson_id(config, deck), details, written: as_written(deck) };
    let text =
        link::encode_edition(&deck.title, (&pack::lesson(config, deck), &beside), &config.options, &config.theme);
    let packed = base64(&gzip(text.as_bytes())).replace('+', "-").replace('/', "_");
    let link = format!("{game}#deck={}{chosen}", packed.trim_end_matches('='));
    let has_formulas = beside.details.typeset.iter().filter_map(|it| Typeset::parse(it)).any(|it| it.kind == "formula");
    let longest = if has_formulas { LONGEST_WITH_FORMULAS } else { LONGEST_SAFE_LINK };
    if link.len() > longest || text.len() > MOST_UNPACKED || deck.sets.len() > link::MAX_SETS {
        return Shared::TooLarge;
    }
    Shared::Link { code: code_of(&link), link }
}

/// Nothing, for a link that is too long.
pub(crate) fn code_of(link: &str) -> Option<Code> {
    QrCode::encode_text(link, QrCodeEcc::Low).ok().as_ref().map(draw)
}

pub(crate) fn escaped(name: &str) -> String {
    name.bytes()
        .map(|byte| if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

/// What lets the link be opened in the maker again with its formulas and readings.
fn as_written(deck: &Deck) -> Vec<String> {
    let cards = deck.sets.iter().flat_map(|set| (0..3).map(|side| set.faces.get(side).map_or("", |face| &face.text)));
    let mut written =
        Vec::from_iter(cards.map(|text| if notation::plain(text) == text { "" } else { text }.to_owned()));
    while written.pop_if(|last| last.is_empty()).is_some() {}
    written
}

fn draw(code: &QrCode) -> Code {
    let mut path = String::new();
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
        write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok();
    }
    Code { size: code.size() + 2 * QUIET_ZONE, path }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hosted_maker_finds_the_game_beside_it() {
        let game = Some("https://school.example/mm/memory-match.html".to_owned());
        assert_eq!(game_beside("https://school.example/mm/maker.html?from=a/b#c/d"), game);
        assert_eq!(game_beside("https://school.example/mm/"), game);
        assert_eq!(game_beside("file:///home/maker.html"), None);
    }

    #[test]
    fn only_web_addresses_are_taken() {
        let game = Some("https://school.example/my%20game.html".to_owned());
        assert_eq!(game_address(" school.example/my game.html#seed=1 "), game);
        for typed in ["", "school", "https://", "file:///game.html", "C:\\game.html", "my school.example"] {
            assert_eq!(game_address(typed), None, "{typed}");
        }
    }
}
