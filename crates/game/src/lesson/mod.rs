//! An author's deck as a lesson: rounds, then a quiz, then practice of what was missed, and revision on later days.

pub mod class;
mod edition;
mod hand_in;
mod hosted;
mod look;
mod menu;
mod migration;
mod podium;
mod quiz;
mod report;
mod revision;
mod round;
mod rounds;
mod run;
mod track;
mod tries;

use std::rc::Rc;

use memory_match_engine::{Lineup, Rules};
use memory_match_learning::Log;

use self::edition::{BOARD, Edition, RUN, TRY};
use self::look::Look;
use self::podium::Podium;
use self::report::Report;
use self::round::{LessonRound, Part};
use self::run::Run;
use self::track::{Scope, Track};
use self::tries::Try;
use crate::activity::board::{self, Board, SavedRound};
use crate::activity::pages::menu::Unfinished;
use crate::activity::{Activity, Flow};
use crate::bundle::Packed;
pub use crate::bundle::{Face, Lesson, Set};
use crate::context::{Context, Merge, Store};
use crate::event::Launch;
use crate::host::Host;
use crate::input::{Action, Screen};
use crate::modes::{Mode, Modes};
use crate::records::Records;
use crate::shell::Program;
use crate::table::Table;

/// The record of every answer that a player has given.
const LOG: &str = "log";

struct Teaching {
    edition: Rc<Edition>,
}

pub(crate) fn open(
    packed: &Packed,
    store: &dyn Fn(&str, Merge) -> Store,
    device: &dyn Host,
    launch: &Launch,
) -> (Store, Box<dyn Program>) {
    let mut edition = Edition::of(packed, launch, Some(hand_in::HANDING));
    let own_id = &packed.bundle.id;
    let earlier_id = launch.progress.is_none().then(|| edition.earlier_save(own_id, device)).flatten();
    let mut store = store(earlier_id.as_ref().unwrap_or(own_id), merge);
    store.keep_undo_apart(&edition.rules);
    launch.progress.iter().for_each(|state| hosted::adopt(state, &edition, &mut store));
    edition.follow(&store);
    (store, Box::new(Teaching { edition: Rc::new(edition) }))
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

fn begin(track: &Rc<Track>, pairs: Vec<usize>, modes: Modes, context: &mut Context) -> Flow {
    let seed = if modes.has(Mode::Daily) { context.daily_seed() } else { context.pinned_or_fresh_seed() };
    track.give_up_run(context);
    let mut run = Run::new(seed, context.sets_per_round().into(), modes, pairs, track, context);
    run.id = context.store.new_id();
    if track.scope == Scope::Revision {
        run.questions = run.pairs.len();
    }
    run.advance(track, context);
    go_on(track, context)
}

/// Whatever the saved run has next: a round, a question or the report.
fn go_on(track: &Rc<Track>, context: &mut Context) -> Flow {
    track.chosen_unit.set(if let Scope::Unit(unit) = track.scope { Some(unit) } else { None });
    let run = Run::load(track, context);
    if let Some(round) = LessonRound::restore(&track.board_record, track, run.as_ref(), context) {
        return round;
    }
    let Some(mut run) = run else { return Flow::Home(None) };
    // It holds a round that this run has passed, if any, to which there is no way back.
    context.store.set(&track.board_record, None);
    if let Some(sets) = run.rounds.get(run.rounds_done) {
        return LessonRound::new(track, Part::next_of(&run)).deal(sets.clone(), &run, run.round_seed(), context);
    }
    if let Some(sets) = run.practice.pop() {
        run.save(track, context);
        return LessonRound::new(track, Part::Practice).deal(sets, &run, context.pinned_or_fresh_seed(), context);
    }
    if let Some(question) = quiz::next_question(&run, track, context) {
        return Flow::Show(question);
    }
    if !run.is_finished {
        // A correction has taken away the last question.
        run.advance(track, context);
    }
    if run.has_teams() {
        return Podium::show(run, track, context);
    }
    Report::show(Try::of(&run, track, &context.store), track, context).unwrap_or(Flow::Home(None))
}

impl Teaching {
    fn whole(&self, store: &Store) -> Rc<Track> {
        Track::new(&self.edition, Scope::Whole, store)
    }
}

impl Program for Teaching {
    fn menu(&self) -> Box<dyn Activity> {
        Box::new(menu::Menu(self.edition.clone()))
    }

    fn start(&self, modes: Modes, context: &mut Context) -> Flow {
        let track = Track::chosen(&self.edition, &context.store);
        if Run::load(&track, context).is_some_and(|run| run.must_be_finished(context)) {
            return go_on(&track, context);
        }
        begin(&track, track.pairs(), modes, context)
    }

    fn unfinished(&self, context: &Context) -> Vec<Unfinished> {
        menu::unfinished(&self.edition, context)
    }

    fn resume(&self, record: &str, context: &mut Context) -> Option<Flow> {
        let Some(track) = Track::all(&self.edition, &context.store).into_iter().find(|it| it.keeps(record)) else {
            return LessonRound::restore(record, &self.whole(&context.store), None, context);
        };
        if Run::load(&track, context).is_some() {
            return Some(go_on(&track, context));
        }
        LessonRound::restore(&track.board_record, &track, None, context)
    }

    fn begun_challenge(&self, theirs: &Table, context: &Context) -> Option<String> {
        let saved = SavedRound::read(&self.edition.challenge_record, &context.store)?;
        saved.is_against(theirs, context).then_some(saved.record)
    }

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow {
        Board::challenge(theirs, Box::new(LessonRound::new(&self.whole(&context.store), Part::Challenge)), context)
    }

    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        self.edition.line_up(rules, sets)
    }

    /// A run and its round go together. Ours stays, unless nothing has been done in it.
    fn prepare_import(&self, theirs: &mut Records, store: &mut Store) {
        for (key, their_run) in theirs.0.clone() {
            let Some((run_record, player)) = key.split_once('@').filter(|_| key.starts_with(RUN)) else { continue };
            let board_record = &[BOARD, &run_record[RUN.len()..]].concat();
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
        let whole = self.whole(&context.store);
        Run::load(&whole, context).iter().for_each(|run| run.tell_host(&whole, context));
    }

    fn open(&self, screen: Screen, context: &Context) -> Option<Box<dyn Activity>> {
        let look = || Box::new(Look::at(Track::chosen(&self.edition, &context.store).pairs())) as _;
        (screen == Screen::LookFirst && context.bundle.options.lets_pupils_look()).then(look)
    }

    fn press(&self, action: Action, context: &mut Context) -> Flow {
        let edition = &self.edition;
        match action {
            Action::Unit(unit) if unit < edition.units.len() => {
                edition.chosen_unit.set(Some(unit).filter(|_| edition.chosen_unit.get() != Some(unit)));
                Flow::Stay
            }
            Action::Revise(_) => revision::start(edition, context),
            Action::LastResult => {
                let track = Track::chosen(edition, &context.store);
                let result = menu::last_result(&track, context);
                result.and_then(|go| Report::show(go, &track, context)).unwrap_or(Flow::Stay)
            }
            _ => Flow::Stay,
        }
    }

    fn take_up_save(&self, context: &mut Context) {
        if self.edition.is_known_to(&context.store) {
            self.edition.note_in(&mut context.store);
        }
        migration::migrate(&self.whole(&context.store), context);
    }
}
