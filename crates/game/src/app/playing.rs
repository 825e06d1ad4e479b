//! A round in play: turning input into moves, and moves into sound and speech.

use memory_match_engine::{CardState, Move, Outcome, Phase, Random, Round, computer_choice, hint};

use super::{App, Screen};
use crate::event::Effect;
use crate::layout::{Direction, neighbour};
use crate::lesson::Face;
use crate::setting::Setting;
use crate::words::{Key, Piece, Say};

const COMPUTER_STREAM: u64 = 0xc0 << 32;
/// The chime climbs the major scale with the streak.
const SCALE: [u8; 8] = [0, 2, 4, 5, 7, 9, 11, 12];

impl App {
    pub(super) fn tap(&mut self, slot: usize) {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| slot < sitting.grid.cards) else { return };
        sitting.cursor = slot;
        // Face up, a second tap lets go of the card. The engine refuses that in every other mode.
        if !(sitting.round.is_picked(slot) && self.make(Move::PutBack)) {
            self.make(Move::Flip(slot));
        }
    }

    pub(super) fn drop_card(&mut self, from: usize, onto: usize) {
        let Some(round) = self.sitting.as_ref().map(|sitting| &sitting.round) else { return };
        if from == onto || round.owner(from).is_some() || round.owner(onto).is_some() {
            return;
        }
        // A drag that touches neither of the cards held so far begins a new move.
        if !round.is_picked(from) && !round.is_picked(onto) {
            self.make(Move::PutBack);
        }
        if !self.make(Move::Flip(from)) || self.phase() == Some(Phase::Choosing) {
            self.make(Move::Flip(onto));
        }
        self.point_at(onto);
    }

    pub(super) fn point_at(&mut self, slot: usize) {
        if let Some(sitting) = &mut self.sitting {
            sitting.cursor = slot.min(sitting.grid.cards - 1);
        }
    }

    pub(super) fn steer_cursor(&mut self, direction: Direction) {
        let Some(sitting) = self.sitting.as_ref().filter(|_| self.is_in_play()) else { return };
        let boxes = self.card_boxes(&sitting.grid, sitting.round.rules(), false);
        self.point_at(neighbour(&boxes, sitting.cursor, direction).unwrap_or(sitting.cursor));
    }

    pub(super) fn resize(&mut self, viewport: (u32, u32)) {
        self.viewport = viewport;
        let area = self.sitting.as_ref().map(|sitting| self.area(sitting.round.rules(), false));
        if let (Some(sitting), Some(area)) = (&mut self.sitting, area) {
            sitting.grid.refit(area);
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if self.screen() == Screen::Board && self.make(if paused { Move::Pause } else { Move::Resume }) {
            self.emit(if paused { "pause" } else { "resume" }, &[]);
            self.effects.push(Effect::Silence);
        }
    }

    pub(super) fn give_hint(&mut self) {
        if self.settings.is_on(Setting::Hints)
            && self.make(Move::Hint)
            && let Some(sitting) = &mut self.sitting
            && let Some(slot) = hint(&sitting.round.shown())
        {
            (sitting.hint, sitting.cursor) = (Some(slot), slot);
            let grid = sitting.grid;
            self.announce(&[&Say("try", &[&self.place_name(&grid, slot)])]);
        }
    }

    pub(super) fn enlarge(&mut self, slot: usize) {
        if let Some(sitting) = self.sitting.as_mut().filter(|sitting| !sitting.clipped.contains(&slot)) {
            sitting.clipped.push(slot);
        }
    }

    pub(super) fn fold_enlarged(&mut self) {
        if let Some(sitting) = &mut self.sitting {
            sitting.latest = None;
        }
    }

    /// Every move of every device passes here. False when the engine refuses it.
    pub(super) fn make(&mut self, action: Move) -> bool {
        let Some(sitting) = &mut self.sitting else { return false };
        let Ok(outcome) = sitting.round.play(action) else { return false };
        if let Move::Flip(slot) | Move::ComputerFlip(slot) = action {
            (sitting.latest, sitting.hint) = (Some((slot, outcome)), None);
            self.react(slot, outcome, action);
        }
        self.save_round();
        self.finish_if_over();
        true
    }

    fn react(&mut self, slot: usize, outcome: Outcome, action: Move) {
        let Some(sitting) = &self.sitting else { return };
        let round = &sitting.round;
        let (rules, tally, found) = (*round.rules(), *round.tally(), round.found().len());
        let drawn = self.faces(round, &sitting.sets).of(slot);
        let (face, mut turned) = (drawn.lesson_face().cloned(), drawn.name(&self.words).to_owned() + ".");
        if let Move::ComputerFlip(_) = action {
            turned = self.words.say("computerTurns", &[&self.place_name(&sitting.grid, slot), &turned]);
        }
        let next_seat = self.seat_name(round.seat(), rules.computer.is_some());
        let (matched, lives) = (round.latest_match(), round.lives_left());

        self.sound(|bundle| &bundle.sounds.flip, 0);
        if let Some(face) = face {
            self.voice(&face, false);
        }
        match outcome {
            Outcome::Matched { .. } => {
                self.sound(|bundle| &bundle.sounds.r#match, SCALE[(tally.streak as usize - 1).min(SCALE.len() - 1)]);
                self.effects.extend(matched.into_iter().map(Effect::Sparkle));
                let note = self.latest_set().map(|set| set.note.clone()).unwrap_or_default();
                self.announce(&[&turned, &Say("match", &[&found, &rules.sets]), &note]);
                self.emit("match", &[("found", &found), ("pairs", &rules.sets), ("moves", &tally.moves)]);
            }
            Outcome::Missed { avoidable } => {
                self.sound(|bundle| &bundle.sounds.miss, 0);
                let (lives_left, turn) = (Say("livesLeft", &[&lives.unwrap_or(0)]), Say("turn", &[&next_seat]));
                let only_if = |applies: bool, sentence: &dyn Piece| {
                    if applies { sentence.text(&self.words) } else { String::new() }
                };
                let (lives_left, turn) =
                    (only_if(avoidable && lives.is_some(), &lives_left), only_if(rules.seats > 1, &turn));
                self.announce(&[&turned, &Key("miss"), &lives_left, &turn]);
            }
            _ => self.announce(&[&turned]),
        }
    }

    /// Plays a face's sound, or reads its text aloud when that is on or was asked for.
    pub(super) fn voice(&mut self, face: &Face, asked: bool) {
        if !self.is_audible() {
            return;
        }
        if let Some(clip) = face.audio {
            self.effects.push(Effect::Clip(clip));
        } else if asked || self.settings.is_on(Setting::ReadAloud) {
            let language = if face.lang.is_empty() { &self.words.tag } else { &face.lang };
            self.effects.push(Effect::Speak { text: face.name().to_owned(), language: language.clone() });
        }
    }

    pub(super) fn advance_round(&mut self, elapsed_ms: u32) {
        let Some(sitting) = &mut self.sitting else { return };
        sitting.round.advance(elapsed_ms);
        let round = &sitting.round;
        sitting.clipped.retain(|&slot| round.state(slot) != CardState::Down);
        if let (Some(0), Some(strength)) =
            (computer_wait_ms(round, self.bundle.timings.computer), round.rules().computer)
        {
            // Seeded by the position, so that a reload cannot change the computer's mind.
            let random = &mut Random::stream(round.seed(), COMPUTER_STREAM + round.log().len() as u64);
            let slot = computer_choice(&round.shown(), strength, random);
            self.make(Move::ComputerFlip(slot));
        }
        self.finish_if_over();
    }

    pub(super) fn round_wake_ms(&self) -> Option<u32> {
        let round = &self.sitting.as_ref().filter(|_| self.is_in_play())?.round;
        let next_second = match round.time_left_ms() {
            Some(left) => (left + 999) % 1000 + 1,
            None => 1000 - round.clock_ms() % 1000,
        };
        let clock = self.shows_clock(round.rules()).then_some(next_second);
        [round.next_change_ms(), clock, computer_wait_ms(round, self.bundle.timings.computer)]
            .into_iter()
            .flatten()
            .min()
    }
}

/// The computer leaves time to read a wrong pair, then turns a card at a pace that a person can follow.
fn computer_wait_ms(round: &Round, pace_ms: u32) -> Option<u32> {
    if !round.is_computers_turn() || !matches!(round.phase(), Phase::Choosing | Phase::ShowingMiss) {
        return None;
    }
    let latest = round.log().last()?;
    let takes_over = !matches!(latest.action, Move::ComputerFlip(_));
    let reading_ms = if takes_over { round.rules().miss_ms.max(round.rules().flip_ms) } else { 0 };
    Some(latest.at_ms.saturating_add(reading_ms).saturating_add(pace_ms).saturating_sub(round.time_ms()))
}
