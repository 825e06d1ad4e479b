//! Starting, continuing and leaving rounds.

use memory_match_engine::{Lineup, Random, Round, Rules, Strength};

use super::hosting::Quoted;
use super::{App, Screen};
use crate::event::Effect;
use crate::layout::Grid;
use crate::lesson::Course;
use crate::modes::{Mode, Modes};
use crate::setting::{DEFAULT_PAIRS, Setting};
use crate::sitting::{Occasion, Sitting};

pub(super) const SAVED_ROUND: &str = "round";
const SAVED_COURSE: &str = "course";
const DAILY_PAIRS: u8 = 10;
/// Part of every daily board's identity: changing it would change them all.
const DAILY_STREAM: u64 = 0xda11;
/// A word needs a card of about this size to be read.
const READABLE_CELL: u32 = 104;

impl App {
    pub(super) fn start(&mut self, modes: Modes) {
        if let (Some(lesson), Some(looks)) = (&self.bundle.lesson, &self.looks) {
            let seed = if modes.has(Mode::Daily) { self.daily_seed() } else { self.pinned_or_fresh_seed() };
            let most = self.sets_per_round() as usize;
            self.course = Some(Course::new(lesson, looks, &self.bundle.options, seed, most, modes));
            self.save_course();
            self.continue_course();
        } else if modes.has(Mode::Daily) {
            let rules = self.rules(Modes::default(), DAILY_PAIRS.min(self.bundle.most_sets()));
            self.deal(rules, Vec::new(), self.daily_seed(), Occasion::Daily(self.today()));
        } else {
            let rules = self.rules(modes, self.sets_per_round() as u8);
            self.deal(rules, Vec::new(), self.pinned_or_fresh_seed(), Occasion::Free);
        }
    }

    pub(super) fn start_level(&mut self, index: usize) {
        let Some(level) = self.bundle.levels.get(index).filter(|_| self.store.is_unlocked(index)) else { return };
        let rules = level.rules(self.settings.miss(), &self.bundle.timings, &self.bundle.scoring);
        let rules = self.lengthened(Rules { sets: rules.sets.min(self.bundle.most_sets()), ..rules });
        self.deal(rules, Vec::new(), self.pinned_or_fresh_seed(), Occasion::Level(index));
    }

    fn daily_seed(&self) -> u64 {
        Random::stream(self.today(), DAILY_STREAM).next_u64() >> 32
    }

    fn pinned_or_fresh_seed(&self) -> u64 {
        self.address.seed().unwrap_or_else(|| self.host.random_seed())
    }

    pub(crate) fn sets_per_round(&self) -> u32 {
        let area = self.area(&Rules::classic(2), false);
        let readable_cards = (area.width / READABLE_CELL) * (area.height / READABLE_CELL);
        let set_size = if self.settings.modes().has(Mode::Triple) { 3 } else { 2 };
        match self.settings.get(Setting::Pairs) {
            0 => (readable_cards / set_size / 2 * 2).clamp(4, DEFAULT_PAIRS),
            pairs => pairs,
        }
    }

    fn rules(&self, modes: Modes, sets: u8) -> Rules {
        let mut rules = modes.rules(sets, self.settings.miss(), &self.bundle.timings, &self.bundle.scoring);
        rules.side_backs = self.settings.is_on(Setting::SideBacks);
        if modes.has(Mode::Computer) {
            (rules.seats, rules.computer) = (2, Some(Strength::ALL[self.settings.get(Setting::Strength) as usize]));
        } else if modes.has(Mode::Versus) {
            rules.seats = self.settings.get(Setting::Seats) as u8;
        }
        self.lengthened(rules)
    }

    fn lengthened(&self, rules: Rules) -> Rules {
        let factor = self.settings.get(Setting::TimeFactor);
        Rules { time_limit_ms: rules.time_limit_ms.map(|limit| limit.saturating_mul(factor)), ..rules }
    }

    pub(super) fn lineup(&self, rules: &Rules, sets: &[u32]) -> Lineup {
        self.looks.as_ref().map_or_else(|| Lineup::identical(rules), |looks| looks.lineup(sets, rules.set_size))
    }

    pub(super) fn deal(&mut self, rules: Rules, sets: Vec<u32>, seed: u64, occasion: Occasion) {
        let Ok(round) = Round::deal(rules, self.lineup(&rules, &sets), seed) else { return };
        let grid = Grid::best(rules.cards(), self.area(&rules, false));
        self.begin_after_break(Sitting::new(round, sets, occasion, grid));
    }

    pub(super) fn begin(&mut self, sitting: Sitting) {
        let rules = *sitting.round.rules();
        let lesson_sets =
            self.bundle.lesson.iter().flat_map(|lesson| sitting.sets.iter().map(|&set| &lesson.sets[set as usize]));
        let pictures = lesson_sets.flat_map(|set| &set.faces).filter_map(|face| face.image).collect();
        self.effects.push(Effect::Prepare(pictures));
        self.sitting = Some(sitting);
        self.deal_number += 1;
        self.show(Screen::Board);
        self.resize(self.viewport);
        self.save_round();
        self.emit_start(&rules);
        if !self.is_visible {
            self.set_paused(true);
        }
    }

