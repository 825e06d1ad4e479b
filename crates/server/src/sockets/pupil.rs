//! A pupil's socket. It is told of nobody else.

use std::sync::Arc;

use axum::extract::ws::{Message, WebSocket};
use memory_match_author::classroom::Refusal;
use memory_match_game::lesson::class::{self, FromPupil, Progress, ToPupil};
use unicode_normalization::UnicodeNormalization;

use super::{Happening, Line};
use crate::keys;
use crate::limits::{MESSAGES_A_BEAT, PAGES_FOR_A_PUPIL};
use crate::names::Name;
use crate::room::{Outbox, Room, Seat};
use crate::store::pupils::{self, Verdicts};

/// A page that has given no name by then makes way, and dials again if it is still there.
const BEATS_TO_JOIN: u32 = 12;
/// A page that is in sight answers each.
const UNANSWERED_BEATS: u32 = 2;
const WELCOME_COST: usize = 25;

struct Visit {
    seat: Seat,
    outbox: Outbox,
    most_pupils: usize,
}

pub async fn turn_away(mut socket: WebSocket, refusal: class::Refusal) {
    drop(socket.send(Message::text(ToPupil::Refused(refusal).to_text())).await);
}

pub async fn attend(socket: WebSocket, room: Arc<Room>, edition: String, most_pupils: usize) {
    let (outbox, inbox) = Outbox::open();
    outbox.send(ToPupil::Ticket(keys::new_key()).to_text());
    let Ok(seat) = Seat::take(room, outbox.clone(), edition, most_pupils * PAGES_FOR_A_PUPIL) else {
        return turn_away(socket, class::Refusal::Crowded).await;
    };
    let (mut line, visit) = (Line::new(socket, inbox), Visit { seat, outbox, most_pupils });
    let (mut unanswered, mut nameless, mut messages) = (0, 0, 0);
    while let Some(happening) = line.next().await {
        match happening {
            Happening::Beat => {
                (unanswered, nameless) = (unanswered + 1, if visit.seat.pupil().is_some() { 0 } else { nameless + 1 });
                if nameless > BEATS_TO_JOIN {
                    return;
                }
                messages = 0;
                visit.seat.set_working(unanswered < UNANSWERED_BEATS);
                visit.say(&ToPupil::Beat);
            }
            Happening::Message(text) => {
                let Some(message) = FromPupil::parse(&text) else { return };
                messages +=
                    if matches!(message, FromPupil::Hello(_) | FromPupil::Join { .. }) { WELCOME_COST } else { 1 };
                if messages > MESSAGES_A_BEAT {
                    return;
                }
                if std::mem::take(&mut unanswered) >= UNANSWERED_BEATS {
                    visit.seat.set_working(true);
                }
                if let Err(refusal) = visit.hear(message).await {
                    visit.refuse(&refusal);
                }
            }
        }
    }
}

impl Visit {
    fn say(&self, message: &ToPupil) {
        self.outbox.send(message.to_text());
    }

    async fn hear(&self, message: FromPupil) -> Result<(), Refusal> {
        match message {
            FromPupil::Hello(key) => self.welcome(&key).await?,
            FromPupil::Join { key, name } => self.join(&key, &name).await?,
            FromPupil::Answers { key, progress } => self.keep(key, progress).await?,
            FromPupil::Ready(race) => self.seat.set_ready(race),
            FromPupil::Moves { race, from, moves } => self.seat.play(race, from, &moves),
            FromPupil::Here => {}
        }
        Ok(())
    }

    fn refuse(&self, refusal: &Refusal) {
        self.say(&ToPupil::Refused(match refusal {
            Refusal::NoName => class::Refusal::NoName,
            Refusal::NameTaken => class::Refusal::NameTaken,
            Refusal::Closed => class::Refusal::Closed,
            Refusal::TooManyPupils => class::Refusal::Crowded,
            Refusal::NoLesson => class::Refusal::Gone,
            Refusal::DiskFull | Refusal::TooLarge(_) => class::Refusal::NoRoom,
            _ => return self.outbox.hang_up(),
        }));
    }

    async fn welcome(&self, key: &str) -> Result<(), Refusal> {
        let (room, hash) = (&self.seat.room, keys::hash(key));
        let lesson = room.lesson;
        let find = move |database: &_| {
            let Some(pupil) = pupils::with_key(database, lesson, &hash)? else { return Ok(None) };
            Ok(Some((pupils::progress(database, pupil.id, Verdicts::AsSent)?, pupil)))
        };
        let Some((progress, pupil)) = room.store.read(find).await? else {
            self.seat.belongs_to(None);
            self.say(&ToPupil::Stranger(key.to_owned()));
            return Ok(());
        };
        self.say(&ToPupil::Welcome { key: key.to_owned(), name: pupil.name.clone(), progress });
        // The ticket may be this pupil's key by now, and another may share the device.
        self.say(&ToPupil::Ticket(keys::new_key()));
        self.seat.belongs_to(Some(pupil));
        Ok(())
    }

    async fn join(&self, key: &str, name: &str) -> Result<(), Refusal> {
        let (room, name, most) = (&self.seat.room, Name::of(name)?, self.most_pupils);
        let (lesson, hash) = (room.lesson, keys::is_key(key).then(|| keys::hash(key)).ok_or(Refusal::WrongKey)?);
        let joined = room.store.write(move |database| pupils::join(database, lesson, &hash, name, most)).await;
        room.store.note_room(&joined);
        joined?;
        room.note_results();
        self.welcome(key).await
    }

    async fn keep(&self, key: String, Progress { log, records }: Progress) -> Result<(), Refusal> {
        let (room, own, other) = (&self.seat.room, self.seat.pupil(), (!key.is_empty()).then(|| keys::hash(&key)));
        let (edition, decompose) = (room.edition(), |text: &str| text.to_lowercase().nfd().collect());
        let marked =
            log.attempts().iter().map(|it| (it.clone(), edition.syllabus.marks_right(it, &decompose))).collect();
        let lesson = room.lesson;
        let keep = move |database: &_| {
            let pupil = match other {
                Some(hash) => pupils::with_key(database, lesson, &hash)?.map(|pupil| pupil.id),
                None => own,
            };
            pupils::keep(database, pupil.ok_or(Refusal::NoPupil)?, marked, &records)
        };
        let kept = room.store.write(keep).await;
        room.store.note_room(&kept);
        // Answers that are nobody's are dropped. If its own pupil has been removed, the page learns that by dialling again.
        if kept == Err(Refusal::NoPupil) && (own.is_none() || other.is_some()) {
            return Ok(());
        }
        kept?;
        self.say(&ToPupil::Kept(key));
        room.note_results();
        Ok(())
    }
}
