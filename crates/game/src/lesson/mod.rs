//! An author's deck as a lesson: rounds, then a quiz, then practice of what was missed.

mod edition;
mod hosted;
mod migration;
mod quiz;
mod report;
mod round;
mod rounds;
mod run;

use std::rc::Rc;

use memory_match_engine::{Lineup, Rules};
use memory_match_learning::Log;

use self::edition::Edition;
use self::report::Report;
use self::round::{LessonRound, Part};
use self::run::Run;
use crate::activity::board::{BEST, Best, Board};
use crate::activity::pages::menu;
use crate::activity::{Activity, Flow};
use crate::bundle::Packed;
pub use crate::bundle::{Face, Lesson, Set};
use crate::context::{Context, Store};
use crate::event::Launch;
use crate::host::Host;
use crate::input::Screen;
use crate::modes::{Mode, Modes};
use crate::shell::Program;
use crate::table::Table;
use crate::view::Markup;

/// The record of every answer that a player has given.
const LOG: &str = "log";

/// It is both the program and its start screen.
#[derive(Clone)]
struct Teaching(Rc<Edition>);

pub(crate) fn open(
    packed: &Packed,
    store: &dyn Fn(&str) -> Store,
    device: &dyn Host,
    launch: &Launch,
) -> (Store, Box<dyn Program>) {
    let mut edition = Edition::of(packed);
    let own_id = &packed.bundle.id;
    let earlier_id = launch.progress.is_none().then(|| edition.earlier_save(own_id, device)).flatten();
    let mut store = store(earlier_id.as_ref().unwrap_or(own_id));
    launch.progress.iter().for_each(|state| hosted::adopt(state, &edition, &mut store));
    edition.follow(&store);
    (store, Box::new(Teaching(Rc::new(edition))))
}

fn log(context: &Context) -> Log {
    Log::parse(context.store.get(LOG).unwrap_or_default())
}

/// Whatever the saved run has next: a round, a question or the report.
fn go_on(edition: &Rc<Edition>, context: &mut Context) -> Flow {
    let Some(mut run) = Run::load(edition, context) else { return Flow::Home(None) };
    if let Some(sets) = run.rounds.get(run.rounds_done) {
        return LessonRound::new(edition, Part::next_of(&run)).deal(sets.clone(), run.modes, run.round_seed(), context);
    }
    if let Some(sets) = run.practice.pop() {
        run.save(edition, context);
        return LessonRound::new(edition, Part::Practice).deal(
            sets,
            run.modes,
            context.pinned_or_fresh_seed(),
            context,
        );
    }
    if let Some(question) = quiz::next_question(&run, edition, context) {
        return Flow::Show(question);
    }
    if !run.is_finished {
        // A correction has taken away the last question.
        run.advance(edition, context);
    }
    Report::of(&run, edition, context).map_or(Flow::Home(None), |report| Flow::Show(Box::new(report)))
}

impl Program for Teaching {
    fn menu(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn start(&self, modes: Modes, context: &mut Context) -> Flow {
        let seed = if modes.has(Mode::Daily) { context.daily_seed() } else { context.pinned_or_fresh_seed() };
        Run::new(seed, context.sets_per_round().into(), modes, &self.0, context).advance(&self.0, context);
        go_on(&self.0, context)
    }

    fn resume(&self, context: &mut Context) -> Option<Flow> {
        let run = Run::load(&self.0, context);
        LessonRound::restore(&self.0, run.as_ref(), context).or_else(|| run.map(|_| go_on(&self.0, context)))
    }

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow {
        Board::challenge(theirs, Box::new(LessonRound::new(&self.0, Part::Challenge)), context)
    }

    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        self.0.line_up(rules, sets)
    }

    fn merge(&self, key: &str, ours: &str, theirs: &str) -> String {
        if key.starts_with(LOG) {
            let mut log = Log::parse(ours);
            log.merge(Log::parse(theirs));
            return log.to_text();
        }
        if key.starts_with(BEST) { Best::better(ours, theirs) } else { theirs }.to_owned()
    }

    fn take_up_save(&self, context: &mut Context) {
        if self.0.is_known_to(&context.store) {
            self.0.note_in(&mut context.store);
        }
        migration::migrate(&self.0, context);
    }
}

impl Activity for Teaching {
    fn screen(&self) -> Screen {
        Screen::Menu
    }

    fn panel(&self, page: &mut Markup) {
        let (store, lesson) = (&page.context.store, &page.context.bundle.lesson);
        let is_saved = |record: &String| store.get(record).is_some_and(|text| !text.is_empty());
        let can_continue = is_saved(&self.0.run_record) || is_saved(&self.0.board_record);
        menu::opening(page, lesson.as_ref().map_or("", |lesson| &lesson.instructions), can_continue);
        menu::ways_on(page, |_| {}, |_| {});
    }
}