    /// A new round of the same kind. Nothing of the old one, timers included, is carried over.
    pub(super) fn restart(&mut self) {
        let ends_lesson =
            |sitting: &&Sitting| sitting.is_cleared() && self.course.as_ref().is_some_and(Course::leaves_nothing);
        let Some(sitting) = self.sitting.as_ref().filter(|sitting| !ends_lesson(sitting)) else {
            return self.start(self.settings.modes());
        };
        let seed = match sitting.occasion {
            Occasion::Daily(_) | Occasion::Challenge(_) => sitting.round.seed(),
            _ if self.address.seed().is_some() => sitting.round.seed(),
            _ => self.host.random_seed(),
        };
        let occasion = match sitting.occasion {
            // The lesson has already counted this round.
            Occasion::Lesson if sitting.is_cleared() => Occasion::Practice,
            _ => sitting.occasion.clone(),
        };
        self.deal(*sitting.round.rules(), sitting.sets.clone(), seed, occasion);
    }

    /// The `next` button: the next question, round or level.
    pub(super) fn go_on(&mut self) {
        match (self.screen(), self.sitting.as_ref().map(|sitting| &sitting.occasion)) {
            (Screen::Quiz, _) if self.quizzing.chosen.is_none() => {}
            (Screen::Report, _) => self.practise(),
            (_, Some(Occasion::Level(level))) => self.start_level(level + 1),
            _ => self.continue_course(),
        }
    }

    fn practise(&mut self) {
        if let (Some(course), Some(looks)) = (&mut self.course, &self.looks) {
            course.plan_practice(looks);
            self.continue_course();
        }
    }

    pub(super) fn continue_course(&mut self) {
        let Some(course) = &mut self.course else { return self.leave_round() };
        let (modes, seed) = (course.modes, course.round_seed());
        if let Some(sets) = course.rounds.get(course.rounds_done).cloned() {
            self.deal(self.rules(modes, sets.len() as u8), sets, seed, Occasion::Lesson);
        } else if let Some(sets) = course.practice.pop() {
            self.deal(self.rules(modes, sets.len() as u8), sets, self.pinned_or_fresh_seed(), Occasion::Practice);
        } else if course.is_complete() {
            self.sitting = None;
            self.show(Screen::Report);
        } else {
            self.sitting = None;
            self.ask_question();
        }
    }

    pub(crate) fn can_continue(&self) -> bool {
        self.store.get(SAVED_ROUND).is_some() || self.store.get(SAVED_COURSE).is_some()
    }

    pub(super) fn resume_saved(&mut self) {
        self.store.refresh();
        self.course = self.saved_course();
        let open = |code: &str| self.open_replay(code).ok();
        if let Some(sitting) = self.store.get(SAVED_ROUND).and_then(|text| Sitting::parse(text, &open)) {
            self.begin_after_break(sitting);
        } else if self.course.is_some() {
            self.continue_course();
        } else {
            // A rebuilt game may no longer hold the round's cards.
            self.start(self.settings.modes());
        }
    }

    fn saved_course(&self) -> Option<Course> {
        let (lesson, looks) = (self.bundle.lesson.as_ref()?, self.looks.as_ref()?);
        Course::parse(lesson, looks, &self.bundle.options, self.store.get(SAVED_COURSE)?)
    }

    pub(super) fn adopt_hosted_progress(&mut self) {
        if let Some(text) = self.launch.progress.as_ref().and_then(|progress| progress.strip_suffix(&self.bundle.id)) {
            self.store.set(SAVED_COURSE, Some(text));
        }
    }

    pub(super) fn save_course(&mut self) {
        if let Some(course) = &self.course {
            let text = course.to_text();
            self.store.set(SAVED_COURSE, (!course.leaves_nothing()).then_some(&text));
            // A host may hand the state to a later package with other words in it.
            self.emit("progress", &[("state", &Quoted(&(text + &self.bundle.id)))]);
        }
    }

    pub(super) fn save_round(&mut self) {
        let Some(sitting) = &self.sitting else { return };
        if sitting.round.ending().is_none() {
            return self.store.set(SAVED_ROUND, Some(&sitting.to_text(&self.bundle.id)));
        }
        self.store.refresh();
        if self.store.get(SAVED_ROUND).is_some_and(|saved| sitting.is_saved_as(saved)) {
            self.store.set(SAVED_ROUND, None);
        }
    }

    pub(super) fn leave_round(&mut self) {
        self.set_paused(true);
        let occasion = self.sitting.take().map(|sitting| sitting.occasion);
        self.effects.push(Effect::Silence);
        self.show(Screen::Menu);
        if let Some(Occasion::Level(_)) = occasion {
            self.screens.push(Screen::Journey);
        }
    }
}
