//! A round in play: turning input into moves, and moves into sound and speech.

use memory_match_engine::{CardState, Move, Outcome, Phase, Random, Round, computer_choice, hint};

use super::{Activity, Board, Stage};
use crate::context::words::{Key, Piece, only_if};
use crate::context::{Context, Cue, HostEvent, Switch, phrase};
use crate::countdown::next_second_ms;
use crate::event::Effect;
use crate::layout::{Direction, neighbour};
use crate::table::headline;

const COMPUTER_STREAM: u64 = 0xc0 << 32;
/// The chime climbs the major scale with the streak.
const SCALE: [u8; 8] = [0, 2, 4, 5, 7, 9, 11, 12];

impl Board {
    pub(super) fn tap(&mut self, slot: usize, context: &mut Context) {
        if slot >= self.table.cards() {
            return;
        }
        (self.cursor, self.looked_at) = (slot, Some(slot));
        // Face up, a second tap lets go of the card. The engine refuses that in every other mode.
        if !(self.table.round.is_picked(slot) && self.play(Move::PutBack, context)) {
            self.play(Move::Flip(slot), context);
        }
    }

    pub(super) fn drop_card(&mut self, from: usize, onto: usize, context: &mut Context) {
        let round = &self.table.round;
        if from == onto || round.owner(from).is_some() || round.owner(onto).is_some() {
            return;
        }
        // A drag that touches neither of the cards held so far begins a new move.
        if !round.is_picked(from) && !round.is_picked(onto) {
            self.play(Move::PutBack, context);
        }
        if !self.play(Move::Flip(from), context) || self.table.round.phase() == Phase::Choosing {
            self.play(Move::Flip(onto), context);
        }
        self.point_at(onto);
    }

    pub(super) fn point_at(&mut self, slot: usize) {
        self.cursor = slot.min(self.table.cards() - 1);
    }

    pub(super) fn steer(&mut self, direction: Direction, context: &Context) {
        if self.is_in_play() {
            let boxes = self.table.boxes(self.room(context), context);
            self.cursor = neighbour(&boxes, self.cursor, direction).unwrap_or(self.cursor);
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool, context: &mut Context) {
        if self.play(if paused { Move::Pause } else { Move::Resume }, context) {
            context.emit(if paused { HostEvent::Pause } else { HostEvent::Resume });
            context.perform(Effect::Silence);
        }
    }

    pub(super) fn give_hint(&mut self, context: &mut Context) {
        if context.settings.is_on(Switch::Hints)
            && self.play(Move::Hint, context)
            && let Some(slot) = hint(&self.table.round.shown())
        {
            (self.hint, self.cursor) = (Some(slot), slot);
            context.announce(&[&phrase::TRY.with(&[&self.table.place_name(slot, context)])]);
        }
    }

    /// Every move of every device passes here. False when the engine refuses it.
    pub(super) fn play(&mut self, action: Move, context: &mut Context) -> bool {
        let Ok(outcome) = self.table.round.play(action) else { return false };
        if let Move::Flip(slot) | Move::ComputerFlip(slot) = action {
            self.gain = if let Outcome::Matched { points, .. } = outcome { Some(points) } else { None };
            (self.looked_at, self.hint) = (Some(slot), None);
            self.react(slot, outcome, action, context);
        }
        self.save(context);
        self.finish_if_over(context);
        true
    }

    fn react(&mut self, slot: usize, outcome: Outcome, action: Move, context: &mut Context) {
        let (table, round, rules) = (&self.table, &self.table.round, self.table.round.rules());
        let mut turned = [table.fronts(context)[slot].spoken_name(context), "."].concat();
        if let Move::ComputerFlip(_) = action {
            turned = phrase::COMPUTER_TURNS.with(&[&table.place_name(slot, context), &turned]).text(&context.words);
        }
        context.sound(Cue::Flip, 0);
        let note = self.purpose.card_turned(table, slot, context);
        match outcome {
            Outcome::Matched { .. } => {
                context.sound(Cue::Match, SCALE[(round.tally().streak as usize - 1).min(SCALE.len() - 1)]);
                // Sparks would fall over the photo.
                if !context.bundle.options.linger {
                    round.latest_match().into_iter().for_each(|slot| context.perform(Effect::Sparkle(slot)));
                }
                context.announce(&[&turned, &phrase::MATCH.with(&[&round.found().len(), &rules.sets]), &note]);
                context.emit(HostEvent::Match(round));
                if context.bundle.options.linger && matches!(action, Move::Flip(_)) {
                    self.linger(note, context);
                }
            }
            Outcome::Missed { avoidable } => {
                context.sound(Cue::Miss, 0);
                let (lives, next) = (round.lives_left(), table.team_name(round.seat(), context));
                context.announce(&[
                    &turned,
                    &Key("miss"),
                    only_if(avoidable && lives.is_some(), &phrase::LIVES_LEFT.with(&[&lives.unwrap_or(0)])),
                    only_if(rules.seats > 1, &phrase::TURN.with(&[&next])),
                ]);
            }
            _ => context.announce(&[&turned]),
        }
    }

    pub(super) fn advance(&mut self, elapsed_ms: u32, context: &mut Context) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Playing) {
            Stage::Ending(verdict, until_ms) if until_ms <= context.now_ms => {
                // Any sooner, it would cut off the last card's name.
                if context.bundle.options.wordless {
                    context.read_aloud(headline(&self.table, context));
                }
                if context.shows_counters(self.table.round.rules()) {
                    context.chime_stars(verdict.stars);
                }
                Stage::Results(verdict)
            }
            stage => stage,
        };
        self.table.round.advance(elapsed_ms);
        let round = &self.table.round;
        self.clipped.retain(|&slot| round.state(slot) != CardState::Down);
        if let (Some(0), Some(strength)) = (computer_wait_ms(round, context), round.rules().computer) {
            // Seeded by the position, so that a reload cannot change the computer's mind.
            let random = &mut Random::stream(round.seed(), COMPUTER_STREAM + round.log().len() as u64);
            self.play(Move::ComputerFlip(computer_choice(&round.shown(), strength, random)), context);
        }
        self.finish_if_over(context);
    }

    pub(super) fn round_wake_ms(&self, context: &Context) -> Option<u32> {
        let round = Some(&self.table.round).filter(|_| self.is_in_play())?;
        let next_second = match round.time_left_ms() {
            Some(left) => next_second_ms(left.into()),
            None => Some(1000 - round.clock_ms() % 1000),
        };
        let clock = next_second.filter(|_| context.shows_clock(round.rules()));
        [round.next_change_ms(), clock, computer_wait_ms(round, context)].into_iter().flatten().min()
    }
}

/// The computer leaves time to read a wrong pair, then turns a card at a pace that a person can follow.
fn computer_wait_ms(round: &Round, context: &Context) -> Option<u32> {
    if !round.is_computers_turn() || !matches!(round.phase(), Phase::Choosing | Phase::ShowingMiss) {
        return None;
    }
    let latest = round.log().last()?;
    let takes_over = !matches!(latest.action, Move::ComputerFlip(_));
    let reading_ms = if takes_over { round.rules().miss_ms.max(round.rules().flip_ms) } else { 0 };
    let due_ms = latest.at_ms.saturating_add(reading_ms).saturating_add(context.bundle.timings.computer);
    Some(due_ms.saturating_sub(round.time_ms()))
}
