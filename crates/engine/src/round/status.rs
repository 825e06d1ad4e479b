//! What a round can be asked. The phase and the ending are worked out from its data, never stored.

use crate::{Card, Lineup, Move, Round, Rules, Shown, Strength, Tally, TimedMove};

const COMPUTER_SEAT: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardState {
    Down,
    Up,
    Matched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfTime,
    OutOfLives,
    /// Two passes in a row against the expert.
    Stalemate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Preview,
    Choosing,
    ShowingMiss,
    Paused,
    Over(Ending),
}

impl Round {
    pub fn phase(&self) -> Phase {
        match self.ending() {
            Some(ending) => Phase::Over(ending),
            None if self.paused => Phase::Paused,
            None if self.time_ms < self.rules.preview_ms => Phase::Preview,
            None if self.missed_at_ms.is_some() => Phase::ShowingMiss,
            None => Phase::Choosing,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.found.len() == usize::from(self.rules.sets) {
            Some(Ending::Won)
        } else if self.lives_left() == Some(0) {
            Some(Ending::OutOfLives)
        } else if self.time_left_ms() == Some(0) {
            Some(Ending::OutOfTime)
        } else if self.rules.computer == Some(Strength::Expert) && self.passes_in_a_row >= 2 {
            Some(Ending::Stalemate)
        } else {
            None
        }
    }

    pub fn state(&self, slot: usize) -> CardState {
        if self.owner(slot).is_some() {
            CardState::Matched
        } else if self.rules.face_up || self.is_picked(slot) || self.phase() == Phase::Preview {
            CardState::Up
        } else {
            CardState::Down
        }
    }

    /// The round as an onlooker knows it.
    pub fn shown(&self) -> Shown<'_> {
        let picked = if self.missed_at_ms.is_some() { 0 } else { self.up.len() };
        Shown {
            lineup: &self.lineup,
            found: &self.found,
            backs: self.cards.iter().map(|card| if self.rules.side_backs { card.side } else { 0 }).collect(),
            in_play: (0..self.cards.len()).filter(|&slot| self.owners[slot].is_none()).collect(),
            seen: &self.seen,
            picked: &self.seen[self.seen.len() - picked..],
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The whole deal by slot, secrets included.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whether the card is part of the move under way, or of the wrong pair that shows.
    pub fn is_picked(&self, slot: usize) -> bool {
        self.up.iter().any(|&(up, _)| up == slot)
    }

    pub fn is_showing_miss(&self) -> bool {
        self.missed_at_ms.is_some()
    }

    pub fn was_seen(&self, slot: usize) -> bool {
        self.seen.iter().any(|sighting| sighting.slot == slot)
    }

    /// How many sets a seat has won.
    pub fn won_by(&self, seat: u8) -> usize {
        self.owners.iter().filter(|owner| **owner == Some(seat)).count() / usize::from(self.rules.set_size)
    }

    /// The seat that won the card.
    pub fn owner(&self, slot: usize) -> Option<u8> {
        self.owners.get(slot).copied().flatten()
    }

    /// The sets found, in order, by their place in the lineup.
    pub fn found(&self) -> &[u8] {
        &self.found
    }

    /// The slots of the set that the latest card completed, if it completed one.
    pub fn latest_match(&self) -> Vec<usize> {
        let mut slots = Vec::new();
        for timed in self.log.iter().rev() {
            match timed.action {
                Move::Flip(slot) | Move::ComputerFlip(slot) if slots.len() < self.lineup.set_size() => slots.push(slot),
                _ if slots.len() == self.lineup.set_size() => break,
                _ => {}
            }
        }
        if self.up.is_empty() && slots.iter().all(|&slot| self.owner(slot).is_some()) { slots } else { Vec::new() }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Whose turn it is.
    pub fn seat(&self) -> u8 {
        self.seat
    }

    pub fn is_computers_turn(&self) -> bool {
        self.rules.computer.is_some() && self.seat == COMPUTER_SEAT
    }

    pub fn lives_left(&self) -> Option<u32> {
        let extra = u32::from(self.revived_from == Some(Ending::OutOfLives));
        self.rules.lives.map(|lives| (u32::from(lives) + extra).saturating_sub(self.tally.avoidable_misses))
    }

    /// Whether a hint or a revival was used.
    pub fn was_helped(&self) -> bool {
        self.log.iter().any(|timed| matches!(timed.action, Move::Hint | Move::Revive))
    }

    /// Every accepted move but pauses. With the deal, it reproduces the round.
    pub fn log(&self) -> &[TimedMove] {
        &self.log
    }
}
