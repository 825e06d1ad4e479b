//! The game of symbols: free play, the journey, the daily board and statistics.

mod album;
mod calendar;
mod daily;
mod days;
mod goals;
mod import;
mod journey;
mod map;
mod menu;
mod progress;
mod round;
mod saved;
mod statistics;

use memory_match_engine::{Lineup, Rules};

use self::round::ArcadeRound;
use crate::activity::board::{Board, SavedRound};
use crate::activity::pages::Page;
use crate::activity::pages::menu::Unfinished;
use crate::activity::{Activity, Flow};
use crate::bundle::Packed;
use crate::context::{Context, Merge, Store};
use crate::event::Launch;
use crate::host::Host;
use crate::input::{Action, Screen};
use crate::modes::{Mode, Modes};
use crate::records::Records;
use crate::shell::Program;
use crate::table::Table;

struct Arcade;

pub(crate) fn open(
    packed: &Packed,
    store: &dyn Fn(&str, Merge) -> Store,
    _: &dyn Host,
    _: &Launch,
) -> (Store, Box<dyn Program>) {
    (store(&packed.bundle.id, import::merge), Box::new(Arcade))
}

impl Program for Arcade {
    fn menu(&self) -> Box<dyn Activity> {
        Box::new(menu::Menu)
    }

    fn start(&self, modes: Modes, context: &mut Context) -> Flow {
        if modes.has(Mode::Daily) {
            return daily::start(context);
        }
        ArcadeRound::Free.deal(context.rules(modes, context.sets_per_round()), context.pinned_or_fresh_seed(), context)
    }

    fn unfinished(&self, context: &Context) -> Vec<Unfinished> {
        saved::unfinished(context)
    }

    fn resume(&self, record: &str, context: &mut Context) -> Option<Flow> {
        saved::restore(SavedRound::read(record, &context.store)?, context)
    }

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow {
        Board::challenge(theirs, Box::new(ArcadeRound::Challenge), context)
    }

    fn begun_challenge(&self, theirs: &Table, context: &Context) -> Option<String> {
        saved::all(&context.store).into_iter().find(|saved| saved.is_against(theirs, context)).map(|it| it.record)
    }

    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        saved::line_up(rules, sets)
    }

    fn prepare_import(&self, theirs: &mut Records, store: &mut Store) {
        import::prepare(theirs, store);
    }

    fn take_up_save(&self, context: &mut Context) {
        saved::migrate(&mut context.store);
        context.store.fill_calendar();
    }

    fn keep_up(&self, _: Screen, context: &mut Context) -> Flow {
        context.open_prizes(context.store.all_stars());
        Flow::Stay
    }

    /// A preview would be over before the player had looked up, so such a level waits behind its goals.
    fn opening(&self, context: &mut Context) -> Flow {
        let index = journey::next_level(context);
        match context.bundle.levels.get(index).filter(|_| context.skin.opens_in_level) {
            Some(level) if level.modes.contains(&Mode::Preview) => self.press(Action::Goals(index), context),
            Some(_) => journey::start(index, context),
            None => Flow::Stay,
        }
    }

    fn open(&self, screen: Screen, _: &Context) -> Option<Box<dyn Activity>> {
        let write = match screen {
            Screen::Journey => return Some(Box::new(map::Map)),
            Screen::Daily => return Some(Box::new(daily::Daily(0))),
            Screen::Album => album::page,
            Screen::Statistics => statistics::page,
            _ => return None,
        };
        Some(Box::new(Page(screen, write)))
    }

    fn press(&self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Level(index) => return journey::start(index, context),
            Action::Goals(index) if index < context.bundle.levels.len() && context.store.is_unlocked(index) => {
                return Flow::Over(Box::new(goals::Goals(index)));
            }
            Action::CopyDaily => context.copy(daily::result_text(context)),
            _ => {}
        }
        Flow::Stay
    }
}
