//! Who is ahead, and how much of that the projector and each pupil are told. Nothing that is shown says who is last.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use memory_match_author::classroom::{self, Hard, Lane, PupilId, Stage, Standing};
use memory_match_game::lesson::class::{Course, Leg, PENALTY_MS, Phase, RaceNews};

use super::Race;
use super::runner::Runner;

const PODIUM: usize = 3;
const HARDEST: usize = 5;

/// How many places can be shown, so that at least two are left unnamed.
fn places_shown(rivals: usize) -> usize {
    rivals.saturating_sub(2).clamp(1, PODIUM)
}

impl Race {
    fn rank(&self, pupil: PupilId) -> Option<usize> {
        self.finishers.iter().position(|finisher| *finisher == pupil).map(|place| place + 1)
    }

    /// The number of the runner's team, or else the pupil's id.
    fn rival(&self, runner: &Runner) -> i64 {
        if self.teams > 0 { runner.team as i64 } else { runner.pupil }
    }

    /// Each with its members.
    fn rivals(&self) -> BTreeMap<i64, Vec<&Runner>> {
        let mut rivals = BTreeMap::<_, Vec<_>>::new();
        for runner in self.starters() {
            rivals.entry(self.rival(runner)).or_default().push(runner);
        }
        rivals
    }

    /// A team goes by its members' mean, so its size does not matter: how far they came, and then how soon.
    fn podium(&self) -> Vec<i64> {
        if self.stage != Stage::Over {
            return Vec::new();
        }
        let mean = |members: &[&Runner], of: &dyn Fn(&Runner) -> u64| {
            members.iter().map(|it| 1000 * of(it)).sum::<u64>() / members.len() as u64
        };
        let merit = |(rival, mut members): (i64, Vec<&Runner>)| {
            if members.iter().any(|member| !member.is_late) {
                members.retain(|member| !member.is_late);
            }
            let rank = self.rank(rival).filter(|_| self.teams == 0).unwrap_or(usize::MAX);
            (
                rank,
                Reverse(mean(&members, &|it| it.steps_earned(self.clock_ms))),
                mean(&members, &Runner::latest_ms),
                rival,
            )
        };
        let mut order = Vec::from_iter(self.rivals().into_iter().map(merit));
        order.sort_unstable();
        order.truncate(places_shown(order.len()));
        order.into_iter().filter(|(_, Reverse(steps), ..)| *steps > 0).map(|(.., rival)| rival).collect()
    }

    fn is_home_stretch(&self) -> bool {
        let rivals = self.rivals();
        let left = rivals.values().filter(|members| members.iter().any(|it| self.rank(it.pupil).is_none())).count();
        left < rivals.len() && left <= (rivals.len() / 4).max(2)
    }

    fn hardest(&self) -> Vec<Hard> {
        let mut pairs = BTreeMap::new();
        for runner in self.runners.iter().filter(|_| self.stage == Stage::Over) {
            let asked = |leg: &Leg| if let Leg::Question { pair, .. } = leg { Some(*pair) } else { None };
            for pair in runner.course.0.iter().filter_map(asked).take(runner.position.asked) {
                let hard = pairs.entry(pair).or_insert(Hard { pair, missed: 0, asked: 0 });
                hard.asked += 1;
                hard.missed += usize::from(runner.position.missed.contains(&pair));
            }
        }
        let mut hardest = Vec::from_iter(pairs.into_values().filter(|hard| hard.missed > 0));
        hardest.sort_by_key(|hard| (Reverse(hard.missed), hard.asked));
        hardest.truncate(HARDEST);
        hardest
    }

    pub fn standing(&self, now_ms: u64) -> Standing {
        let (course, medals) = (Course::parse(&self.course), places_shown(self.starters().count()));
        let shown = |runner: &Runner| classroom::Runner {
            name: runner.name.clone(),
            animal: runner.animal.into(),
            team: runner.team,
            is_present: runner.is_present,
            is_ready: runner.is_ready,
            rank: self.rank(runner.pupil),
            has_medal: self.teams == 0 && self.rank(runner.pupil).is_some_and(|rank| rank <= medals),
            lane: runner.lane(),
        };
        Standing {
            id: self.id,
            stage: self.stage,
            wait_ms: self.wait_ms(now_ms),
            unit: self.unit.clone(),
            teams: self.teams,
            steps: course.steps(),
            runners: self.runners.iter().filter(|it| it.is_present || it.has_started).map(shown).collect(),
            is_home_stretch: self.is_home_stretch(),
            podium: self.podium(),
            hardest: self.hardest(),
        }
    }

    pub fn lane(&self, pupil: PupilId) -> Option<Lane> {
        self.runners.iter().find(|runner| runner.pupil == pupil).map(Runner::lane)
    }

    /// Nothing, for a pupil who is not in it. A place is told only to those on the podium or in the first half.
    pub fn news_for(&self, pupil: PupilId, now_ms: u64) -> Option<RaceNews> {
        let runner = self.runners.iter().find(|runner| runner.pupil == pupil)?;
        let on_podium = || self.podium().iter().position(|it| *it == self.rival(runner)).map(|place| place + 1);
        let starters = self.starters().count();
        let ahead =
            self.rank(pupil).filter(|&rank| self.teams == 0 && rank <= places_shown(starters).max(starters / 2));
        // So that a reload is no way round it.
        let is_playing = self.stage == Stage::Running && runner.finishes_at_ms().is_none();
        let penalty_ms = if is_playing { runner.owed_ms(self.clock(now_ms)).min(PENALTY_MS.into()) } else { 0 };
        Some(RaceNews {
            id: self.id,
            phase: match self.stage {
                Stage::Lobby | Stage::Loading => Phase::Lobby,
                Stage::Running => Phase::Running,
                Stage::Paused => Phase::Paused,
                Stage::Over => Phase::Over,
            },
            wait_ms: self.wait_ms(now_ms).max(penalty_ms),
            course: runner.course.clone(),
            moves: runner.moves.clone(),
            overrules: false,
            animal: runner.animal.into(),
            team: runner.team,
            place: ahead.or_else(on_podium).unwrap_or(0),
        })
    }
}
