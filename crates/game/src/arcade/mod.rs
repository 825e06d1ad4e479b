//! The game of symbols: free play, the journey, the daily board and statistics.

mod daily;
mod journey;
mod menu;
mod progress;
mod round;
mod statistics;

use memory_match_engine::{Lineup, Rules};

use self::round::ArcadeRound;
use crate::activity::board::Board;
use crate::activity::pages::Page;
use crate::activity::{Activity, Flow};
use crate::bundle::Packed;
use crate::context::{Context, Store};
use crate::event::Launch;
use crate::host::Host;
use crate::input::{Action, Screen};
use crate::modes::{Mode, Modes};
use crate::shell::Program;
use crate::table::Table;

const SAVED_ROUND: &str = "round";

struct Arcade;

pub(crate) fn open(
    packed: &Packed,
    store: &dyn Fn(&str) -> Store,
    _: &dyn Host,
    _: &Launch,
) -> (Store, Box<dyn Program>) {
    (store(&packed.bundle.id), Box::new(Arcade))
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

    fn resume(&self, context: &mut Context) -> Option<Flow> {
        let fields = Board::saved(SAVED_ROUND, context);
        let purpose = Box::new(ArcadeRound::saved_as(&fields));
        Board::restore(&fields, Vec::new(), purpose, &|rules, sets| self.line_up(rules, sets), context)
    }

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow {
        Board::challenge(theirs, Box::new(ArcadeRound::Challenge), context)
    }

    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        sets.is_empty().then(|| Lineup::identical(rules))
    }

    fn merge(&self, key: &str, ours: &str, theirs: &str) -> String {
        progress::merge(key, ours, theirs).to_owned()
    }

    fn open(&self, screen: Screen) -> Option<Box<dyn Activity>> {
        let write = match screen {
            Screen::Journey => journey::map,
            Screen::Daily => daily::page,
            Screen::Statistics => statistics::page,
            _ => return None,
        };
        Some(Box::new(Page(screen, write)))
    }

    fn press(&self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Level(index) => return journey::start(index, context),
            Action::CopyDaily => context.copy(daily::result_text(context)),
            _ => {}
        }
        Flow::Stay
    }
}
