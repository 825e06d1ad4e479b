//! The stack of screens, and the way between them. It knows no activity's insides.

mod hold;
mod music;
mod notice;
mod saves;
mod view;

use memory_match_engine::{Lineup, Rules};

use self::hold::Holding;
use self::music::Music;
use crate::activity::analysis::Analysis;
use crate::activity::pages::menu::Unfinished;
use crate::activity::{Activity, Flow, pages};
use crate::context::{Context, HostEvent, Notice, Store};
use crate::event::Effect;
use crate::input::{Action, Assignment, Change, Field, Input, Screen};
use crate::modes::Modes;
use crate::records::Records;
use crate::table::Table;
use crate::view::Markup;

/// A device that slept for longer counts one day, so that a round's clock never runs out of range.
const LONGEST_STEP_MS: u64 = 86_400_000;

/// What is being played, which decides what comes next: the arcade, or a lesson.
pub(crate) trait Program {
    fn menu(&self) -> Box<dyn Activity>;

    fn start(&self, modes: Modes, context: &mut Context) -> Flow;

    /// What the save holds to go on with: what was played last, first.
    fn unfinished(&self, context: &Context) -> Vec<Unfinished>;

    /// Goes on from a record. Nothing, where a rebuilt game no longer holds its cards.
    fn resume(&self, record: &str, context: &mut Context) -> Option<Flow>;

    fn challenge(&self, theirs: &Table, context: &mut Context) -> Flow;

    /// The record of a challenge against this round that is under way.
    fn begun_challenge(&self, theirs: &Table, context: &Context) -> Option<String>;

    /// Which cards look alike on a board of these sets, unless it has no such board.
    fn line_up(&self, rules: &Rules, sets: &[usize]) -> Option<Lineup>;

    /// Gives the records of another device's save the names that they are to have here.
    fn prepare_import(&self, _theirs: &mut Records, _store: &mut Store) {}

    /// Records that were given up have just come back.
    fn follow_undo(&self, _context: &mut Context) {}

    /// The save has just been opened, or exchanged for another.
    fn take_up_save(&self, _context: &mut Context) {}

