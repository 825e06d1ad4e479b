//! Stepping through a finished game, one's own or a friend's.

use memory_match_engine::{Replay, ReplayError, Review, Round, Turn};

use super::{App, Screen};
use crate::layout::{Direction, Grid};
use crate::sitting::Occasion;

/// Playback keeps the game's own rhythm, within what can be followed and waited for.
const STEP_MS: (u32, u32) = (350, 1_500);

pub(crate) struct Reviewing {
    pub round: Round,
    pub sets: Vec<u32>,
    pub review: Review,
    /// The board as it was played, where that is known.
    pub grid: Grid,
    /// How many cards have been turned.
    pub step: usize,
    /// Whether it came from a replay, and so is offered as a challenge.
    pub is_shared: bool,
    pub next_step_ms: Option<u64>,
}

impl Reviewing {
    /// The card turned last.
    pub fn turn(&self) -> Option<&Turn> {
        self.review.turns.get(self.step.checked_sub(1)?)
    }

    pub fn position(&self) -> Round {
        self.round.after(self.turn().map_or(0, |turn| turn.log_index + 1))
    }

    pub fn next_slip(&self) -> Option<usize> {
        let steps = self.review.turns.len();
        (0..steps).map(|ahead| (self.step + ahead) % steps).find(|&turn| self.review.turns[turn].better.is_some())
    }

    fn wait_ms(&self) -> Option<u32> {
        let at = |turn: &Turn| self.round.log()[turn.log_index].at_ms;
        let next = self.review.turns.get(self.step)?;
        Some((at(next) - self.turn().map_or(0, at)).clamp(STEP_MS.0, STEP_MS.1))
    }
}

impl App {
    /// Reads a code or link. The error is the key of a message.
    pub(super) fn open_replay(&self, code: &str) -> Result<Replay, &'static str> {
        let replay = Replay::decode(code).map_err(|error| match error {
            ReplayError::Newer => "notice.newer",
            ReplayError::Illegal { .. } => "notice.illegalReplay",
            _ => "notice.badReplay",
        })?;
        let rules = replay.round.rules();
        let set_count = self.bundle.lesson.as_ref().map_or(0, |lesson| lesson.sets.len());
        let is_ours = replay.deck == self.bundle.id
            && rules.sets <= self.bundle.most_sets()
            && replay.sets.iter().all(|&set| (set as usize) < set_count)
            && *replay.round.lineup() == self.lineup(rules, &replay.sets);
        if is_ours { Ok(replay) } else { Err("notice.otherDeck") }
    }

    pub(super) fn watch(&mut self, code: &str) {
        match self.open_replay(code) {
            Ok(Replay { sets, round, .. }) => {
                let grid = Grid::best(round.cards().len(), self.area(round.rules(), true));
                self.review(round, sets, grid, true);
                self.toggle_playback();
            }
            Err(notice) => self.notice = Some(notice),
        }
    }

    pub(super) fn review_own_round(&mut self) {
        if let Some(sitting) = self.sitting.as_ref().filter(|sitting| sitting.verdict.is_some()) {
            self.review(sitting.round.clone(), sitting.sets.clone(), sitting.grid, false);
        }
    }

    fn review(&mut self, round: Round, sets: Vec<u32>, grid: Grid, is_shared: bool) {
        let review = Review::of(&round);
        self.reviewing = Some(Reviewing { round, sets, review, grid, step: 0, is_shared, next_step_ms: None });
        self.deal_number += 1;
        self.screens.push(Screen::Review);
    }

    pub(super) fn steer_review(&mut self, direction: Direction) {
        self.step_review(if direction == Direction::Left { -1 } else { 1 });
    }

    pub(super) fn step_review(&mut self, steps: isize) {
        let Some(reviewing) = &mut self.reviewing else { return };
        reviewing.step = reviewing.step.saturating_add_signed(steps).min(reviewing.review.turns.len());
        reviewing.next_step_ms = None;
        self.announce(&[&self.review_caption(true)]);
    }

    pub(super) fn seek_slip(&mut self) {
        if let Some(reviewing) = &mut self.reviewing
            && let Some(turn) = reviewing.next_slip()
        {
            reviewing.step = turn;
            self.step_review(1);
        }
    }

    pub(super) fn toggle_playback(&mut self) {
        let Some(reviewing) = &mut self.reviewing else { return };
        if reviewing.next_step_ms.take().is_none() {
            if reviewing.step == reviewing.review.turns.len() {
                reviewing.step = 0;
            }
            reviewing.next_step_ms = reviewing.wait_ms().map(|wait| self.now_ms + u64::from(wait));
        }
    }

    pub(super) fn stop_playback(&mut self) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.next_step_ms = None;
        }
    }

    pub(super) fn advance_playback(&mut self) {
        if let Some(reviewing) = &mut self.reviewing
            && reviewing.next_step_ms.is_some_and(|due| due <= self.now_ms)
        {
            reviewing.step += 1;
            reviewing.next_step_ms = reviewing.wait_ms().map(|wait| self.now_ms + u64::from(wait));
        }
    }

    pub(super) fn accept_challenge(&mut self) {
        if let Some(Reviewing { round, sets, .. }) = &self.reviewing {
            self.deal(*round.rules(), sets.clone(), round.seed(), Occasion::Challenge(Box::new(round.clone())));
        }
    }

    /// A link where a friend could open one, and otherwise a code to paste.
    pub(super) fn replay_link(&self) -> String {
        let code =
            self.sitting.as_ref().map(|sitting| sitting.code(&self.bundle.id, &sitting.round)).unwrap_or_default();
        match (&self.launch.public_address, self.address.get("deck")) {
            (Some(address), Some(deck)) => [address, "#deck=", deck, "&replay=", &code].concat(),
            (Some(address), None) => [address, "#replay=", &code].concat(),
            (None, _) => code,
        }
    }
}
