//! A race on the pupil's device. It is played here at once, and the server is told each move.

use memory_match_learning::{Attempt, Response};

use super::course::{Leg, PENALTY_MS, Position};
use super::line::send;
use super::message::{FromPupil, Phase, RaceNews, read_numbers, write_numbers};
use super::waiting::Waiting;
use super::{Class, RACE_TRY};
use crate::activity::Flow;
use crate::activity::board::{Board, Purpose, Verdict};
use crate::activity::question::{Answer, Asking, Given, Prompt, Question, Quiz};
use crate::context::{Context, HostEvent, Room, phrase};
use crate::lesson::round::show_latest_pair;
use crate::lesson::{LOG, Try, log};
use crate::records::{Records, digits};
use crate::table::{Scores, Table};
use crate::view::Markup;

pub(super) struct Racing {
    /// Its moves are the device's, which may be ahead of the server's.
    pub news: RaceNews,
    pub starts_at_ms: u64,
    /// When the latest wrong answer has been paid for.
    free_at_ms: u64,
    pub has_pictures: bool,
    /// How many of the moves this connection has had.
    pub sent: Option<usize>,
    /// Whether the moves have changed under the screen.
    pub has_jumped: bool,
}

/// Where a tab keeps its moves for a reload.
fn tab_key(race: u64, context: &Context) -> String {
    [context.store.player(), &digits(race)].concat()
}

impl Racing {
    pub fn of(mut news: RaceNews, before: Option<Self>, context: &mut Context) -> Self {
        let before = before.filter(|before| before.news.id == news.id);
        let ours = read_numbers(&context.device.load_for_tab(&tab_key(news.id, context)).unwrap_or_default());
        let ours = before.as_ref().map_or(ours, |before| before.news.moves.clone());
        let sent = Some(news.moves.len());
        let has_jumped = news.overrules || !ours.starts_with(&news.moves);
        if !has_jumped {
            news.moves = ours;
        }
        let mut racing = Self {
            starts_at_ms: context.now_ms + news.wait_ms,
            free_at_ms: 0,
            news,
            has_pictures: false,
            sent,
            has_jumped,
        };
        let faces = racing.news.course.pairs().flat_map(|&pair| &context.bundle.sets()[pair].faces);
        let media = Vec::from_iter(faces.flat_map(|face| face.media()).map(|&medium| medium as usize));
        if media.is_empty() || before.is_some_and(|before| before.has_pictures) {
            racing.have_pictures(context);
        } else {
            context.emit(HostEvent::ForServer("load", &write_numbers(&media)));
        }
        racing
    }

    pub fn have_pictures(&mut self, context: &mut Context) {
        self.has_pictures = true;
        if self.news.phase == Phase::Lobby {
            send(&FromPupil::Ready(self.news.id), context);
        }
    }

    /// Leaving a wrong answer for the menu is no way round its wait.
    pub fn serve_penalty(&mut self) {
        self.starts_at_ms = self.starts_at_ms.max(self.free_at_ms);
    }

    pub fn is_on(&self, context: &Context) -> bool {
        self.news.phase == Phase::Running && self.has_pictures && self.starts_at_ms <= context.now_ms
    }

    pub fn send_moves(&mut self, context: &mut Context) {
        let RaceNews { id: race, moves, .. } = &self.news;
        if let Some(from) = self.sent.filter(|&sent| sent < moves.len() && self.is_on(context)) {
            send(&FromPupil::Moves { race: *race, from, moves: moves[from..].to_vec() }, context);
            self.sent = Some(moves.len());
        }
    }
}

/// The race that a board or a question is played for.
struct Racer {
    class: Class,
    /// Of the question that it asks.
    choices: Vec<usize>,
    /// Of the board that it deals, from 1, and how many there are.
    board: [usize; 2],
}

impl Class {
    pub(super) fn position(&self, racing: &Racing) -> Position {
        Position::after(&racing.news.moves, &racing.news.course, &self.edition.likeness)
    }

