//! The whole game's state, and the one call that changes it.

mod actions;
mod dealing;
mod finishing;
mod hosting;
mod playing;
mod quizzing;
mod reviewing;
mod screens;
mod sounding;

use std::rc::Rc;

use memory_match_engine::{Move, Phase};

use crate::address::Address;
use crate::bundle::Bundle;
use crate::event::{Effect, Event};
use crate::host::Host;
use crate::lesson::{Course, Looks};
use crate::records::Unreadable;
use crate::setting::{Setting, Settings};
use crate::sitting::Sitting;
use crate::store::Store;
use crate::words::{Piece, Words};
use hosting::Hosting;
pub(crate) use quizzing::Quizzing;
pub(crate) use reviewing::Reviewing;
pub(crate) use screens::Screen;

/// A device that slept for longer counts one day, so that a round's clock never runs out of range.
const LONGEST_STEP_MS: u64 = 86_400_000;

/// What the page knows when it opens.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The address after its `#`.
    pub fragment: String,
    /// The address before it, when a friend could open it. From a local file, replays are codes.
    pub public_address: Option<String>,
    /// The browser's language tags, the favourite first, with commas between.
    pub languages: String,
    /// The unpacked text of the address's `deck`.
    pub linked_deck: Option<String>,
    /// Whether the host wants a break between rounds.
    pub breaks: bool,
    /// The learner's progress, when the host keeps it instead of the device.
    pub progress: Option<String>,
    pub learner: String,
}

