//! A simulated pupil. It says what the class player says, makes a move each second, and comes back when it is dropped.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use memory_match_game::lesson::class::{Course, FromPupil, Leg, Phase, Position, Progress, Syllabus, ToPupil};
use memory_match_learning::{Attempt, Response};
use tokio::time::{Instant, sleep, sleep_until};
use tungstenite::Message;

use crate::{Socket, dial};

/// Two boards of six pairs with no miss, and a question on each pair.
pub const MOVES: usize = 24 + QUESTIONS;
pub const QUESTIONS: usize = 12;
const SECOND: Duration = Duration::from_secs(1);

/// What every pupil shares.
pub struct World {
    pub address: RefCell<String>,
    pub syllabus: Syllabus,
    pub messages: Cell<usize>,
}

/// What the run keeps count of.
#[derive(Default)]
pub struct Tally {
    pub is_welcome: Cell<bool>,
    pub moved_at: RefCell<Vec<Instant>>,
    /// How many of its moves the projector has shown.
    pub shown: Cell<usize>,
    pub acknowledged: Cell<usize>,
}

pub struct Pupil {
    pub world: Rc<World>,
    pub tally: Rc<Tally>,
    pub number: usize,
    pub path: String,
    /// Its place within each second.
    pub offset: Duration,
    pub play: Play,
}

#[derive(Default)]
pub struct Play {
    race: u64,
    /// Each move, with the answer that it is.
    plan: Vec<(usize, Option<Attempt>)>,
    next_move_at: Option<Instant>,
    /// How many moves and answers this connection has had, once that is known.
    moves_sent: Option<usize>,
    answers_sent: Option<usize>,
    /// For each message of answers that is on its way, how many there are with it.
    unacknowledged: VecDeque<usize>,
}

/// The last answer but four is wrong for every third pupil, whose penalty then ends near the finish.
fn plan(course: &Course, number: usize, syllabus: &Syllabus) -> Vec<(usize, Option<Attempt>)> {
    let mut plan = Vec::<(usize, Option<Attempt>)>::new();
    for leg in &course.0 {
        let moves = Vec::from_iter(plan.iter().map(|(next, _)| *next));
        let mut position = Position::after(&moves, course, &syllabus.likeness);
        if let Leg::Question { pair, choices, .. } = leg {
            let is_right = !number.is_multiple_of(3) || plan.len() != MOVES - 5;
            let choice = choices.iter().position(|choice| (choice == pair) == is_right).unwrap();
            let (pair, response) = (syllabus.roster.id(*pair), Response::Chose(syllabus.roster.id(choices[choice])));
            let (kind, quiz) = ("choice".into(), 1_800_000_000);
            plan.push((
                choice,
                Some(Attempt {
                    pair,
                    kind,
                    is_backwards: false,
                    response,
                    is_right,
                    quiz,
                    at_seconds: quiz,
                    ms: 1_000,
                }),
            ));
        } else {
            let cards = position.round(course, &syllabus.likeness).unwrap().cards();
            let mut slots = Vec::from_iter(0..cards.len());
            slots.sort_by_key(|&slot| cards[slot].set);
            plan.extend(slots.into_iter().map(|slot| (slot, None)));
        }
    }
    assert_eq!(plan.len(), MOVES);
    plan
}

impl Pupil {
    pub async fn run(mut self) {
        loop {
            let address = self.world.address.borrow().clone();
            if let Some(mut socket) = dial(&address, &self.path).await {
                self.converse(&mut socket).await;
            }
            (self.play.moves_sent, self.play.answers_sent, self.play.unacknowledged) = Default::default();
            sleep(SECOND / 4 + self.offset).await;
        }
    }

    async fn say(&self, socket: &mut Socket, message: FromPupil) -> Option<()> {
        socket.send(Message::text(message.to_text())).await.ok()
    }

    async fn converse(&mut self, socket: &mut Socket) -> Option<()> {
        let (key, name) = (format!("{:040}", self.number), self.number.to_string());
        self.say(
            socket,
            if self.tally.is_welcome.get() { FromPupil::Hello(key) } else { FromPupil::Join { key, name } },
        )
        .await?;
        loop {
            let (made, due) = (self.tally.moved_at.borrow().len(), self.play.next_move_at);
            tokio::select! {
                message = socket.next() => if let Message::Text(text) = message?.ok()? {
                    self.hear(socket, ToPupil::parse(&text).unwrap()).await?;
                },
                () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() && made < MOVES => {
                    self.tally.moved_at.borrow_mut().push(Instant::now());
                    self.play.next_move_at = due.map(|due| due + SECOND);
                }
            }
            self.send_what_is_due(socket).await?;
        }
    }

    async fn hear(&mut self, socket: &mut Socket, message: ToPupil) -> Option<()> {
        match message {
            ToPupil::Welcome { progress, .. } => {
                self.tally.is_welcome.set(true);
                self.tally.acknowledged.set(*self.play.answers_sent.insert(progress.log.attempts().len()));
            }
            ToPupil::Kept(_) => self.tally.acknowledged.set(self.play.unacknowledged.pop_front().unwrap()),
            ToPupil::Race(Some(news)) if news.phase == Phase::Lobby => {
                (self.play.race, self.play.plan) = (news.id, plan(&news.course, self.number, &self.world.syllabus));
                self.say(socket, FromPupil::Ready(news.id)).await?;
            }
            ToPupil::Race(Some(news)) => {
                assert!(!news.overrules);
                self.play.moves_sent = Some(news.moves.len());
                self.play
                    .next_move_at
                    .get_or_insert(Instant::now() + Duration::from_millis(news.wait_ms) + self.offset);
            }
            ToPupil::Beat => self.say(socket, FromPupil::Here).await?,
            ToPupil::Ticket(_) | ToPupil::Race(None) => {}
            other => panic!("{other:?}"),
        }
        Some(())
    }

    async fn send_what_is_due(&mut self, socket: &mut Socket) -> Option<()> {
        let (made, race) = (self.tally.moved_at.borrow().len(), self.play.race);
        if let Some(from) = self.play.moves_sent.filter(|&sent| sent < made) {
            let moves = self.play.plan[from..made].iter().map(|(next, _)| *next).collect();
            self.say(socket, FromPupil::Moves { race, from, moves }).await?;
            self.play.moves_sent = Some(made);
            self.world.messages.update(|count| count + 1);
        }
        let answered = made.saturating_sub(MOVES - QUESTIONS);
        if let Some(from) = self.play.answers_sent.filter(|&sent| sent < answered) {
            let mut progress = Progress::default();
            self.play.plan[..made]
                .iter()
                .filter_map(|(_, answer)| answer.clone())
                .skip(from)
                .for_each(|it| progress.log.add(it));
            if from == 0 || answered == QUESTIONS {
                progress.records.push(
                    &format!("try:race{race}:1800000000"),
                    if answered == QUESTIONS { "finished=1&time=1" } else { "time=1" },
                );
            }
            self.say(socket, FromPupil::Answers { key: String::new(), progress }).await?;
            self.play.unacknowledged.push_back(*self.play.answers_sent.insert(answered));
            self.world.messages.update(|count| count + 1);
        }
        Some(())
    }
}
