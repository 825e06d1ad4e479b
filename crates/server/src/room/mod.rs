//! A lesson that is in use: the pages that are open on it, and its race. Nothing here waits for a client or the disk.

mod outbox;
mod pupils;
mod teachers;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use memory_match_author::classroom::{News, PupilId, Stage};
use memory_match_game::lesson::class::ToPupil;
use tokio::sync::{Notify, watch};

pub use self::outbox::{Inbox, Outbox};
pub use self::pupils::Seat;
use self::pupils::Sitter;
use crate::clock::now_ms;
use crate::edition::Edition;
use crate::race::Race;
use crate::store::{LessonId, Store, lessons};

/// What happens within so long reaches the projector in one message.
const GATHER_MS: u64 = 40;
/// A race's moves are stored no more often, since their devices hold them too.
const STORE_EVERY_MS: u64 = 10_000;

pub struct Room {
    pub lesson: LessonId,
    pub store: Store,
    state: Mutex<State>,
    /// Wakes the room's timer, to be set anew.
    alarm: Arc<Notify>,
    /// Marked whenever the report may have changed.
    results: watch::Sender<()>,
}

struct State {
    edition: Arc<Edition>,
    race: Option<Race>,
    sitters: BTreeMap<u64, Sitter>,
    sitters_so_far: u64,
    teachers: Vec<Outbox>,
    /// What the teacher's pages have yet to be told.
    untold: Untold,
    told_at_ms: u64,
    /// When the race is to be stored, if it has changed.
    stores_at_ms: Option<u64>,
    wakes_at_ms: u64,
    is_closed: bool,
}

#[derive(Default, PartialEq)]
struct Untold {
    working: bool,
    standing: bool,
    lanes: BTreeSet<PupilId>,
}

impl Room {
    pub fn open(lesson: LessonId, store: Store, edition: Edition, race: Option<Race>) -> Arc<Self> {
        let state = State {
            edition: Arc::new(edition),
            race,
            sitters: BTreeMap::new(),
            sitters_so_far: 0,
            teachers: Vec::new(),
            untold: Untold::default(),
            told_at_ms: 0,
            stores_at_ms: None,
            wakes_at_ms: 0,
            is_closed: false,
        };
        let results = watch::Sender::new(());
        let room = Arc::new(Self { lesson, store, state: Mutex::new(state), alarm: Arc::default(), results });
        tokio::spawn(keep_time(Arc::downgrade(&room), room.alarm.clone()));
        room
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn edition(&self) -> Arc<Edition> {
        self.state().edition.clone()
    }

    pub fn note_results(&self) {
        self.results.send_replace(());
    }

    /// Makes a change, and tells everyone whom it concerns.
    fn change<T>(&self, change: impl FnOnce(&mut State, u64) -> T) -> T {
        let (mut state, now_ms) = (self.state(), now_ms());
        let is_running = |state: &State| state.race.as_ref().is_some_and(|race| race.stage() == Stage::Running);
        let was_running = is_running(&state);
        let outcome = change(&mut state, now_ms);
        state.follow_race(now_ms);
        state.tell_teachers(now_ms);
        if was_running && !is_running(&state) {
            self.note_results();
        }
        if state.stores_at_ms.take_if(|at_ms| *at_ms <= now_ms).is_some() {
            // Its place in the queue is taken at once, so a later state is never overwritten.
            let (lesson, json) = (self.lesson, state.race.as_ref().map(Race::to_json));
            drop(self.store.write(move |database| lessons::put_race(database, lesson, json)));
        }
        let wakes_at_ms = state.next_wake_ms();
        if wakes_at_ms < state.wakes_at_ms {
            state.wakes_at_ms = wakes_at_ms;
            self.alarm.notify_one();
        }
        outcome
    }

    /// Stores the race as it stands, and ends every connection. `farewell` is for a lesson that is gone.
    pub fn close(&self, farewell: Option<(ToPupil, News)>) {
        self.change(|state, _| {
            if let Some((for_pupils, for_teachers)) = farewell {
                state.sitters.values().for_each(|sitter| sitter.outbox.send(for_pupils.to_text()));
                state.announce(&for_teachers);
            }
            state.sitters.values().map(|sitter| &sitter.outbox).chain(&state.teachers).for_each(Outbox::hang_up);
            (state.stores_at_ms, state.is_closed) = (state.stores_at_ms.map(|_| 0), true);
        });
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.alarm.notify_one();
    }
}

impl State {
    fn follow_race(&mut self, now_ms: u64) {
        if self.race.as_ref().is_some_and(|race| race.is_abandoned(now_ms)) {
            self.set_race(None);
        }
        let Some(race) = &mut self.race else { return };
        race.tick(now_ms);
        let mut changes = race.take_changes();
        for pupil in changes.pupils {
            let news = ToPupil::Race(race.news_for(pupil, now_ms)).to_text();
            self.sitters.values().filter(|it| it.is(pupil)).for_each(|sitter| sitter.outbox.send(news.clone()));
        }
        if changes.is_worth_storing {
            self.stores_at_ms = Some(self.stores_at_ms.unwrap_or(u64::MAX).min(now_ms + GATHER_MS));
        } else if !changes.lanes.is_empty() {
            self.stores_at_ms.get_or_insert(now_ms + STORE_EVERY_MS);
        }
        self.untold.standing |= changes.standing;
        self.untold.lanes.append(&mut changes.lanes);
    }

    /// Everyone who is here is in a new race.
    fn set_race(&mut self, mut race: Option<Race>) {
        for sitter in self.sitters.values() {
            match (&sitter.pupil, &mut race) {
                (Some(pupil), Some(race)) => race.arrive(pupil.id, &pupil.name, &self.edition.syllabus.likeness),
                (Some(_), None) => sitter.outbox.send(ToPupil::Race(None).to_text()),
                (None, _) => {}
            }
        }
        (self.race, self.untold.standing, self.stores_at_ms) = (race, true, Some(0));
    }

    fn next_wake_ms(&self) -> u64 {
        let telling = (self.untold != Untold::default()).then_some(self.told_at_ms + GATHER_MS);
        [telling, self.stores_at_ms, self.race.as_ref().map(Race::next_tick_ms)]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(u64::MAX)
    }
}

/// The room's one timer.
async fn keep_time(room: Weak<Room>, alarm: Arc<Notify>) {
    const LONGEST_SLEEP_MS: u64 = 3_600_000;
    let wake = |room: Arc<Room>| {
        room.change(|state, _| state.wakes_at_ms = 0);
        let mut state = room.state();
        state.wakes_at_ms = state.next_wake_ms();
        state.wakes_at_ms
    };
    while let Some(at_ms) = room.upgrade().map(wake) {
        let sleep = Duration::from_millis(at_ms.saturating_sub(now_ms()).clamp(1, LONGEST_SLEEP_MS));
        drop(tokio::time::timeout(sleep, alarm.notified()).await);
    }
}
