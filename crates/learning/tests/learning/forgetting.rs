//! Simulated pupils revise for a term, by the schedule or by replaying units at random. `docs/mathematics.md` states
//! the model and the figures, which `--nocapture` prints.

use memory_match_deck::Roster;
use memory_match_engine::Random;
use memory_match_learning::{Log, SITTING, Schedule};

use crate::schedule::attempt;
use crate::{roster, words};

const WEEKS: usize = 10;
const UNIT: usize = 12;
const PUPILS: u64 = 60;
/// Days of the week. The new unit is played on day 0.
const SITTINGS: [u64; 4] = [1, 2, 3, 4];
/// The class is tested this long after the term.
const DELAY_DAYS: u64 = 14;

/// What a pair's half-life is multiplied by when it is practised, from the chance that it would be remembered and
/// whether it was.
type Growth = fn(f64, bool) -> f64;

struct Pupil<'a> {
    roster: &'a Roster,
    growth: Growth,
    random: Random,
    /// For each pair, its half-life in days and when it was last practised.
    memory: Vec<(f64, u64)>,
    log: Log,
}

impl Pupil<'_> {
    fn chance(&mut self) -> f64 {
        self.random.below(1 << 20) as f64 / f64::from(1 << 20)
    }

    fn recall(&self, pair: usize, day: u64) -> f64 {
        let (half_life, last_day) = self.memory[pair];
        0.5_f64.powf((day - last_day) as f64 / half_life)
    }

    /// Says whether it was remembered. One who has forgotten guesses among four.
    fn answer(&mut self, pair: usize, day: u64, recall: f64) -> bool {
        let luck = self.chance();
        self.log.add(attempt(self.roster, pair, day, luck < recall + (1.0 - recall) / 4.0));
        luck < recall
    }

    /// A word first lasts from half a day to eight days. In its own quiz it is as it would be the next morning.
    fn learn_unit(&mut self, day: u64) {
        for pair in self.memory.len()..self.memory.len() + UNIT {
            let half_life = 0.5 * 16_f64.powf(self.chance());
            self.memory.push((half_life, day));
            self.answer(pair, day, 0.5_f64.powf(0.5 / half_life));
        }
    }

    fn practise(&mut self, pair: usize, day: u64) {
        let recall = self.recall(pair, day);
        let is_remembered = self.answer(pair, day, recall);
        self.memory[pair] = (self.memory[pair].0 * (self.growth)(recall, is_remembered), day);
    }

    fn retained(&self) -> f64 {
        let day = WEEKS as u64 * 7 + DELAY_DAYS;
        (0..self.memory.len()).map(|pair| self.recall(pair, day)).sum::<f64>() / self.memory.len() as f64
    }
}

/// The share that each of two twins retains, who are asked equally many questions on each day.
fn term(seed: u64, growth: Growth) -> [f64; 2] {
    let roster = roster(&words(WEEKS * UNIT));
    let twin = || Pupil { roster: &roster, growth, random: Random::new(seed), memory: Vec::new(), log: Log::default() };
    let (mut reviser, mut replayer, mut units) = (twin(), twin(), Random::stream(seed, 1));
    for week in 0..WEEKS {
        let monday = week as u64 * 7;
        for pupil in [&mut reviser, &mut replayer] {
            pupil.random = Random::stream(seed, 2 + week as u64);
            pupil.learn_unit(monday);
        }
        for day in SITTINGS.map(|day| monday + day) {
            let due = Schedule::of(&reviser.log, &roster).due(day);
            let (first, order) = (units.below(week + 1) * UNIT, units.order(UNIT));
            for (pair, in_unit) in due.into_iter().take(SITTING).zip(order) {
                reviser.practise(pair, day);
                replayer.practise(first + in_unit, day);
            }
        }
    }
    assert_eq!(reviser.log.attempts().len(), replayer.log.attempts().len());
    [reviser.retained(), replayer.retained()]
}

#[test]
fn revision_retains_more_than_replaying_units_at_random() {
    let models: [(&str, Growth); 3] = [
        ("practice always doubles", |_, _| 2.0),
        ("remembering triples, and being told adds half", |_, is_remembered| if is_remembered { 3.0 } else { 1.5 }),
        ("the more was forgotten, the more it helps", |recall, _| 1.0 + 3.0 * (1.0 - recall)),
    ];
    for (name, growth) in models {
        let terms = Vec::from_iter((0..PUPILS).map(|seed| term(seed, growth)));
        let [revised, replayed] = [0, 1].map(|twin| terms.iter().map(|it| it[twin]).sum::<f64>() / PUPILS as f64);
        let ahead = terms.iter().filter(|[revised, replayed]| revised > replayed).count();
        println!("{name}: {revised:.3} against {replayed:.3}; ahead for {ahead} of {PUPILS}");
        assert!(revised > replayed * 1.1, "{name}");
    }
}
