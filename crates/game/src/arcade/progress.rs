//! What a player has achieved, as records in the save: stars, totals and recent games.

use crate::context::Store;
use crate::records::{digits, spaced, unspaced};
use crate::skin::World;

pub(super) const STARS: &str = "stars:";
pub(super) const GAME: &str = "game:";
pub(super) const TOTALS: &str = "totals";
const RECENT_GAMES: usize = 30;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub played: u64,
    pub won: u64,
    pub perfect: u64,
}

impl Totals {
    pub fn parse(text: &str) -> Self {
        let [played, won, perfect] = unspaced(text).unwrap_or_default().0;
        Self { played, won, perfect }
    }

    pub fn to_text(self) -> String {
        spaced(&[self.played, self.won, self.perfect])
    }

    pub fn join(self, other: Self, by: fn(u64, u64) -> u64) -> Self {
        Self {
            played: by(self.played, other.played),
            won: by(self.won, other.won),
            perfect: by(self.perfect, other.perfect),
        }
    }
}

impl Store {
    pub(super) fn stars(&self, level: usize) -> u8 {
        self.get(&stars_record(level)).map_or(0, parse_stars)
    }

    /// Gives how many of them are new.
    pub(super) fn offer_stars(&mut self, level: usize, stars: u8) -> u8 {
        let new = stars.saturating_sub(self.stars(level));
        if new > 0 {
            self.set(&stars_record(level), Some(&spaced(&[stars.into()])));
        }
        new
    }

    pub(super) fn stars_in(&self, world: &World) -> u32 {
        world.range().map(|level| u32::from(self.stars(level))).sum()
    }

    /// Of the journey and the daily boards together, which is what opens prizes.
    pub(super) fn all_stars(&self) -> u32 {
        self.all(STARS).iter().map(|(_, text)| u32::from(parse_stars(text))).sum::<u32>() + self.daily_stars()
    }

    pub(super) fn is_unlocked(&self, level: usize) -> bool {
        level == 0 || self.stars(level - 1) > 0
    }

    /// Of this save, and of all that have been imported.
    pub(super) fn totals(&self) -> Totals {
        let add = |sum: Totals, (_, text): &(&str, &str)| sum.join(Totals::parse(text), u64::saturating_add);
        self.all(TOTALS).iter().fold(Totals::default(), add)
    }

    pub(super) fn own_totals(&self) -> Totals {
        Totals::parse(self.get(TOTALS).unwrap_or_default())
    }

    pub(super) fn add_to_totals(&mut self, more: Totals) {
        self.set(TOTALS, Some(&self.own_totals().join(more, u64::saturating_add).to_text()));
    }

    /// The slips of recent games, in tenths of a move, oldest first.
    pub(super) fn recent_slips(&self) -> Vec<u64> {
        self.all(GAME).iter().filter_map(|(_, value)| Some(unspaced::<1>(value)?.0[0])).collect()
    }

    pub(super) fn add_recent(&mut self, at_seconds: u64, slip_tenths: u64) {
        let name = [GAME, &digits(at_seconds), ".", &digits(self.totals().played)].concat();
        self.set(&name, Some(&spaced(&[slip_tenths])));
        self.keep_latest(GAME, RECENT_GAMES);
    }
}

fn parse_stars(text: &str) -> u8 {
    unspaced(text).map_or(0, |([stars], _)| stars.min(3) as u8)
}

fn stars_record(level: usize) -> String {
    [STARS, &digits((level as u64).saturating_add(1))].concat()
}
