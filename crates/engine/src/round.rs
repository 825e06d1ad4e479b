//! One round: a deal, and everything that has happened to it.

mod clock;
mod status;

pub use self::status::{CardState, Ending, Phase};
use crate::lineup::holds;
use crate::{
    Card, Face, InvalidRules, Lineup, MAX_SEATS, Miss, Move, Outcome, Random, Refusal, Rules, Sighting, TimedMove,
};

/// The running totals of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub moves: u32,
    pub avoidable_misses: u32,
    pub score: u32,
    /// Matches since the last miss.
    pub streak: u32,
    /// Sets won by each of the first seats.
    pub won: [u8; MAX_SEATS as usize],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    lineup: Lineup,
    seed: u64,
    cards: Vec<Card>,
    /// The seat that won each slot's card.
    owners: Vec<Option<u8>>,
    /// The sets found, in order.
    found: Vec<u8>,
    seen: Vec<Sighting>,
    /// The unmatched cards that show, each with the time when it began to turn.
    up: Vec<(usize, u32)>,
    /// When the cards in `up` were found not to fit.
    missed_at_ms: Option<u32>,
    /// Whether the move under way has shown a card for the first time.
    revealed: bool,
    passes_in_a_row: u32,
    seat: u8,
    tally: Tally,
    time_ms: u32,
    paused: bool,
    revived_from: Option<Ending>,
    log: Vec<TimedMove>,
}

impl Round {
    pub fn deal(rules: Rules, lineup: Lineup, seed: u64) -> Result<Self, InvalidRules> {
        let order = Random::new(seed).order(rules.cards());
        Ok(Self { seed, ..Self::arranged(rules, lineup, &order)? })
    }

    /// A chosen deal: `order` gives each slot's place in the lineup. No seed reproduces it.
    pub fn arranged(rules: Rules, lineup: Lineup, order: &[usize]) -> Result<Self, InvalidRules> {
        rules.validate()?;
        let count = rules.cards();
        let fills_board = lineup.set_size() == usize::from(rules.set_size) && lineup.faces().len() == count;
        if !fills_board || order.len() != count || !(0..count).all(|place| order.contains(&place)) {
            return Err(InvalidRules::Lineup);
        }
        let cards = order.iter().map(|&place| lineup.card(place)).collect();
        Ok(Self::fresh(rules, lineup, 0, cards))
    }

    /// The same deal before any move.
    pub fn rewound(&self) -> Self {
        Self::fresh(self.rules, self.lineup.clone(), self.seed, self.cards.clone())
    }

