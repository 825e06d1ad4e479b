//! What a player has achieved, as records in the save: stars, totals, the daily board and recent games.

use crate::activity::board::{BEST, Best};
use crate::context::Store;
use crate::records::{digits, spaced, unspaced};

const STARS: &str = "stars:";
const GAME: &str = "game:";
const TOTALS: &str = "totals";
const DAILY: &str = "daily";
const RECENT_GAMES: usize = 30;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub played: u64,
    pub won: u64,
    pub perfect: u64,
}

/// The first finish of the latest daily board.
#[derive(Clone, Debug)]
pub(super) struct Daily {
    pub day: u64,
    pub streak: u64,
    pub slip_tenths: u64,
    pub stars: u8,
    /// A coloured square for each move, which gives no place away.
    pub marks: String,
}

impl Store {
    pub(super) fn stars(&self, level: usize) -> u8 {
        self.get(&stars_record(level)).and_then(unspaced).map_or(0, |([stars], _)| stars.min(3) as u8)
    }

    pub(super) fn offer_stars(&mut self, level: usize, stars: u8) {
        if stars > self.stars(level) {
            self.set(&stars_record(level), Some(&spaced(&[stars.into()])));
        }
    }

    pub(super) fn is_unlocked(&self, level: usize) -> bool {
        level == 0 || self.stars(level - 1) > 0
    }

    pub(super) fn totals(&self) -> Totals {
        let [played, won, perfect] = self.get(TOTALS).and_then(unspaced).unwrap_or_default().0;
        Totals { played, won, perfect }
    }

    pub(super) fn add_to_totals(&mut self, more: Totals) {
        let Totals { played, won, perfect } = self.totals();
        let sums =
            [played.saturating_add(more.played), won.saturating_add(more.won), perfect.saturating_add(more.perfect)];
        self.set(TOTALS, Some(&spaced(&sums)));
    }

    /// The slips of recent games, in tenths of a move, oldest first.
    pub(super) fn recent_slips(&self) -> Vec<u64> {
        self.all(GAME).iter().filter_map(|(_, value)| Some(unspaced::<1>(value)?.0[0])).collect()
    }

    pub(super) fn add_recent(&mut self, at_seconds: u64, slip_tenths: u64) {
        let name = [GAME, &digits(at_seconds), ".", &digits(self.totals().played)].concat();
        self.set(&name, Some(&spaced(&[slip_tenths])));
        while let games = self.all(GAME)
            && games.len() > RECENT_GAMES
        {
            self.set(&[GAME, games[0].0].concat(), None);
        }
    }

    pub(super) fn daily(&self) -> Option<Daily> {
        let ([day, streak, slip_tenths, stars], marks) = unspaced(self.get(DAILY)?)?;
        Some(Daily { day, streak, slip_tenths, stars: stars.min(3) as u8, marks: marks.to_owned() })
    }

    /// The run of days that `today` would continue, or already does.
    pub(super) fn day_streak(&self, today: u64) -> u64 {
        self.daily().filter(|daily| today.saturating_sub(daily.day) <= 1).map_or(0, |daily| daily.streak)
    }

    /// A second try at the same board has seen the cards, so only the first counts.
    pub(super) fn offer_daily(&mut self, day: u64, slip_tenths: u64, stars: u8, marks: &str) {
        if self.daily().is_none_or(|daily| daily.day < day) {
            let streak = self.day_streak(day).saturating_add(1);
            self.set(DAILY, Some(&(spaced(&[day, streak, slip_tenths, stars.into()]) + marks)));
        }
    }
}

fn stars_record(level: usize) -> String {
    [STARS, &digits((level as u64).saturating_add(1))].concat()
}

/// Which of two records an import keeps. Neither side's achievements are lost.
pub(super) fn merge<'a>(key: &str, ours: &'a str, theirs: &'a str) -> &'a str {
    let leading = |value| unspaced::<1>(value).map(|(first, _)| first[0]);
    if key.starts_with(BEST) {
        Best::better(ours, theirs)
    } else if [STARS, TOTALS, DAILY].iter().any(|prefix| key.starts_with(prefix)) && leading(theirs) <= leading(ours) {
        ours
    } else {
        theirs
    }
}
