//! Stepping through a finished round, one's own or a friend's.

mod view;

use memory_match_engine::{Review, Turn};

use super::{Activity, Flow};
use crate::context::words::{Key, Tenths, only_if};
use crate::context::{Context, Room, phrase};
use crate::input::{Action, Change, Input, Screen};
use crate::layout::Direction;
use crate::table::{Table, luck_in_words, verdict_in_words};
use crate::view::View;

/// Playback keeps the game's own rhythm, within what can be followed and waited for.
const STEP_MS: (u32, u32) = (350, 1_500);

pub(crate) struct Analysis {
    /// The round at its end.
    table: Table,
    review: Review,
    /// How many cards have been turned.
    step: usize,
    /// Whether it came from a replay, and so is offered as a challenge.
    is_shared: bool,
    next_step_ms: Option<u64>,
}

impl Analysis {
    pub fn new(table: Table, is_shared: bool) -> Self {
        Self { review: Review::of(&table.round), table, step: 0, is_shared, next_step_ms: None }
    }

    /// The card turned last.
    fn turn(&self) -> Option<&Turn> {
        self.review.turns.get(self.step.checked_sub(1)?)
    }

    fn room(&self, context: &Context) -> Room {
        Room::for_analysis(self.table.round.rules(), context)
    }

    /// The table at this step.
    fn position(&self, context: &Context) -> Table {
        let round = self.table.round.after(self.turn().map_or(0, |turn| turn.log_index + 1));
        let mut position = Table { round, ..self.table.clone() };
        position.refit(self.room(context), context);
        position
    }

    fn next_slip(&self) -> Option<usize> {
        let steps = self.review.turns.len();
        (0..steps).map(|ahead| (self.step + ahead) % steps).find(|&turn| self.review.turns[turn].better.is_some())
    }

    fn go_to(&mut self, step: usize, context: &mut Context) {
        (self.step, self.next_step_ms) = (step.min(self.review.turns.len()), None);
        context.announce(&[&self.caption(true, context)]);
    }

    fn toggle_playback(&mut self, context: &Context) {
        if self.next_step_ms.take().is_none() {
            self.step %= self.review.turns.len().max(1);
            self.await_next_step(context);
        }
    }

    fn await_next_step(&mut self, context: &Context) {
        let at = |turn: &Turn| self.table.round.log()[turn.log_index].at_ms;
        let wait_ms = |next| (at(next) - self.turn().map_or(0, at)).clamp(STEP_MS.0, STEP_MS.1);
        self.next_step_ms = self.review.turns.get(self.step).map(|next| context.now_ms + u64::from(wait_ms(next)));
    }

    /// What happened at this step. `is_spoken` adds what the eye takes from the board.
    fn caption(&self, is_spoken: bool, context: &Context) -> String {
        let (review, words) = (&self.review, &context.words);
        let Some(turn) = self.turn() else {
            let verdict = verdict_in_words(review, self.table.round.was_helped(), words);
            return words.join(" · ", &[&phrase::MOVE_COUNT.with(&[&review.moves]), &verdict]);
        };
        let table = self.position(context);
        let card =
            words.join(", ", &[&table.place_name(turn.slot, context), &table.fronts(context)[turn.slot].name(words)]);
        let comment = match turn.better {
            Some(better) => words.join(
                " ",
                &[
                    only_if(review.split.is_some(), &phrase::FORGOT.with(&[&Tenths::of(turn.slip)])),
                    only_if(review.split.is_none(), &Key("avoidableMiss")),
                    &phrase::BETTER.with(&[&table.place_name(better, context)]),
                ],
            ),
            None if turn.luck.abs() >= 0.05 => luck_in_words(turn.luck, words),
            None => String::new(),
        };
        let moves = review.moves.max(turn.move_number);
        words
            .join(" ", &[&phrase::MOVE.with(&[&turn.move_number, &moves]), only_if(is_spoken, &(card + ".")), &comment])
    }
}

impl Activity for Analysis {
    fn screen(&self) -> Screen {
        if self.is_shared { Screen::Replay } else { Screen::Review }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        match input {
            Input::Action(Action::Rewind) | Input::Steer(Direction::Left) => {
                self.go_to(self.step.saturating_sub(1), context)
            }
            Input::Action(Action::Forward) | Input::Steer(_) => self.go_to(self.step + 1, context),
            Input::Action(Action::NextSlip) => {
                self.next_slip().into_iter().for_each(|turn| self.go_to(turn + 1, context))
            }
            Input::Action(Action::Autoplay) => self.toggle_playback(context),
            Input::Action(Action::Challenge) => return Flow::Challenge(Box::new(self.table.clone())),
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn follow(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::Entered => {
                context.deal_number += 1;
                if self.is_shared {
                    self.toggle_playback(context);
                }
            }
            Change::ElapsedMs(_) if self.next_step_ms.is_some_and(|due| due <= context.now_ms) => {
                self.step += 1;
                self.await_next_step(context);
            }
            Change::Hidden => self.next_step_ms = None,
            _ => {}
        }
    }

    fn next_wake_ms(&self, context: &Context) -> Option<u32> {
        self.next_step_ms.map(|due| due.saturating_sub(context.now_ms) as u32)
    }

    fn theme<'a>(&'a self, _: &'a Context) -> Option<&'a str> {
        Some(&self.table.look.theme)
    }

    fn draw_table(&self, view: &mut View, context: &Context) -> Option<Room> {
        self.draw(view, context);
        Some(self.room(context))
    }
}
