//! An author's deck as a lesson: rounds, then a quiz, then practice of what was missed.

mod edition;
mod hosted;
mod menu;
mod migration;
mod quiz;
mod report;
mod round;
mod rounds;
mod run;
mod tries;

use std::rc::Rc;

use memory_match_engine::{Lineup, Rules};
use memory_match_learning::Log;

use self::edition::{BOARD, Edition, RUN, TRY};
use self::report::Report;
use self::round::{LessonRound, Part};
use self::run::Run;
use self::tries::Try;
use crate::activity::board::{self, Board, SavedRound};
use crate::activity::pages::menu::Unfinished;
use crate::activity::{Activity, Flow};
use crate::bundle::Packed;
pub use crate::bundle::{Face, Lesson, Set};
use crate::context::{Context, Merge, Store};
use crate::event::Launch;
use crate::host::Host;
use crate::input::Action;
use crate::modes::{Mode, Modes};
use crate::records::Records;
use crate::shell::Program;
use crate::table::Table;

/// The record of every answer that a player has given.
const LOG: &str = "log";

struct Teaching(Rc<Edition>);

pub(crate) fn open(
    packed: &Packed,
    store: &dyn Fn(&str, Merge) -> Store,
    device: &dyn Host,
    launch: &Launch,
) -> (Store, Box<dyn Program>) {
    let mut edition = Edition::of(packed);
    let own_id = &packed.bundle.id;
    let earlier_id = launch.progress.is_none().then(|| edition.earlier_save(own_id, device)).flatten();
    let mut store = store(earlier_id.as_ref().unwrap_or(own_id), merge);
    store.keep_undo_apart(&edition.run_record[RUN.len()..]);
    launch.progress.iter().for_each(|state| hosted::adopt(state, &edition, &mut store));
    edition.follow(&store);
    (store, Box::new(Teaching(Rc::new(edition))))
}

fn merge(key: &str, ours: &str, theirs: &str) -> String {
    match key {
        _ if key.starts_with(LOG) => {
            let mut log = Log::parse(ours);
            log.merge(Log::parse(theirs));
            log.to_text()
        }
        _ if key.starts_with(RUN) => Run::further(ours, theirs).to_owned(),
        _ if key.starts_with(BOARD) => SavedRound::further(ours, theirs).to_owned(),
        _ if key.starts_with(TRY) && !Try::parse(0, ours).is_finished => theirs.to_owned(),
        _ => board::merge(key, ours, theirs),
    }
}

fn log(context: &Context) -> Log {
    Log::parse(context.store.get(LOG).unwrap_or_default())
}

/// Whatever the saved run has next: a round, a question or the report.
fn go_on(edition: &Rc<Edition>, context: &mut Context) -> Flow {
    let run = Run::load(edition, context);
    if let Some(round) = LessonRound::restore(&edition.board_record, edition, run.as_ref(), context) {
        return round;
    }
    let Some(mut run) = run else { return Flow::Home(None) };
    // It holds a round that this run has passed, if any, to which there is no way back.
    context.store.set(&edition.board_record, None);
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
    Report::show(Try::of(&run, edition, &context.store), edition, context).unwrap_or(Flow::Home(None))
}

impl Program for Teaching {
    fn menu(&self) -> Box<dyn Activity> {
        Box::new(menu::Menu(self.0.clone()))
    }

    fn start(&self, modes: Modes, context: &mut Context) -> Flow {
        let seed = if modes.has(Mode::Daily) { context.daily_seed() } else { context.pinned_or_fresh_seed() };
        self.0.give_up_run(context);
        let run = Run::new(seed, context.sets_per_round().into(), modes, &self.0, context);
        Run { id: context.store.new_id(), ..run }.advance(&self.0, context);
        go_on(&self.0, context)
    }

    fn unfinished(&self, context: &Context) -> Vec<Unfinished> {
        menu::unfinished(&self.0, context)
    }

    fn resume(&self, record: &str, context: &mut Context) -> Option<Flow> {
        let edition = &self.0;
        if record != edition.challenge_record && Run::load(edition, context).is_some() {
            return Some(go_on(edition, context));
        }
        let record = if record == edition.run_record { &edition.board_record } else { record };
        LessonRound::restore(record, edition, None, context)
    }

    fn begun_challenge(&self, theirs: &Table, context: &Context) -> Option<String> {
        let saved = SavedRound::read(&self.0.challenge_record, &context.store)?;
        saved.is_against(theirs, context).then_some(saved.record)
    }

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow {
        Board::challenge(theirs, Box::new(LessonRound::new(&self.0, Part::Challenge)), context)
    }

    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        self.0.line_up(rules, sets)
    }

    /// A run and its round go together. Ours stays, unless nothing has been done in it.
    fn prepare_import(&self, theirs: &mut Records, store: &mut Store) {
        let Edition { run_record, board_record, .. } = &*self.0;
        for (key, their_run) in theirs.0.clone() {
            let Some((_, player)) = key.split_once('@').filter(|(record, _)| record == run_record) else { continue };
            let current = store.act_as(player.to_owned());
            let [run, board] = [run_record, board_record].map(|record| store.get(record).unwrap_or_default());
            if !Store::holds_work(run) && !Store::holds_work(board) {
                store.give_up(&[run_record, board_record]);
            } else if Run::further(run, &their_run) == run && run != their_run {
                theirs.remove(&[board_record, "@", player].concat());
            } else if run != their_run {
                store.set(board_record, None);
            }
            store.act_as(current);
        }
    }

    fn follow_undo(&self, context: &mut Context) {
        Run::load(&self.0, context).iter().for_each(|run| run.tell_host(&self.0, context));
    }

    fn press(&self, action: Action, context: &mut Context) -> Flow {
        let result = menu::last_result(&self.0, context).filter(|_| matches!(action, Action::LastResult));
        result.and_then(|go| Report::show(go, &self.0, context)).unwrap_or(Flow::Stay)
    }

    fn take_up_save(&self, context: &mut Context) {
        if self.0.is_known_to(&context.store) {
            self.0.note_in(&mut context.store);
        }
        migration::migrate(&self.0, context);
    }
}