    /// What the game opens with in the place of its menu.
    fn opening(&self, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// A screen of its own.
    fn open(&self, _screen: Screen, _context: &Context) -> Option<Box<dyn Activity>> {
        None
    }

    /// A button of its own.
    fn press(&self, _action: Action, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// A message from a class server.
    fn hear(&self, _message: &str, _context: &mut Context) {}

    /// Asked after every event, with the screen at the bottom of the stack.
    fn keep_up(&self, _screen: Screen, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// Whether a server has all that matters of the save.
    fn is_kept_elsewhere(&self) -> bool {
        false
    }

    /// What stands at the top of a screen's sheet.
    fn banner(&self, _page: &mut Markup, _screen: Screen) {}
}

pub(crate) struct Shell {
    pub context: Context,
    program: Box<dyn Program>,
    /// Never empty. Back returns to the one below.
    stack: Vec<Box<dyn Activity>>,
    holding: Holding,
    music: Music,
    /// With the time at which it goes.
    timed_notice: Option<(Notice, u64)>,
}

impl Shell {
    pub fn new(mut context: Context, program: Box<dyn Program>) -> Self {
        program.take_up_save(&mut context);
        context.emit(HostEvent::Ready);
        let replay = context.address.get("replay").map(str::to_owned);
        let mut shell = Self {
            context,
            stack: vec![program.menu()],
            program,
            holding: Holding::default(),
            music: Music::default(),
            timed_notice: None,
        };
        // After a reload the address still holds the replay, but Continue is what is wanted.
        let theirs = replay.and_then(|code| shell.read_replay(&code));
        if let Some(theirs) = theirs.filter(|theirs| shell.program.begun_challenge(theirs, &shell.context).is_none()) {
            shell.push(Box::new(Analysis::new(theirs, true)));
        } else if shell.context.notice.is_none() {
            let opening = shell.program.opening(&mut shell.context);
            shell.go(opening);
        }
        shell.keep_up();
        shell.context.store.flush();
        shell
    }

    pub fn pass_time(&mut self, now_ms: u64) {
        let elapsed_ms = now_ms.saturating_sub(self.context.now_ms).min(LONGEST_STEP_MS) as u32;
        self.context.now_ms = self.context.now_ms.max(now_ms);
        if !self.holding.is_on() {
            self.tell(Change::ElapsedMs(elapsed_ms));
        }
    }

    pub fn next_wake_ms(&self) -> Option<u32> {
        let waits = self.stack.iter().filter_map(|activity| activity.next_wake_ms(&self.context));
        let notice = self.timed_notice.map(|(_, end)| end.saturating_sub(self.context.now_ms) as u32);
        waits.chain(self.music.next_wake_ms(&self.context)).chain(notice).min().filter(|_| !self.holding.is_on())
    }

    /// How often Back can be pressed before the menu is reached.
    pub fn depth(&self) -> usize {
        let bottom = &self.stack[0];
        self.stack.len() - usize::from(matches!(bottom.screen(), Screen::Menu | Screen::Join))
            + usize::from(bottom.came_from().is_some())
    }

    /// Tells every screen, since a board lies under those that are opened over it.
    pub fn tell(&mut self, change: Change) {
        self.stack.iter_mut().for_each(|activity| activity.follow(change, &mut self.context));
    }

    pub fn set_visible(&mut self, is_visible: bool) {
        self.context.is_visible = is_visible;
        if !is_visible {
            self.tell(Change::Hidden);
            self.context.perform(Effect::Silence);
        }
    }

    pub fn takes_input(&self) -> bool {
        !self.holding.is_on() && self.stack[0].takes_input()
    }

    pub fn take(&mut self, input: Input) {
        match input {
            Input::Action(_) => (self.context.notice, self.timed_notice) = (None, None),
            Input::Card(_) => drop(self.context.notice.take_if(|notice| *notice == Notice::Replaced)),
            _ => {}
        }
        let flow = match (self.offer(self.stack.len() - 1, input), input) {
            (Flow::Pass, Input::Action(action)) => self.press(action),
            (Flow::Pass, Input::Back) => self.go_back(),
            (Flow::Pass, Input::Typed(Field::Seat(seat), name)) => return self.context.name_seat(seat, name),
            (flow, _) => flow,
        };
        self.go(flow);
    }

    /// Ends the handling of an event, and gives all that the page is to do.
    pub fn settle(&mut self) -> Vec<Effect> {
        self.keep_up();
        let theme = self.theme().to_owned();
        self.music.keep_going(self.stack[0].is_in_play() && !self.holding.is_on(), &theme, &mut self.context);
        if std::mem::take(&mut self.context.store.was_set_aside) {
            self.context.notice = Some(Notice::SetAside);
        }
        self.time_the_notice();
        self.context.store.flush();
        std::mem::take(&mut self.context.effects)
    }

    pub fn hear(&mut self, message: &str) {
        self.program.hear(message, &mut self.context);
    }

    /// One step may lead to another, as from joining to the menu and on to a race.
    fn keep_up(&mut self) {
        loop {
            match self.program.keep_up(self.stack[0].screen(), &mut self.context) {
                Flow::Stay => return,
                flow => self.go(flow),
            }
        }
    }

    fn offer(&mut self, depth: usize, input: Input) -> Flow {
        self.stack[depth].handle(input, &mut self.context)
    }

    /// The buttons that do the same on any screen.
    fn press(&mut self, action: Action) -> Flow {
        let context = &mut self.context;
        match action {
            Action::Start => return Flow::Start(Modes::default()),
            Action::StartWith(mode) => return self.program.start(context.settings.modes.with(mode), context),
            Action::Continue => {
                let latest = self.program.unfinished(context).into_iter().next();
                return self.resume(&latest.map(|latest| latest.record).unwrap_or_default());
            }
            Action::ContinueWith(record) => return self.resume(record),
            Action::Undo => return self.undo(),
            Action::Restart => return self.restart(),
            Action::Menu => return Flow::Home(None),
            Action::Back => return self.go_back(),
            Action::Open(screen) => self.open(screen),
            Action::Set(Assignment(setting, value)) => context.change(setting, value),
            Action::Toggle(switch) => context.toggle(switch),
            Action::More(count) => context.step(count, 1),
            Action::Less(count) => context.step(count, -1),
            Action::Mode(mode) => context.toggle_mode(mode),
            Action::Export => context.effects.push(Effect::Export(context.store.export())),
            Action::NotNow => context.store.put_off_backup(),
            Action::Print => context.perform(Effect::Print),
            _ => return self.program.press(action, context),
        }
        Flow::Stay
    }

    fn resume(&mut self, record: &str) -> Flow {
        self.program.resume(record, &mut self.context).unwrap_or(Flow::Start(Modes::default()))
    }

    fn read_replay(&mut self, code: &str) -> Option<Table> {
        let table = Table::of_replay(code, &|rules, sets| self.program.line_up(rules, sets), &self.context);
        table.map_err(|notice| self.context.notice = Some(notice)).ok()
    }

    fn restart(&mut self) -> Flow {
        match self.offer(0, Input::Action(Action::Restart)) {
            Flow::Pass => Flow::Start(Modes::default()),
            flow => flow,
        }
    }

    fn go_back(&mut self) -> Flow {
        self.context.notice = None;
        if self.stack.len() > 1 {
            self.stack.pop();
        } else if self.stack[0].screen() != Screen::Menu {
            return Flow::Home(None);
        }
        Flow::Stay
    }

    fn go(&mut self, flow: Flow) {
        let context = &mut self.context;
        match flow {
            Flow::Stay | Flow::Pass => {}
            Flow::Show(activity) => {
                self.stop_play();
                self.show(activity);
            }
            Flow::Over(activity) => self.push(activity),
            Flow::Deal(board) => self.deal(board),
            Flow::AskForReward => self.ask_for_reward(),
            Flow::Analyse(table) => self.push(Box::new(Analysis::new(*table, false))),
            Flow::Watch(code) => {
                if let Some(table) = self.read_replay(&code) {
                    self.push(Box::new(Analysis::new(table, true)));
                }
            }
            Flow::Start(played) => {
                let flow = self.program.start(context.modes_after(played), context);
                self.go(flow);
            }
            Flow::Challenge(theirs) => {
                let begun = self.program.begun_challenge(&theirs, context);
                let resumed = begun.and_then(|record| self.program.resume(&record, context));
                let flow = resumed.unwrap_or_else(|| self.program.challenge(&theirs, context));
                self.go(flow);
            }
            Flow::Home(over_it) => {
                context.notice = None;
                context.perform(Effect::Silence);
                self.show(self.program.menu());
                over_it.into_iter().for_each(|screen| self.open(screen));
            }
            // The round on the table belongs to the save that it was played from.
            Flow::OtherSave => {
                context.reread_settings();
                self.program.take_up_save(context);
                self.stack[0] = self.program.menu();
            }
        }
    }

    fn open(&mut self, screen: Screen) {
        let is_over_menu = self.stack[0].screen() == Screen::Menu;
        self.stack.extend(self.program.open(screen, &self.context).or_else(|| pages::open(screen, is_over_menu)));
    }

    fn show(&mut self, activity: Box<dyn Activity>) {
        self.stack.clear();
        self.push(activity);
    }

    fn push(&mut self, mut activity: Box<dyn Activity>) {
        activity.follow(Change::Entered, &mut self.context);
        self.stack.push(activity);
    }
}
