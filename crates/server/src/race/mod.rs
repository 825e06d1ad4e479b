//! The rules of a live race. Like a round, it is a plain value that is told the time and knows no socket.

mod runner;
mod standings;

use std::collections::BTreeSet;

use memory_match_author::classroom::{PupilId, RaceOrder, Stage};
use memory_match_deck::Likeness;
use memory_match_engine::{MAX_TEAMS, Random};
use memory_match_game::lesson::class::{Course, Syllabus};
use serde::{Deserialize, Serialize};

use self::runner::Runner;

pub const COUNTDOWN_MS: u64 = 3_000;
/// A device's timer may go off a little before the server's.
const EARLY_MS: u64 = 250;
/// A race that its teacher has left must not call pupils from their homework for ever.
const ABANDONED_MS: u64 = 2 * 60 * 60 * 1000;
const TEAMS_STREAM: u64 = 1 << 62;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    id: u64,
    seed: u64,
    unit: String,
    teams: usize,
    /// As text, and before it is shuffled for each pupil.
    course: String,
    stage: Stage,
    /// The race's clock when it last stopped, and the time at which it goes on from there.
    clock_ms: u64,
    runs_from_ms: u64,
    ordered_at_ms: u64,
    /// In the order of their arrival.
    runners: Vec<Runner>,
    /// In the order of their finish.
    finishers: Vec<PupilId>,
    #[serde(skip)]
    changes: Changes,
}

/// Who has yet to be told of what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// The projector needs all of the standing.
    pub standing: bool,
    /// Something that no device could give back after a restart.
    pub is_worth_storing: bool,
    /// Those whose devices need news.
    pub pupils: BTreeSet<PupilId>,
    /// Those who have only moved.
    pub lanes: BTreeSet<PupilId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Taken,
    /// The race is not running. The device keeps the moves, and is told when it is.
    Held,
    /// The device lacks news: it is early, or earlier moves are missing.
    OutOfStep,
    /// A move is illegal, or another was made in its place. The device must go back to those that were taken.
    Overruled,
}

impl Race {
    /// Its id is the time, so it is no earlier race's.
    pub fn open(syllabus: &Syllabus, unit: &str, teams: usize, seed: u64, now_ms: u64) -> Self {
        Self {
            id: now_ms,
            seed,
            unit: unit.to_owned(),
            teams: if teams < 2 { 0 } else { teams.min(MAX_TEAMS.into()) },
            course: syllabus.course(unit, &mut Random::new(seed)).to_text(),
            stage: Stage::Lobby,
            clock_ms: 0,
            runs_from_ms: 0,
            ordered_at_ms: now_ms,
            runners: Vec::new(),
            finishers: Vec::new(),
            changes: Changes { standing: true, is_worth_storing: true, ..Changes::default() },
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a race is plain data")
    }

    /// Nobody is present in it. Moves that came after it was stored are sent again by their devices.
    pub fn from_json(json: &str, likeness: &Likeness) -> Option<Self> {
        let mut race: Self = serde_json::from_str(json).ok()?;
        let course = Course::parse(&race.course);
        race.runners.iter_mut().for_each(|runner| runner.lay_out(&course, race.seed, likeness));
        Some(race)
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Running | Stage::Paused)
    }

