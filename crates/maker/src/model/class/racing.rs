//! The projector's side of a race: it follows the server, counts down, and chooses what to sound.

use memory_match_author::classroom::{Lane, Order, RaceOrder, Stage, Standing};
use memory_match_game::countdown::next_second_ms;

use super::{ClassEffect, Cue};
use crate::model::{Effect, Model};

impl Model {
    pub(super) fn follow_race(&mut self, standing: Option<Standing>) {
        let Some(classroom) = &mut self.classroom else { return };
        let before = std::mem::replace(&mut classroom.race, standing);
        let (was, is) = (before.as_ref().map(|it| it.stage), classroom.race.as_ref().map(|it| it.stage));
        let count = |race: &Option<Standing>| {
            let runners = || race.iter().flat_map(|race| &race.runners);
            (runners().count(), runners().filter(|runner| runner.rank.is_some()).count())
        };
        let ((came, finished), (come, finish)) = (count(&before), count(&classroom.race));
        let wait_ms = classroom.race.as_ref().map_or(0, |race| race.wait_ms);
        if was == is {
            let arrival = (come > came).then_some(Cue::Arrival);
            return (finish > finished).then_some(Cue::Finish).or(arrival).into_iter().for_each(|cue| self.sound(cue));
        }
        classroom.countdown = wait_ms.div_ceil(1000);
        if let Some(wake_ms) = next_second_ms(wait_ms) {
            self.ask_page(ClassEffect::Wake(wake_ms));
            self.sound(Cue::Count);
        } else if is == Some(Stage::Over) && was.is_some() {
            self.sound(Cue::Podium);
        }
        self.close();
        self.effects.push(Effect::Focus("class-title".into()));
        self.set_music();
    }

    pub(super) fn follow_lanes(&mut self, lanes: &[Lane]) {
        let runners = self.classroom.iter_mut().flat_map(|it| &mut it.race).flat_map(|race| &mut race.runners);
        for runner in runners {
            runner.lane = *lanes.iter().find(|lane| lane.pupil == runner.lane.pupil).unwrap_or(&runner.lane);
        }
    }

    pub(super) fn count_down(&mut self) {
        let Some(classroom) = self.classroom.as_mut().filter(|classroom| classroom.countdown > 0) else { return };
        classroom.countdown -= 1;
        if classroom.countdown > 0 {
            self.ask_page(ClassEffect::Wake(1000));
            return self.sound(Cue::Count);
        }
        self.sound(Cue::Go);
        self.set_music();
    }

    fn sound(&mut self, cue: Cue) {
        if self.classroom.as_ref().is_some_and(|classroom| !classroom.is_muted) {
            self.ask_page(ClassEffect::Play(cue));
        }
    }

    fn set_music(&mut self) {
        let Some(classroom) = &self.classroom else { return };
        let is_running = classroom.race.as_ref().is_some_and(|race| race.stage == Stage::Running);
        self.ask_page(ClassEffect::Music(is_running && classroom.countdown == 0 && !classroom.is_muted));
    }

    pub(super) fn toggle_sound(&mut self) {
        self.classroom.iter_mut().for_each(|classroom| classroom.is_muted = !classroom.is_muted);
        self.set_music();
    }

    /// With what is given changed, and the rest as it is.
    pub(super) fn reopen_lobby(&mut self, unit: Option<String>, teams: Option<usize>) {
        let Some(race) = self.classroom.as_ref().and_then(|classroom| classroom.race.as_ref()) else { return };
        let (unit, teams) = (unit.unwrap_or_else(|| race.unit.clone()), teams.unwrap_or(race.teams));
        if (&unit, teams) != (&race.unit, race.teams) {
            self.order(Order::Race(RaceOrder::Open { unit, teams }));
        }
    }
}
