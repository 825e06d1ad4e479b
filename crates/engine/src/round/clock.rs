//! The passing of time, which ends a preview, a wrong pair's showing and a countdown.

use crate::{Ending, Miss, Phase, Round};

const REVIVAL_MS: u32 = 30_000;

impl Round {
    /// Lets time pass. None passes in a paused or finished round.
    pub fn advance(&mut self, elapsed_ms: u32) {
        if matches!(self.phase(), Phase::Paused | Phase::Over(_)) {
            return;
        }
        self.time_ms = self.time_ms.saturating_add(elapsed_ms).min(self.runs_out_at_ms().unwrap_or(u32::MAX));
        if self.miss_ends_at_ms().is_some_and(|end| end <= self.time_ms) {
            self.missed_at_ms = None;
            self.up.clear();
        }
    }

    /// How long until the round changes by itself, if it will.
    pub fn next_change_ms(&self) -> Option<u32> {
        let due = match self.phase() {
            Phase::Paused | Phase::Over(_) => None,
            Phase::Preview => Some(self.rules.preview_ms),
            _ => self.miss_ends_at_ms().into_iter().chain(self.runs_out_at_ms()).min(),
        };
        due.map(|due| due.saturating_sub(self.time_ms))
    }

    fn miss_ends_at_ms(&self) -> Option<u32> {
        self.missed_at_ms.filter(|_| self.rules.miss != Miss::Stay).map(|at| at.saturating_add(self.rules.miss_ms))
    }

    fn runs_out_at_ms(&self) -> Option<u32> {
        let extra = if self.revived_from == Some(Ending::OutOfTime) { REVIVAL_MS } else { 0 };
        self.rules.time_limit_ms.map(|limit| limit.saturating_add(self.rules.preview_ms).saturating_add(extra))
    }

    /// Time since the deal, with the preview and without pauses.
    pub fn time_ms(&self) -> u32 {
        self.time_ms
    }

    /// The player's clock, which starts after the preview.
    pub fn clock_ms(&self) -> u32 {
        self.time_ms.saturating_sub(self.rules.preview_ms)
    }

    pub fn time_left_ms(&self) -> Option<u32> {
        self.runs_out_at_ms().map(|end| end.saturating_sub(self.time_ms.max(self.rules.preview_ms)))
    }
}