    pub fn is_abandoned(&self, now_ms: u64) -> bool {
        self.ordered_at_ms + ABANDONED_MS <= now_ms
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    fn runner(&mut self, pupil: PupilId) -> Option<&mut Runner> {
        self.runners.iter_mut().find(|runner| runner.pupil == pupil)
    }

    fn clock(&self, now_ms: u64) -> u64 {
        self.clock_ms + if self.stage == Stage::Running { now_ms.saturating_sub(self.runs_from_ms) } else { 0 }
    }

    fn wait_ms(&self, now_ms: u64) -> u64 {
        if self.stage == Stage::Running { self.runs_from_ms.saturating_sub(now_ms) } else { 0 }
    }

    /// A pupil has come, or come back. One who is late begins at the start, by the same clock.
    pub fn arrive(&mut self, pupil: PupilId, name: &str, likeness: &Likeness) {
        if self.runner(pupil).is_none() && self.stage != Stage::Over {
            let mut runner = Runner::new(pupil, name, self.smallest_team(), &self.runners);
            runner.lay_out(&Course::parse(&self.course), self.seed, likeness);
            self.runners.push(runner);
            self.changes.is_worth_storing = true;
        }
        let is_under_way = self.is_under_way();
        let Some(runner) = self.runner(pupil) else { return };
        runner.is_late |= is_under_way && !runner.has_started;
        (runner.is_present, runner.has_started) = (true, runner.has_started || is_under_way);
        self.changes.standing = true;
        self.changes.pupils.insert(pupil);
    }

    /// One of the smallest, drawn at random.
    fn smallest_team(&self) -> usize {
        let size = |team: &usize| {
            self.runners.iter().filter(|it| it.team == *team && (it.is_present || it.has_started)).count()
        };
        let order = Random::stream(self.seed, TEAMS_STREAM + self.runners.len() as u64).order(self.teams);
        order.into_iter().map(|place| place + 1).min_by_key(size).unwrap_or(0)
    }

    /// Those who left the lobby may have left the teams uneven.
    fn even_out_teams(&mut self) {
        loop {
            let members = |team| self.runners.iter().filter(move |it| it.team == team && it.is_present);
            let (smallest, largest) = (self.smallest_team(), (1..=self.teams).max_by_key(|&it| members(it).count()));
            let is_too_large = |team: &usize| members(*team).count() > members(smallest).count() + 1;
            let Some(pupil) = largest.filter(is_too_large).and_then(|it| Some(members(it).next_back()?.pupil)) else {
                return;
            };
            self.change(pupil, |runner| runner.team = smallest);
        }
    }

    pub fn leave(&mut self, pupil: PupilId) {
        self.change(pupil, |runner| (runner.is_present, runner.is_ready) = (false, false));
    }

    pub fn set_ready(&mut self, pupil: PupilId) {
        self.change(pupil, |runner| runner.is_ready = true);
    }

    pub fn rename(&mut self, pupil: PupilId, name: &str) {
        self.change(pupil, |runner| name.clone_into(&mut runner.name));
        self.changes.is_worth_storing = true;
    }

    fn change(&mut self, pupil: PupilId, change: impl FnOnce(&mut Runner)) {
        self.changes.standing |= self.runner(pupil).map(change).is_some();
    }

    pub fn remove(&mut self, pupil: PupilId) {
        self.runners.retain(|runner| runner.pupil != pupil);
        self.finishers.retain(|finisher| *finisher != pupil);
        self.changes.pupils.extend(&self.finishers);
        (self.changes.standing, self.changes.is_worth_storing) = (true, true);
    }

    /// An order that does not suit the stage, as the second of a double click, does nothing.
    pub fn obey(&mut self, order: &RaceOrder, now_ms: u64) {
        self.tick(now_ms);
        self.ordered_at_ms = now_ms;
        let has_runners = self.runners.iter().any(|runner| runner.is_present);
        match (order, self.stage) {
            (RaceOrder::Start, Stage::Lobby) if has_runners => self.enter(Stage::Loading, now_ms),
            (RaceOrder::Hurry, Stage::Loading) | (RaceOrder::Resume, Stage::Paused) => {
                self.enter(Stage::Running, now_ms)
            }
            (RaceOrder::Pause, Stage::Running) => self.enter(Stage::Paused, now_ms),
            (RaceOrder::End, Stage::Running | Stage::Paused) => self.enter(Stage::Over, now_ms),
            _ => {}
        }
        self.tick(now_ms);
    }

    fn enter(&mut self, stage: Stage, now_ms: u64) {
        if self.stage == Stage::Loading {
            self.even_out_teams();
        }
        (self.clock_ms, self.runs_from_ms, self.stage) = (self.clock(now_ms), now_ms + COUNTDOWN_MS, stage);
        (self.changes.standing, self.changes.is_worth_storing) = (true, true);
        for runner in self.runners.iter_mut().filter(|_| stage != Stage::Loading) {
            runner.has_started |= runner.is_present && stage == Stage::Running;
            self.changes.pupils.insert(runner.pupil);
        }
    }

    /// Takes a pupil's moves from the place `from` on. Those that it has already count once.
    pub fn play(&mut self, pupil: PupilId, from: usize, moves: &[usize], likeness: &Likeness, now_ms: u64) -> Played {
        if self.stage != Stage::Running {
            return Played::Held;
        }
        let (clock_ms, is_early) = (self.clock(now_ms), self.wait_ms(now_ms) > EARLY_MS);
        let Some(runner) = self.runner(pupil) else { return Played::Held };
        let played = if is_early { Played::OutOfStep } else { runner.play(from, moves, likeness, clock_ms) };
        self.changes.lanes.insert(pupil);
        self.tick(now_ms);
        played
    }

    /// Lets happen whatever is due: the start once all are ready, a finish once its penalty is served, and the end.
    pub fn tick(&mut self, now_ms: u64) {
        let present = || self.runners.iter().filter(|runner| runner.is_present);
        if self.stage == Stage::Loading && present().count() > 0 && present().all(|runner| runner.is_ready) {
            self.enter(Stage::Running, now_ms);
        }
        if self.stage != Stage::Running {
            return;
        }
        while let Some((_, pupil)) = self.next_finish().filter(|&(at_ms, _)| at_ms <= self.clock(now_ms)) {
            self.finishers.push(pupil);
            self.changes.pupils.insert(pupil);
            (self.changes.standing, self.changes.is_worth_storing) = (true, true);
        }
        if !self.finishers.is_empty() && self.finishers.len() >= self.starters().count() {
            self.enter(Stage::Over, now_ms);
        }
    }

    /// One who was away from before the start until now holds up nobody, and counts for no team.
    fn starters(&self) -> impl Iterator<Item = &Runner> {
        self.runners.iter().filter(|runner| runner.has_started)
    }

    fn next_finish(&self) -> Option<(u64, PupilId)> {
        let due = self.runners.iter().filter_map(|runner| Some((runner.finishes_at_ms()?, runner.pupil)));
        due.filter(|(_, pupil)| !self.finishers.contains(pupil)).min()
    }

    /// When it next needs a [`Race::tick`], or is abandoned.
    pub fn next_tick_ms(&self) -> u64 {
        let finish = self.next_finish().filter(|_| self.stage == Stage::Running);
        let finish = finish.map(|(at_ms, _)| self.runs_from_ms + at_ms.saturating_sub(self.clock_ms));
        finish.unwrap_or(u64::MAX).min(self.ordered_at_ms + ABANDONED_MS)
    }
}
