//! Which of the interface's strings a game can show, and so carries.

use std::collections::BTreeSet;

use memory_match_game::bundle::Art;

use super::players::may_open_links;
use crate::config::Config;
use crate::deck::Deck;
use crate::notation::is_colour;

const ONLY_IN_LESSONS: &str = "round units unit lookFirst revise revised quiz listen right wrong yourAnswer check \
    dontKnow almost picture knownCount firstAttempt thisAttempt known notYet practise retake lastResult handIn \
    about.handIn copyCode print setting.backs notice.locked notice.badDeck notice.noSound";
const ONLY_WITH_SYMBOLS: &str = "journey level comingUp album about.album about.daily dayStreak freePlay statistics \
    gamesPlayed gamesWon gamesPerfect trend noGames bests setting.art setting.back";

pub(super) fn keys(config: &Config, deck: Option<&Deck>, themes: &[String], art: &[Art]) -> Vec<String> {
    let has_swatch = |deck: &Deck| deck.sets.iter().flat_map(|set| &set.faces).any(|face| is_colour(&face.text));
    let has_colours = deck.map_or(may_open_links(config), has_swatch);
    let is_among = |keys: &str, key: &str| keys.split_whitespace().any(|listed| listed == key);
    let shown = |key: &&String| match key.split_once('.') {
        _ if is_among(ONLY_IN_LESSONS, key) => deck.is_some() || may_open_links(config),
        _ if is_among(ONLY_WITH_SYMBOLS, key) => deck.is_none(),
        Some(("journey" | "arcade", _)) => deck.is_none(),
        Some(("theme", id)) => themes.iter().any(|theme| theme == id),
        Some(("art", id)) => art.iter().any(|art| art.id == id),
        Some(("symbol", name)) => art.iter().flat_map(|art| &art.symbols).any(|symbol| symbol == name),
        Some(("world", id)) => config.worlds(deck.is_some()).iter().any(|world| world.id == id),
        Some(("colour", _)) => has_colours,
        Some(("paper" | "front", _) | ("fault", "incomplete")) => false,
        _ => true,
    };
    let keys = config.languages.values().flat_map(|language| language.strings.keys());
    keys.filter(shown).collect::<BTreeSet<_>>().into_iter().cloned().collect()
}
