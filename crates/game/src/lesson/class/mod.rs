//! A lesson that a class server has served: the same lesson, with a name asked first, answers sent as they are given,
//! and the teacher's races. What is public here is the server's side of the same rules.

mod course;
mod delivery;
mod join;
mod line;
mod message;
mod pupils;
mod racing;
mod syllabus;
mod waiting;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use memory_match_engine::{Lineup, Rules};

pub use self::course::{Course, Leg, PENALTY_MS, Position};
use self::join::Join;
use self::line::{CONNECTING, Line, SENDING};
pub use self::message::{FromPupil, Phase, Progress, RaceNews, Refusal, ToPupil};
use self::pupils::NAME;
use self::racing::Racing;
pub use self::syllabus::{Retired, Syllabus};
use super::{Edition, LOG, Teaching, merge};
use crate::activity::pages::menu::Unfinished;
use crate::activity::{Activity, Flow};
use crate::address::Address;
use crate::bundle::Packed;
use crate::context::words::Key;
use crate::context::{Context, HostEvent, Merge, Store};
use crate::event::Launch;
use crate::host::Host;
use crate::input::{Action, Screen};
use crate::modes::Modes;
use crate::shell::Program;
use crate::table::Table;
use crate::view::{Markup, icons, put};

/// The address's key that holds a pupil's own, in a link to go on from another device.
pub const PUPIL_KEY: &str = "pupil";
/// How the record of a go at a race's quiz begins.
const RACE_TRY: &str = "try:race";

/// What the class's screens share.
#[derive(Clone)]
struct Class {
    edition: Rc<Edition>,
    line: Rc<RefCell<Line>>,
}

struct InClass {
    lesson: Teaching,
    class: Class,
    /// The race as it stood when the pupil was last taken to it: its id and phase, and whether it could be played.
    shown: Cell<Option<(u64, Phase, bool)>>,
    /// False once the pupil has left it for the menu.
    is_at_race: Cell<bool>,
    is_reloading: Cell<bool>,
}

/// The save is named after the class's code, which the page has for its lesson's id, and so outlives any correction.
pub(crate) fn open(
    packed: &Packed,
    store: &dyn Fn(&str, Merge) -> Store,
    device: &dyn Host,
    launch: &Launch,
) -> (Store, Box<dyn Program>) {
    // Where storage is full, only the tab remembers who is playing.
    let of_this_tab = Store::player_of_this_tab(device, &packed.lesson_id);
    let (mut edition, mut store) = (Edition::of(packed, launch, None), store(&packed.lesson_id, merge));
    store.keep_undo_apart(&edition.rules);
    edition.follow(&store);
    let address = Address::parse(&launch.fragment);
    if let Some(key) = address.get(PUPIL_KEY).or(of_this_tab.as_deref()).filter(|key| *key != store.player()) {
        store.switch_to(key);
    }
    let class = Class { edition: Rc::new(edition), line: Rc::default() };
    let lesson = Teaching { edition: class.edition.clone() };
    let (shown, is_at_race, is_reloading) = Default::default();
    (store, Box::new(InClass { lesson, class, shown, is_at_race, is_reloading }))
}

impl InClass {
    fn join(&self, screen: Screen) -> Box<dyn Activity> {
        Box::new(Join { class: self.class.clone(), screen, name: String::new() })
    }

    /// Takes the pupil to the race whenever it moves on, and from a cleared board to what follows.
    fn follow_race(&self, screen: Screen, context: &Context) -> Flow {
        let mut line = self.class.line.borrow_mut();
        let stands = line.racing.as_ref().map(|it| (it.news.id, it.news.phase, it.is_on(context)));
        let has_jumped = line.racing.as_mut().is_some_and(|racing| std::mem::take(&mut racing.has_jumped));
        drop(line);
        let has_moved_on = self.shown.replace(stands) != stands;
        let is_at_race = self.is_at_race.get() && screen != Screen::Menu;
        let is_called = has_moved_on && stands.is_some_and(|(_, phase, _)| phase != Phase::Over);
        self.is_at_race.set(stands.is_some() && (is_at_race || is_called));
        if is_called || is_at_race && (has_moved_on || has_jumped || screen == Screen::Results) {
            return self.class.race_on(context);
        }
        Flow::Stay
    }
}

impl Program for InClass {
    fn menu(&self) -> Box<dyn Activity> {
        self.lesson.menu()
    }

    fn start(&self, modes: Modes, context: &mut Context) -> Flow {
        self.lesson.start(modes, context)
    }

    fn unfinished(&self, context: &Context) -> Vec<Unfinished> {
        self.lesson.unfinished(context)
    }

    fn resume(&self, record: &str, context: &mut Context) -> Option<Flow> {
        self.lesson.resume(record, context)
    }

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow {
        self.lesson.challenge(theirs, context)
    }

    fn begun_challenge(&self, theirs: &Table, context: &Context) -> Option<String> {
        self.lesson.begun_challenge(theirs, context)
    }

    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup> {
        self.lesson.line_up(rules, sets)
    }

    fn take_up_save(&self, context: &mut Context) {
        self.class.edition.note_in(&mut context.store);
    }

    fn open(&self, screen: Screen, context: &Context) -> Option<Box<dyn Activity>> {
        if screen == Screen::Players { Some(self.join(screen)) } else { self.lesson.open(screen, context) }
    }

    fn press(&self, action: Action, context: &mut Context) -> Flow {
        if let Action::Race = action {
            self.is_at_race.set(true);
            self.class.line.borrow_mut().racing.iter_mut().for_each(Racing::serve_penalty);
            return self.class.race_on(context);
        }
        self.lesson.press(action, context)
    }

    fn hear(&self, message: &str, context: &mut Context) {
        self.class.line.borrow_mut().hear(message, context);
    }

    fn keep_up(&self, screen: Screen, context: &mut Context) -> Flow {
        context.launch.learner = context.store.get(NAME).unwrap_or_default().to_owned();
        let mut line = self.class.line.borrow_mut();
        line.keep_up(context);
        if line.wants_reload(matches!(screen, Screen::Menu | Screen::Race)) && !self.is_reloading.replace(true) {
            context.emit(HostEvent::ForServer("reload", ""));
        }
        drop(line);
        match (context.launch.learner.is_empty(), screen == Screen::Join) {
            (true, true) => Flow::Stay,
            (true, false) => Flow::Show(self.join(Screen::Join)),
            (false, true) => Flow::Home(None),
            (false, false) => self.follow_race(screen, context),
        }
    }

    fn is_kept_elsewhere(&self) -> bool {
        true
    }

    fn banner(&self, page: &mut Markup, screen: Screen) {
        let line = self.class.line.borrow();
        let (is_complete, key) = line.status(page.context);
        let has_answered = page.context.store.get(LOG).is_some();
        let is_trouble = !is_complete && key != SENDING && key != CONNECTING || line.refusal.is_some();
        let is_worth_saying = match screen {
            Screen::Menu | Screen::Results | Screen::Race => has_answered || is_trouble,
            Screen::Quiz => is_trouble,
            _ => false,
        };
        if is_worth_saying {
            put!(page, "<p class=$ data-sent=$>", if is_trouble { "trouble" } else { "delivery" }, is_complete);
            page.icon(if is_complete && !is_trouble { icons::TICK } else { icons::CLOCK });
            put!(page, "$</p>", Key(key));
        }
        if screen == Screen::Menu && line.racing.is_some() {
            page.button("to-race", &Action::Race, icons::TROPHY, "class.race");
        }
    }
}