pub struct App {
    pub(crate) bundle: Bundle,
    host: Rc<dyn Host>,
    pub(crate) launch: Launch,
    pub(crate) address: Address,
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) words: Words,
    looks: Option<Looks>,
    /// Never empty. Back returns to the one below.
    screens: Vec<Screen>,
    pub(crate) sitting: Option<Sitting>,
    pub(crate) course: Option<Course>,
    pub(crate) quizzing: Quizzing,
    pub(crate) reviewing: Option<Reviewing>,
    pub(crate) hosting: Hosting,
    /// Counts the boards laid out, so that the page knows a new one from a changed one.
    pub(crate) deal_number: u32,
    pub(crate) viewport: (u32, u32),
    is_visible: bool,
    /// The key of a message that shows until the next action.
    pub(crate) notice: Option<&'static str>,
    /// What is typed in the screen's one-off field: a replay code or a new player's name.
    pub(crate) draft: String,
    pub(crate) is_confirming_erase: bool,
    now_ms: u64,
    results_due_ms: Option<u64>,
    music_due_ms: Option<u64>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(mut bundle: Bundle, host: Rc<dyn Host>, launch: Launch, viewport: (u32, u32)) -> Self {
        let link = launch.linked_deck.as_ref().filter(|_| bundle.lesson.is_none());
        let link_fault = link.and_then(|text| bundle.adopt_link(text).err());
        let address = Address::parse(&launch.fragment);
        let store = Store::open(host.clone(), launch.progress.is_none().then_some(&bundle.id));
        let settings = Settings::resolve(&bundle, &address, &store, &launch.languages);
        let mut app = Self {
            words: Words::new(host.clone(), &bundle, settings.get(Setting::Language) as usize),
            looks: bundle.lesson.as_ref().map(Looks::of),
            notice: link_fault.map(|fault| unreadable_notice(fault, "notice.badDeck")),
            quizzing: Quizzing::for_pupil(&launch.learner),
            bundle,
            host,
            launch,
            address,
            store,
            settings,
            screens: vec![Screen::Menu],
            sitting: None,
            course: None,
            reviewing: None,
            hosting: Hosting::default(),
            deal_number: 0,
            viewport,
            is_visible: true,
            draft: String::new(),
            is_confirming_erase: false,
            now_ms: 0,
            results_due_ms: None,
            music_due_ms: None,
            effects: Vec::new(),
        };
        app.adopt_hosted_progress();
        app.emit("ready", &[]);
        if let Some(code) = app.address.get("replay").map(str::to_owned) {
            app.watch(&code);
        }
        app
    }

    /// `now_ms` is any clock that never runs backwards.
    pub fn handle(&mut self, event: Event, now_ms: u64) -> Vec<Effect> {
        self.pass_time(now_ms);
        match event {
            Event::Resized { width, height } => self.resize((width, height)),
            Event::Visible(visible) => self.set_visible(visible),
            Event::Command(command, value) => self.obey(command, value),
            Event::Clipped(slot) => self.enlarge(slot),
            Event::Tick => {}
            // A quick extra tap on the last pair must not skip the results.
            _ if self.hosting.is_holding() || self.results_due_ms.is_some() => {}
            _ => self.take_input(event),
        }
        self.keep_music_going();
        if std::mem::take(&mut self.store.was_set_aside) {
            self.notice = Some("notice.setAside");
        }
        std::mem::take(&mut self.effects)
    }

    fn take_input(&mut self, event: Event) {
        match event {
            Event::Card(slot) => self.tap(slot),
            Event::Dropped { from, onto } => self.drop_card(from, onto),
            Event::Focused(slot) => self.point_at(slot),
            Event::FirstCard => self.point_at(0),
            Event::LastCard => self.point_at(usize::MAX),
            Event::Steer(direction) if self.screen() == Screen::Review => self.steer_review(direction),
            Event::Steer(direction) => self.steer_cursor(direction),
            Event::Back | Event::TogglePause if self.screen() == Screen::Board => self.set_paused(!self.is_paused()),
            Event::Back => self.go_back(),
            Event::Action(action, value) => self.press(action, value),
            Event::Typed(field, text) => self.take_text(field, text),
            Event::Imported(text) => self.import(text),
            Event::Copied(done) => self.notice = Some(if done { "notice.copied" } else { "notice.notCopied" }),
            _ => {}
        }
    }

    fn pass_time(&mut self, now_ms: u64) {
        let elapsed = now_ms.saturating_sub(self.now_ms).min(LONGEST_STEP_MS) as u32;
        self.now_ms = self.now_ms.max(now_ms);
        if self.results_due_ms.take_if(|due| *due <= now_ms).is_some() {
            self.show(Screen::Results);
        }
        if !self.hosting.is_holding() {
            self.advance_round(elapsed);
            self.advance_playback();
        }
    }

    /// How long until the game next needs an [`Event::Tick`]. With none due, the page sleeps.
    pub fn next_wake_ms(&self) -> Option<u32> {
        let playback = self.reviewing.as_ref().and_then(|reviewing| reviewing.next_step_ms);
        let deadlines = [self.results_due_ms, self.music_due_ms, playback].into_iter().flatten();
        let waits = deadlines.map(|due| due.saturating_sub(self.now_ms) as u32);
        waits.chain(self.round_wake_ms()).min().filter(|_| !self.hosting.is_holding())
    }

    fn phase(&self) -> Option<Phase> {
        self.sitting.as_ref().map(|sitting| sitting.round.phase())
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.phase() == Some(Phase::Paused)
    }

    /// Whether a round's clock is running.
    fn is_in_play(&self) -> bool {
        self.allows(Move::Pause)
    }

    pub(crate) fn allows(&self, action: Move) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.round.check(action).is_ok())
    }

    fn set_visible(&mut self, visible: bool) {
        self.is_visible = visible;
        if visible {
            self.store.refresh();
        } else {
            self.set_paused(true);
            self.stop_playback();
            self.effects.push(Effect::Silence);
        }
    }

    pub(crate) fn today(&self) -> u64 {
        self.host.local_seconds() / 86_400
    }

    fn announce(&mut self, sentences: &[&dyn Piece]) {
        self.effects.push(Effect::Announce(self.words.join(" ", sentences)));
    }
}

fn unreadable_notice(fault: Unreadable, damaged: &'static str) -> &'static str {
    if fault == Unreadable::Newer { "notice.newer" } else { damaged }
}
