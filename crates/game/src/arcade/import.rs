//! How another device's save joins this one. Neither side's achievements are lost, and none counts twice.

use memory_match_deck::fingerprint;

use super::calendar::{self, CALENDAR};
use super::days::{DAILY, Day};
use super::progress::{GAME, STARS, TOTALS, Totals};
use super::saved::ROUND;
use crate::activity::board::{self, BEST, SavedRound};
use crate::context::Store;
use crate::records::{Records, digits, unspaced};

pub(super) fn merge(key: &str, ours: &str, theirs: &str) -> String {
    let leading = |value| unspaced::<1>(value).map(|(first, _)| first[0]);
    match key {
        _ if key.starts_with(DAILY) => Day::join(ours, theirs),
        _ if key.starts_with(CALENDAR) => calendar::join(ours, theirs),
        _ if key.starts_with(TOTALS) => Totals::parse(ours).join(Totals::parse(theirs), u64::max).to_text(),
        _ if key.starts_with(STARS) && leading(theirs) > leading(ours) => theirs.to_owned(),
        _ if key.starts_with(ROUND) => SavedRound::further(ours, theirs).to_owned(),
        _ => board::merge(key, ours, theirs),
    }
}

/// Names their records as they are called here. A save counts its own games under `totals`, and those of each other
/// save under `totals:ORIGIN`.
pub(super) fn prepare(theirs: &mut Records, store: &mut Store) {
    let our_totals = [TOTALS, ":", store.common(Store::ORIGIN).unwrap_or_default()].concat();
    let their_origin = theirs.get(Store::ORIGIN).map(str::to_owned);
    let is_counted = their_origin.is_none() && shares_a_game(theirs, store);
    let their_origin = their_origin.unwrap_or_else(|| digits(fingerprint(theirs.to_line().as_bytes()).into()));
    for (key, value) in &mut theirs.0 {
        let Some((record, player)) = key.split_once('@') else { continue };
        let record = match record {
            DAILY => Day::parse(value).record(),
            TOTALS if is_counted => {
                let current = store.act_as(player.to_owned());
                let uncounted = Totals::parse(value).join(store.totals(), u64::saturating_sub);
                *value = store.own_totals().join(uncounted, u64::saturating_add).to_text();
                store.act_as(current);
                continue;
            }
            TOTALS => [TOTALS, ":", &their_origin].concat(),
            other => other.to_owned(),
        };
        *key = [if record == our_totals { TOTALS } else { &record }, "@", player].concat();
    }
}

/// An export of version 1 names no origin. One with a game or a best that is here too, to the millisecond, is of a
/// save whose games have been counted, but for any that are new.
fn shares_a_game(theirs: &Records, store: &Store) -> bool {
    let is_shared = |(key, value): &(String, String)| store.common(key) == Some(value);
    theirs.0.iter().filter(|(key, _)| key.starts_with(GAME) || key.starts_with(BEST)).any(is_shared)
}
