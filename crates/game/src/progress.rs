//! What a player has achieved, as records in the save: bests, stars, the daily board and recent games.

use crate::records::{digits, spaced, unspaced};
use crate::store::Store;

const BEST: &str = "best:";
const STARS: &str = "stars:";
const GAME: &str = "game:";
const TOTALS: &str = "totals";
const DAILY: &str = "daily";
const RECENT_GAMES: usize = 30;

/// Fewer moves are better, and time breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Best {
    pub moves: u32,
    pub ms: u32,
}

impl Best {
    pub fn parse(text: &str) -> Option<Self> {
        unspaced(text).map(|([moves, ms], _)| Self { moves: moves as u32, ms: ms as u32 })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals {
    pub played: u64,
    pub won: u64,
    pub perfect: u64,
}

/// The first finish of the latest daily board.
#[derive(Clone, Debug)]
pub(crate) struct Daily {
    pub day: u64,
    pub streak: u64,
    pub slip_tenths: u64,
    pub stars: u64,
    /// A coloured square for each move, which gives no place away.
    pub marks: String,
}

impl Store {
    pub fn best(&self, board: &str) -> Option<Best> {
        Best::parse(self.get(&[BEST, board].concat())?)
    }

    pub fn bests(&self) -> Vec<(&str, &str)> {
        self.all(BEST)
    }

    /// Whether the result is a new best.
    pub fn offer_best(&mut self, board: &str, result: Best) -> bool {
        let is_better = self.best(board).is_none_or(|best| result < best);
        if is_better {
            self.set(&[BEST, board].concat(), Some(&spaced(&[result.moves.into(), result.ms.into()])));
        }
        is_better
    }

    pub fn stars(&self, level: usize) -> u64 {
        self.get(&stars_record(level)).and_then(unspaced).map_or(0, |([stars], _)| stars.min(3))
    }

    pub fn offer_stars(&mut self, level: usize, stars: u64) {
        if stars > self.stars(level) {
            self.set(&stars_record(level), Some(&spaced(&[stars])));
        }
    }

    pub fn is_unlocked(&self, level: usize) -> bool {
        level == 0 || self.stars(level - 1) > 0
    }

    pub fn totals(&self) -> Totals {
        let [played, won, perfect] = self.get(TOTALS).and_then(unspaced).unwrap_or_default().0;
        Totals { played, won, perfect }
    }

    pub fn add_to_totals(&mut self, more: Totals) {
        let Totals { played, won, perfect } = self.totals();
        let sums =
            [played.saturating_add(more.played), won.saturating_add(more.won), perfect.saturating_add(more.perfect)];
        self.set(TOTALS, Some(&spaced(&sums)));
    }

    /// The slips of recent games, in tenths of a move, oldest first.
    pub fn recent_slips(&self) -> Vec<u64> {
        self.all(GAME).iter().filter_map(|(_, value)| Some(unspaced::<1>(value)?.0[0])).collect()
    }

    pub fn add_recent(&mut self, at_seconds: u64, slip_tenths: u64) {
        let name = [GAME, &digits(at_seconds), ".", &digits(self.totals().played)].concat();
        self.set(&name, Some(&spaced(&[slip_tenths])));
        while let games = self.all(GAME)
            && games.len() > RECENT_GAMES
        {
            self.set(&[GAME, games[0].0].concat(), None);
        }
    }

    pub fn daily(&self) -> Option<Daily> {
        let ([day, streak, slip_tenths, stars], marks) = unspaced(self.get(DAILY)?)?;
        Some(Daily { day, streak, slip_tenths, stars: stars.min(3), marks: marks.to_owned() })
    }

    /// The run of days that `today` would continue, or already does.
    pub fn day_streak(&self, today: u64) -> u64 {
        self.daily().filter(|daily| today.saturating_sub(daily.day) <= 1).map_or(0, |daily| daily.streak)
    }

    /// A second try at the same board has seen the cards, so only the first counts.
    pub fn offer_daily(&mut self, day: u64, slip_tenths: u64, stars: u64, marks: &str) {
        if self.daily().is_none_or(|daily| daily.day < day) {
            let streak = self.day_streak(day).saturating_add(1);
            self.set(DAILY, Some(&(spaced(&[day, streak, slip_tenths, stars]) + marks)));
        }
    }
}

fn stars_record(level: usize) -> String {
    [STARS, &digits(level as u64 + 1)].concat()
}

/// Whether an imported record replaces ours. Neither side's achievements are lost.
pub(crate) fn import_replaces(key: &str, ours: &str, theirs: &str) -> bool {
    let leading = |value| unspaced::<1>(value).map(|(first, _)| first[0]);
    if key.starts_with(BEST) {
        Best::parse(theirs).is_some_and(|theirs| Best::parse(ours).is_none_or(|ours| theirs < ours))
    } else if [STARS, TOTALS, DAILY].iter().any(|prefix| key.starts_with(prefix)) {
        leading(theirs) > leading(ours)
    } else {
        true
    }
}