    /// Whatever the race has next.
    pub(super) fn race_on(&self, context: &Context) -> Flow {
        let line = self.line.borrow();
        let Some(racing) = &line.racing else { return Flow::Home(None) };
        let (mut position, course) = (self.position(racing), &racing.news.course);
        let boards = course.0.iter().filter(|leg| matches!(leg, Leg::Board { .. })).count();
        let board = [position.legs_done + 1, boards];
        let racer = |choices: &[usize]| Box::new(Racer { class: self.clone(), choices: choices.to_vec(), board });
        Flow::Show(match position.leg(course).filter(|_| racing.is_on(context)) {
            Some(Leg::Board { pairs, .. }) if let Some(round) = position.round(course, &self.edition.likeness) => {
                let table = Table::new(round.clone(), pairs.clone(), Room::for_play(round.rules(), context), context);
                Box::new(Board::new(table, racer(&[]), None))
            }
            Some(&Leg::Question { pair, side, ref choices }) => {
                let question = Question::with_choices(Prompt { pair, side }, choices.clone());
                Box::new(Asking::new(question, racer(choices), (position.asked, course.0.len() - boards), context))
            }
            _ => Box::new(Waiting { class: self.clone(), second: 0 }),
        })
    }
}

impl Racer {
    /// Gives the race's id, and whether that was its last move.
    fn make_move(&self, next: usize, penalty_ms: u32, context: &Context) -> Option<(u64, bool)> {
        let mut line = self.class.line.borrow_mut();
        let racing = line.racing.as_mut()?;
        racing.news.moves.push(next);
        racing.free_at_ms = context.now_ms + u64::from(penalty_ms);
        context.device.store_for_tab(&tab_key(racing.news.id, context), &write_numbers(&racing.news.moves));
        Some((racing.news.id, self.class.position(racing).leg(&racing.news.course).is_none()))
    }
}

impl Purpose for Racer {
    fn is_raced(&self) -> bool {
        true
    }

    fn record(&self) -> String {
        String::new()
    }

    fn describe(&self, _: &Table, _: &mut Records) {}

    fn allows_others(&self) -> bool {
        true
    }

    fn conclude(&mut self, _: &Table, _: &mut Verdict, _: &mut Context) {}

    fn again(&self, _: &Table, _: &Context) -> Option<Box<dyn Purpose>> {
        None
    }

    fn next(&self, context: &mut Context) -> Flow {
        self.class.race_on(context)
    }

    fn card_turned(&self, table: &Table, slot: usize, context: &mut Context) -> String {
        let card = table.round.cards()[slot];
        context.voice(table.sets[usize::from(card.set)], card.side.into(), false);
        self.make_move(slot, 0, context);
        String::new()
    }

    fn tray(&self, page: &mut Markup, table: &Table) {
        match table.round.found() {
            [] if self.board[1] > 1 => page.paragraph(&phrase::ROUND.with(&[&self.board[0], &self.board[1]])),
            _ => show_latest_pair(page, table),
        }
    }

    fn caption(&self, _: &mut Markup, _: &Verdict) {}

    fn lead_on(&self, _: &mut Markup, _: &Table) -> bool {
        false
    }
}

impl Quiz for Racer {
    /// An answer in a race is logged like any other, so it reaches the teacher even when the race has long ended.
    fn record(&self, question: &Question, answer: Answer, ms: u64, context: &mut Context) {
        let (roster, Given::Chose(chosen)) = (&self.class.edition.roster, answer.given) else { return };
        let choice = self.choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
        let Some((race, is_finished)) = self.make_move(choice, if answer.is_right { 0 } else { PENALTY_MS }, context)
        else {
            return;
        };
        let (mut log, at_seconds, prefix) =
            (log(context), context.device.local_seconds(), [RACE_TRY, &digits(race), ":"].concat());
        let begun = context.store.all(&prefix).first().and_then(|(quiz, _)| quiz.parse().ok());
        let quiz = begun.unwrap_or_else(|| log.new_quiz(at_seconds));
        log.add(Attempt {
            pair: roster.id(question.prompt.pair),
            kind: question.kind.into(),
            is_backwards: question.prompt.side == 1,
            response: Response::Chose(roster.id(chosen)),
            is_right: answer.is_right,
            quiz,
            at_seconds,
            ms,
        });
        context.store.set(LOG, Some(&log.to_text()));
        let go = Try { is_finished, time_factor: 1, ..Try::default() };
        context.store.set(&(prefix + &digits(quiz)), Some(&go.to_text()));
        self.class.edition.note_in(&mut context.store);
    }

    fn penalty_ms(&self) -> u32 {
        PENALTY_MS
    }

    fn ask_again(&self, _: &Question, _: &mut Context) -> bool {
        false
    }

    fn scores(&self, _: usize, _: &Context) -> Option<Scores> {
        None
    }

    fn is_open(&self, _: &Question, _: &Context) -> bool {
        true
    }

    fn next(&self, context: &mut Context) -> Flow {
        self.class.race_on(context)
    }
}
