//! The pupils' pages in a room.

use std::sync::Arc;

use memory_match_author::classroom::{PupilId, Refusal};
use memory_match_game::lesson::class::{RaceNews, ToPupil};

use super::{Outbox, Room, State};
use crate::limits::PAGES_OF_ONE_PUPIL;
use crate::race::Played;
use crate::store::pupils::Pupil;

/// One open page, as the room knows it.
pub(super) struct Sitter {
    pub outbox: Outbox,
    /// Nobody, until the page has given a key.
    pub pupil: Option<Pupil>,
    pub edition: String,
    /// Whether the page is in sight.
    pub is_working: bool,
}

/// The same page, as its socket holds it. Dropping it leaves the room.
pub struct Seat {
    pub room: Arc<Room>,
    number: u64,
}

impl Sitter {
    pub fn is(&self, pupil: PupilId) -> bool {
        self.pupil.as_ref().is_some_and(|own| own.id == pupil)
    }
}

impl State {
    /// A pupil with no other page open has left the race.
    pub(super) fn vacate(&mut self, number: u64) {
        let Some(pupil) = self.sitters.get_mut(&number).and_then(|sitter| sitter.pupil.take()) else { return };
        self.untold.working = true;
        if let Some(race) = self.race.as_mut().filter(|_| !self.sitters.values().any(|it| it.is(pupil.id))) {
            race.leave(pupil.id);
        }
    }
}

impl Seat {
    /// `edition` is the page's, and `most` the pages that a room takes.
    pub fn take(room: Arc<Room>, outbox: Outbox, edition: String, most: usize) -> Result<Self, Refusal> {
        let mut state = room.state();
        // The page that has waited longest with no name makes way, so idle ones cannot keep a class out.
        let idle = state.sitters.iter().find(|(_, sitter)| sitter.pupil.is_none()).map(|(number, _)| *number);
        if let Some(idle) = idle.filter(|_| state.sitters.len() >= most).and_then(|it| state.sitters.remove(&it)) {
            idle.outbox.hang_up();
        }
        if state.is_closed || state.sitters.len() >= most {
            return Err(Refusal::Busy);
        }
        if edition != state.edition.about.edition {
            outbox.send(ToPupil::Corrected.to_text());
        }
        state.sitters_so_far += 1;
        let number = state.sitters_so_far;
        state.sitters.insert(number, Sitter { outbox, pupil: None, edition, is_working: true });
        drop(state);
        Ok(Self { room, number })
    }

    pub fn pupil(&self) -> Option<PupilId> {
        Some(self.room.state().sitters.get(&self.number)?.pupil.as_ref()?.id)
    }

    /// The page has turned out to be this pupil's, or nobody's.
    pub fn belongs_to(&self, pupil: Option<Pupil>) {
        self.room.change(|state, _| {
            state.vacate(self.number);
            let others = state.sitters.values().filter(|it| pupil.as_ref().is_some_and(|pupil| it.is(pupil.id)));
            others.rev().skip(PAGES_OF_ONE_PUPIL - 1).for_each(|oldest| oldest.outbox.hang_up());
            let (Some(sitter), Some(pupil)) = (state.sitters.get_mut(&self.number), pupil) else { return };
            if let Some(race) = &mut state.race {
                race.arrive(pupil.id, &pupil.name, &state.edition.syllabus.likeness);
            }
            if state.race.as_ref().is_none_or(|race| race.lane(pupil.id).is_none()) {
                sitter.outbox.send(ToPupil::Race(None).to_text());
            }
            (sitter.pupil, sitter.is_working, state.untold.working) = (Some(pupil), true, true);
        });
    }

    pub fn set_working(&self, is_working: bool) {
        self.room.change(|state, _| {
            let Some(sitter) = state.sitters.get_mut(&self.number) else { return };
            state.untold.working |= std::mem::replace(&mut sitter.is_working, is_working) != is_working;
        });
    }

    /// Who may act in the race with this id: a pupil whose page has today's cards.
    fn runner(&self, state: &State, race: u64) -> Option<PupilId> {
        let sitter = state.sitters.get(&self.number).filter(|sitter| sitter.edition == state.edition.about.edition)?;
        sitter.pupil.as_ref().map(|pupil| pupil.id).filter(|_| state.race.as_ref().is_some_and(|it| it.id() == race))
    }

    pub fn set_ready(&self, race: u64) {
        self.room.change(|state, _| {
            if let (Some(pupil), Some(race)) = (self.runner(state, race), &mut state.race) {
                race.set_ready(pupil);
            }
        });
    }

    pub fn play(&self, race: u64, from: usize, moves: &[usize]) {
        self.room.change(|state, now_ms| {
            let (Some(pupil), Some(race)) = (self.runner(state, race), &mut state.race) else { return };
            let played = race.play(pupil, from, moves, &state.edition.syllabus.likeness, now_ms);
            for (number, sitter) in state.sitters.iter().filter(|(_, sitter)| sitter.is(pupil)) {
                let overrules = match (played, *number == self.number) {
                    (Played::Taken, true) | (Played::Held, _) => continue,
                    (played, is_sender) => is_sender && played == Played::Overruled,
                };
                let news = race.news_for(pupil, now_ms).map(|news| RaceNews { overrules, ..news });
                sitter.outbox.send(ToPupil::Race(news).to_text());
            }
        });
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.room.change(|state, _| {
            state.vacate(self.number);
            state.sitters.remove(&self.number);
        });
    }
}
