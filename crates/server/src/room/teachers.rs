//! The teacher's pages in a room, and what she does to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use memory_match_author::classroom::{News, PupilId, RaceOrder, Refusal, Stage};
use memory_match_game::lesson::class::ToPupil;
use tokio::sync::watch;

use super::{GATHER_MS, Outbox, Room, State, Untold};
use crate::edition::Edition;
use crate::keys::random_number;
use crate::limits::TEACHERS_PAGES;
use crate::race::Race;
use crate::sockets::to_json;

impl State {
    pub(super) fn announce(&self, news: &News) {
        let text = Utf8Bytes::from(to_json(news));
        self.teachers.iter().for_each(|teacher| teacher.send(text.clone()));
    }

    fn working(&self) -> News {
        let working = self.sitters.values().filter(|it| it.is_working).filter_map(|it| Some(it.pupil.as_ref()?.id));
        News::Working(BTreeSet::from_iter(working).into_iter().collect())
    }

    fn standing(&self, now_ms: u64) -> News {
        News::Race(self.race.as_ref().map(|race| race.standing(now_ms).into()))
    }

    pub(super) fn tell_teachers(&mut self, now_ms: u64) {
        if self.teachers.is_empty() {
            self.untold = Untold::default();
        }
        if self.untold == Untold::default() || now_ms < self.told_at_ms + GATHER_MS {
            return;
        }
        let Untold { working, standing, lanes } = std::mem::take(&mut self.untold);
        self.teachers.retain(|teacher| !teacher.is_closed());
        self.told_at_ms = now_ms;
        if working {
            self.announce(&self.working());
        }
        if standing {
            self.announce(&self.standing(now_ms));
        } else if let Some(race) = self.race.as_ref().filter(|_| !lanes.is_empty()) {
            self.announce(&News::Moved(lanes.into_iter().filter_map(|pupil| race.lane(pupil)).collect()));
        }
    }
}

impl Room {
    /// Tells a teacher's page how things stand, and from then on what happens. It gives the mark for new results.
    pub fn admit_teacher(&self, outbox: Outbox) -> Result<watch::Receiver<()>, Refusal> {
        self.change(|state, now_ms| {
            state.teachers.retain(|teacher| !teacher.is_closed());
            if state.is_closed || state.teachers.len() >= TEACHERS_PAGES {
                return Err(Refusal::Busy);
            }
            for news in [News::Lesson(state.edition.about.clone().into()), state.working(), state.standing(now_ms)] {
                outbox.send(to_json(&news));
            }
            state.teachers.push(outbox);
            Ok(self.results.subscribe())
        })
    }

    pub fn race_stage(&self) -> Option<Stage> {
        self.state().race.as_ref().map(Race::stage)
    }

    pub fn order_race(&self, order: &RaceOrder) {
        self.change(|state, now_ms| match (order, &mut state.race) {
            (RaceOrder::Open { .. }, Some(race)) if race.is_under_way() => {}
            (RaceOrder::Open { unit, teams }, earlier) => {
                let id = earlier.as_ref().map_or(now_ms, |earlier| now_ms.max(earlier.id() + 1));
                state.set_race(Some(Race::open(&state.edition.syllabus, unit, *teams, random_number(), id)));
            }
            (RaceOrder::Close, _) => state.set_race(None),
            (order, race) => race.iter_mut().for_each(|race| race.obey(order, now_ms)),
        });
    }

    pub fn rename(&self, pupil: PupilId, name: &str) {
        self.change(|state, _| {
            for sitter in state.sitters.values_mut().filter(|sitter| sitter.is(pupil)) {
                sitter.pupil.iter_mut().for_each(|pupil| name.clone_into(&mut pupil.name));
                sitter.outbox.send(ToPupil::Renamed(name.to_owned()).to_text());
            }
            state.race.iter_mut().for_each(|race| race.rename(pupil, name));
        });
    }

    pub fn remove(&self, pupil: PupilId) {
        self.change(|state, _| {
            for sitter in state.sitters.values_mut().filter(|sitter| sitter.is(pupil)) {
                sitter.pupil = None;
                // Its page dials again, and learns that its key is nobody's.
                sitter.outbox.hang_up();
            }
            state.race.iter_mut().for_each(|race| race.remove(pupil));
            state.untold.working = true;
        });
    }

    /// A race outlasts a correction only if the cards are the same.
    pub fn correct(&self, edition: Edition) {
        self.change(|state, _| {
            let earlier = std::mem::replace(&mut state.edition, Arc::new(edition));
            if earlier.cards != state.edition.cards && state.race.is_some() {
                state.set_race(None);
                state.announce(&News::Race(None));
            }
            for sitter in state.sitters.values().filter(|sitter| sitter.edition != state.edition.about.edition) {
                sitter.outbox.send(ToPupil::Corrected.to_text());
            }
            state.announce(&News::Lesson(state.edition.about.clone().into()));
        });
        self.note_results();
    }
}
