//! Every day on which the daily board was finished, with the stars that it gave. Days are kept in blocks, each a record
//! with a letter for each day, so that a year takes little room and two saves join day by day.

use crate::context::Store;
use crate::records::digits;

pub(super) const CALENDAR: &str = "calendar:";
const BLOCK_DAYS: u64 = 32;
/// Each letter after it is a finished day with one more star than the one before, from none.
const UNPLAYED: u8 = b'-';
const NO_STARS: u8 = b'a';

/// Every this many days in a row give a bonus.
pub(super) const WEEK: u64 = 7;
pub(super) const BONUS_STARS: u8 = 5;

pub(super) fn bonus_at(streak: u64) -> u8 {
    if streak > 0 && streak.is_multiple_of(WEEK) { BONUS_STARS } else { 0 }
}

/// Two records of one block, as one.
pub(super) fn join(ours: &str, theirs: &str) -> String {
    let letter =
        |block: &str, day| block.as_bytes().get(day).copied().filter(u8::is_ascii_lowercase).unwrap_or(UNPLAYED);
    (0..BLOCK_DAYS as usize).map(|day| char::from(letter(ours, day).max(letter(theirs, day)))).collect()
}

fn record(day: u64) -> String {
    [CALENDAR, &digits(day / BLOCK_DAYS)].concat()
}

impl Store {
    /// Nothing for a day that was not finished.
    pub(super) fn stars_on(&self, day: u64) -> Option<u8> {
        self.get(&record(day))?.as_bytes().get((day % BLOCK_DAYS) as usize)?.checked_sub(NO_STARS)
    }

    pub(super) fn mark_day(&mut self, day: u64, stars: u8) {
        if self.stars_on(day) < Some(stars) {
            let letters =
                (0..BLOCK_DAYS).map(|place| if place == day % BLOCK_DAYS { NO_STARS + stars } else { UNPLAYED });
            let block = join(self.get(&record(day)).unwrap_or_default(), &String::from_iter(letters.map(char::from)));
            self.set(&record(day), Some(&block));
        }
    }

    pub(super) fn daily_stars(&self) -> u32 {
        let blocks = self.all(CALENDAR);
        blocks
            .iter()
            .flat_map(|(_, block)| block.bytes())
            .map(|letter| u32::from(letter.saturating_sub(NO_STARS)))
            .sum()
    }

    /// The most days in a row that there have been.
    pub(super) fn longest_streak(&self) -> u64 {
        let blocks = self.all(CALENDAR);
        let starts = blocks.iter().filter_map(|(block, _)| block.parse::<u64>().ok()?.checked_mul(BLOCK_DAYS));
        let mut longest = self.days().iter().map(|day| day.streak).max().unwrap_or(0);
        for day in starts.flat_map(|start| start..start.saturating_add(BLOCK_DAYS)) {
            if day == 0 || self.stars_on(day - 1).is_none() {
                longest = longest.max((day..u64::MAX).take_while(|&day| self.stars_on(day).is_some()).count() as u64);
            }
        }
        longest
    }

    /// Enters the days that a save from before the calendar knows of: its last few, and the runs that led up to them.
    pub(super) fn fill_calendar(&mut self) {
        const LONGEST_RUN: u64 = 400;
        for day in self.days().into_iter().filter(|day| day.is_finished()) {
            if self.stars_on(day.number).is_none() {
                let run = day.number.saturating_sub(day.streak.clamp(1, LONGEST_RUN) - 1)..day.number;
                run.for_each(|earlier| self.mark_day(earlier, 0));
            }
            self.mark_day(day.number, day.stars);
        }
    }
}
