//! The daily boards in the save. Each day has its own record, so a wrong clock or another device spoils no other day.

use crate::context::Store;
use crate::records::{Records, digits, unspaced};

/// Followed by a colon and the day. Version 1 had one record of this name, for the latest day.
pub(super) const DAILY: &str = "daily";
/// Each finish knows the streak that led up to it, so a few days are enough.
const DAYS_KEPT: usize = 10;

#[derive(Default)]
pub(super) struct Day {
    /// Counted from 1970.
    pub number: u64,
    /// How often the board has been begun.
    pub tries: u64,
    /// Zero until it is finished. The rest tell of that first finish.
    pub finished_at_try: u64,
    pub streak: u64,
    pub slip_tenths: u64,
    pub stars: u8,
    pub was_helped: bool,
    /// A coloured square for each move, which gives no place away.
    pub marks: String,
}

impl Day {
    pub fn parse(text: &str) -> Self {
        if let Some(([number, streak, slip_tenths, stars], marks)) = unspaced(text) {
            let (stars, marks) = (stars.min(3) as u8, marks.to_owned());
            return Self { number, tries: 1, finished_at_try: 1, streak, slip_tenths, stars, was_helped: false, marks };
        }
        let fields = Records::from_line(text);
        Self {
            number: fields.number("day"),
            tries: fields.number("tries"),
            finished_at_try: fields.number("try"),
            streak: fields.number("streak"),
            slip_tenths: fields.number("slips"),
            stars: fields.number("stars").min(3) as u8,
            was_helped: fields.number("helped") == 1,
            marks: fields.text("marks").to_owned(),
        }
    }

    fn to_text(&self) -> String {
        let mut fields = Records::default();
        fields.push_numbers(&[
            ("day", self.number),
            ("tries", self.tries),
            ("try", self.finished_at_try),
            ("streak", self.streak),
            ("slips", self.slip_tenths),
            ("stars", self.stars.into()),
            ("helped", self.was_helped.into()),
        ]);
        fields.push("marks", &self.marks);
        fields.to_line()
    }

    pub fn record(&self) -> String {
        [DAILY, ":", &digits(self.number)].concat()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at_try > 0
    }

    /// Two records of one day, as one.
    pub fn join(ours: &str, theirs: &str) -> String {
        let (ours, theirs) = (Self::parse(ours), Self::parse(theirs));
        let (tries, streak) = (ours.tries.max(theirs.tries), ours.streak.max(theirs.streak));
        Self { tries, streak, ..if ours.is_finished() { ours } else { theirs } }.to_text()
    }
}

impl Store {
    /// The one that changed latest comes last.
    pub(super) fn days(&self) -> Vec<Day> {
        self.all(DAILY).iter().map(|(_, text)| Day::parse(text)).collect()
    }

    pub(super) fn day(&self, number: u64) -> Day {
        self.days().into_iter().rfind(|day| day.number == number).unwrap_or(Day { number, ..Day::default() })
    }

    pub(super) fn set_day(&mut self, day: &Day) {
        self.set(&day.record(), Some(&day.to_text()));
        self.keep_latest(DAILY, DAYS_KEPT);
    }

    /// The run of days that `today` would continue, or already does.
    pub(super) fn day_streak(&self, today: u64) -> u64 {
        let days = self.days();
        // The first day of a known run that `number` is in.
        let run_of = |number: u64| {
            let mut runs = days.iter().map(|day| day.number.saturating_add(1).saturating_sub(day.streak)..=day.number);
            runs.find(|run| run.contains(&number)).map(|run| *run.start())
        };
        let end = today + u64::from(run_of(today).is_some());
        let mut first = end;
        while let Some(earlier) = first.checked_sub(1).and_then(run_of) {
            first = earlier;
        }
        end - first
    }
}
