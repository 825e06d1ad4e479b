//! The rules that the player's settings ask for.

use memory_match_engine::{Random, Rules};

use super::settings::DEFAULT_PAIRS;
use super::{Context, Room, Switch};
use crate::modes::{Mode, Modes};

/// Part of every daily board's identity: changing it would change them all.
const DAILY_STREAM: u64 = 0xda11;
/// A word needs a card of about this size to be read.
const READABLE_CELL: u32 = 104;

impl Context {
    pub fn sets_per_round(&self) -> u8 {
        self.settings.pairs.unwrap_or_else(|| {
            let area = Room::for_play(&Rules::classic(2), self).area(self);
            let readable_cards = (area.width / READABLE_CELL) * (area.height / READABLE_CELL);
            let sets = readable_cards / u32::from(self.settings.modes.set_size());
            (sets / 2 * 2).clamp(4, DEFAULT_PAIRS.into()) as u8
        })
    }

    pub fn rules(&self, modes: Modes, sets: u8) -> Rules {
        let settings = &self.settings;
        let mut rules = modes.rules(sets, settings.miss, &self.bundle.timings, &self.bundle.scoring);
        rules.side_backs = settings.is_on(Switch::SideBacks);
        if modes.has(Mode::Computer) {
            (rules.seats, rules.computer) = (2, Some(settings.strength));
        } else if modes.has(Mode::Versus) {
            rules.seats = settings.seats;
        }
        self.with_extra_time(rules)
    }

    /// The modes for another game with those who played under these.
    pub fn modes_after(&self, played: Modes) -> Modes {
        let company = [Mode::Versus, Mode::Computer].into_iter().filter(|&mode| played.has(mode));
        company.fold(self.settings.modes, Modes::with)
    }

    pub fn with_extra_time(&self, rules: Rules) -> Rules {
        let factor = self.settings.time_factor.into();
        Rules { time_limit_ms: rules.time_limit_ms.map(|limit| limit.saturating_mul(factor)), ..rules }
    }

    pub fn daily_seed(&self) -> u64 {
        Random::stream(self.today(), DAILY_STREAM).next_u64() >> 32
    }

    pub fn shows_counters(&self, rules: &Rules) -> bool {
        self.settings.is_on(Switch::Counters) && !rules.relaxed
    }

    /// What can lose a round is never hidden.
    pub fn shows_clock(&self, rules: &Rules) -> bool {
        self.shows_counters(rules) || rules.time_limit_ms.is_some()
    }
}