    /// The same deal just after the first `moves` entries of the log, with a wrong pair still showing.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = self.rewound();
        for &timed in self.log.iter().take(moves) {
            earlier.repeat(timed);
        }
        earlier
    }

    /// Plays the next entry of this deal's log, at its time. `None` if it is refused.
    pub fn repeat(&mut self, timed: TimedMove) -> Option<Outcome> {
        self.advance(timed.at_ms.saturating_sub(self.time_ms));
        self.play(timed.action).ok()
    }

    fn fresh(rules: Rules, lineup: Lineup, seed: u64, cards: Vec<Card>) -> Self {
        let mut seen = Vec::new();
        if rules.face_up || rules.preview_ms > 0 {
            // A preview is taken in as a page is read.
            let age = |slot| if rules.face_up { 0 } else { cards.len() - 1 - slot };
            seen.extend(cards.iter().enumerate().map(|(slot, card)| Sighting {
                slot,
                face: card.face,
                age: age(slot),
            }));
        }
        Self {
            rules,
            lineup,
            seed,
            owners: vec![None; cards.len()],
            cards,
            found: Vec::new(),
            seen,
            up: Vec::new(),
            missed_at_ms: None,
            revealed: false,
            passes_in_a_row: 0,
            seat: 0,
            tally: Tally::default(),
            time_ms: 0,
            paused: false,
            revived_from: None,
            log: Vec::new(),
        }
    }

    /// The one door: accepts a move, or refuses it and changes nothing.
    pub fn play(&mut self, action: Move) -> Result<Outcome, Refusal> {
        self.check(action)?;
        if !matches!(action, Move::Pause | Move::Resume) {
            self.log.push(TimedMove { at_ms: self.time_ms, action });
        }
        match action {
            Move::Flip(slot) | Move::ComputerFlip(slot) => return Ok(self.flip(slot)),
            Move::PutBack => self.up.clear(),
            Move::Hint => {}
            Move::Revive => self.revived_from = self.ending(),
            Move::Pause => self.paused = true,
            Move::Resume => self.paused = false,
        }
        Ok(Outcome::Done)
    }

    /// What [`play`](Self::play) would say to a move, without making it.
    pub fn check(&self, action: Move) -> Result<(), Refusal> {
        let refuse_unless = |allowed: bool, refusal| if allowed { Ok(()) } else { Err(refusal) };
        match (action, self.phase()) {
            (Move::Revive, phase) => {
                let lost = matches!(phase, Phase::Over(Ending::OutOfTime | Ending::OutOfLives));
                refuse_unless(lost && self.revived_from.is_none(), Refusal::CannotRevive)
            }
            (_, Phase::Over(_)) => Err(Refusal::Finished),
            (Move::Resume, phase) => refuse_unless(phase == Phase::Paused, Refusal::NotPaused),
            (_, Phase::Paused) => Err(Refusal::Paused),
            (Move::Pause, _) => Ok(()),
            (_, Phase::Preview) => Err(Refusal::Previewing),
            _ if matches!(action, Move::ComputerFlip(_)) != self.is_computers_turn() => Err(Refusal::NotYourTurn),
            (Move::Hint, _) => Ok(()),
            (Move::PutBack, phase) => {
                let holding = phase == Phase::Choosing && !self.up.is_empty();
                refuse_unless(self.rules.face_up && holding, Refusal::NothingToPutBack)
            }
            (Move::Flip(slot) | Move::ComputerFlip(slot), _) => self.check_flip(slot),
        }
    }

    fn check_flip(&self, slot: usize) -> Result<(), Refusal> {
        if self.owners.get(slot).ok_or(Refusal::OffBoard)?.is_some() {
            return Err(Refusal::AlreadyMatched);
        }
        let showing_miss = self.missed_at_ms.is_some();
        if showing_miss && self.rules.miss == Miss::Lock {
            return Err(Refusal::Locked);
        }
        match self.up.iter().find(|(up, _)| *up == slot) {
            Some(_) if !showing_miss => Err(Refusal::AlreadyUp),
            Some((_, since)) if !self.rules.face_up && self.time_ms - since < self.rules.flip_ms => {
                Err(Refusal::StillTurning)
            }
            _ => Ok(()),
        }
    }

    fn flip(&mut self, slot: usize) -> Outcome {
        if self.missed_at_ms.take().is_some() {
            self.up.clear();
        }
        if self.up.is_empty() {
            self.revealed = false;
        }
        let face = self.cards[slot].face;
        let mut faces: Vec<Face> = self.up.iter().map(|&(up, _)| self.cards[up].face).collect();
        let was_seen = self.was_seen(slot);
        let avoidable = !faces.is_empty() && (was_seen || self.shown().sure_card().is_some());
        faces.push(face);
        self.revealed |= !was_seen;
        self.seen.retain(|sighting| sighting.slot != slot);
        self.seen.iter_mut().for_each(|sighting| sighting.age += usize::from(!self.rules.face_up));
        self.seen.push(Sighting { slot, face, age: 0 });
        self.up.push((slot, self.time_ms));

        let open_set = self.lineup.open_sets(&self.found).find(|(_, set)| holds(set, &faces));
        match open_set.map(|(set, _)| set) {
            Some(set) if faces.len() == self.lineup.set_size() => self.keep(set),
            None if faces.len() > 1 => self.miss(avoidable),
            _ => Outcome::Turned,
        }
    }

    fn keep(&mut self, set: u8) -> Outcome {
        for (slot, _) in std::mem::take(&mut self.up) {
            self.owners[slot] = Some(self.seat);
            self.seen.retain(|sighting| sighting.slot != slot);
        }
        self.found.push(set);
        self.passes_in_a_row = 0;
        let points = u32::from(self.rules.match_points) + u32::from(self.rules.streak_points) * self.tally.streak;
        self.tally.moves += 1;
        self.tally.streak += 1;
        self.tally.score += points;
        if let Some(won) = self.tally.won.get_mut(usize::from(self.seat)) {
            *won += 1;
        }
        Outcome::Matched { set, points }
    }

    fn miss(&mut self, avoidable: bool) -> Outcome {
        self.missed_at_ms = Some(self.time_ms);
        self.passes_in_a_row = if self.revealed { 0 } else { self.passes_in_a_row + 1 };
        self.seat = (self.seat + 1) % self.rules.seats;
        self.tally.moves += 1;
        self.tally.streak = 0;
        self.tally.avoidable_misses += u32::from(avoidable);
        Outcome::Missed { avoidable }
    }
}
