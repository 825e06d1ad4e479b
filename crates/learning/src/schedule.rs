//! When each pair is to be revised. It follows from the log alone.

use memory_match_deck::{Roster, sorted};

use crate::{Log, SECONDS_A_DAY};

/// The most pairs in one sitting: two or three boards and their questions, which take a few minutes.
pub const SITTING: usize = 12;
/// The days until a pair comes back: after a miss, and after each right answer in a row that was given when due.
const INTERVALS: [u64; 7] = [1, 3, 7, 16, 35, 75, 160];

/// By place in the deck. A pair that has never been asked has nothing.
pub struct Schedule(Vec<Option<Standing>>);

#[derive(Clone, Copy)]
struct Standing {
    /// A place in [`INTERVALS`].
    step: usize,
    /// Counted from 1970.
    due_day: u64,
    was_right: bool,
}

impl Schedule {
    pub fn of(log: &Log, roster: &Roster) -> Self {
        let mut standings = vec![None::<Standing>; roster.pair_count()];
        // A log that was joined with another device's is not in the order of time.
        let attempts = log.attempts();
        for (at_seconds, index) in sorted(attempts.iter().map(|it| it.at_seconds).zip(0_usize..).collect()) {
            let (attempt, day) = (&attempts[index], at_seconds / SECONDS_A_DAY);
            let Some(place) = roster.place(attempt.pair) else { continue };
            let after = |step: usize| Standing { step, due_day: day + INTERVALS[step], was_right: attempt.is_right };
            standings[place] = Some(match standings[place] {
                _ if !attempt.is_right => after(0),
                None => after(1),
                // Knowing it sooner than it was due shows nothing about how long it lasts.
                Some(standing) if day < standing.due_day => Standing { was_right: true, ..standing },
                Some(standing) => after((standing.step + 1).min(INTERVALS.len() - 1)),
            });
        }
        Self(standings)
    }

    /// Whether its latest answer was right.
    pub fn is_known(&self, place: usize) -> bool {
        self.0[place].is_some_and(|standing| standing.was_right)
    }

    /// The places of the pairs that are due by this day, the longest due first. Putting the missed ones first would
    /// spend every sitting on the same few.
    pub fn due(&self, day: u64) -> Vec<usize> {
        let urgency = |(standing, place): (&Option<Standing>, usize)| {
            standing.filter(|it| it.due_day <= day).map(|it| (it.due_day, place))
        };
        let due = sorted(self.0.iter().zip(0..).filter_map(urgency).collect());
        due.into_iter().map(|(_, place)| place).collect()
    }
}
