//! The game's front: it chooses what to play, and turns the page's strings into types.

use std::rc::Rc;

use crate::bundle::{Bundle, Packed};
use crate::context::{Context, Merge, Notice, Store, Switch};
use crate::event::{Effect, Event, Finding, Launch};
use crate::host::{Host, NoHost};
use crate::input::{Action, Change, Command, Field, Input};
use crate::shell::{Program, Shell};
use crate::view::{Markup, View};
use crate::{arcade, lesson};

pub struct App(Shell);

/// Opens the save of one kind of game, and gives what plays it.
type Opener = fn(&Packed, &dyn Fn(&str, Merge) -> Store, &dyn Host, &Launch) -> (Store, Box<dyn Program>);

impl App {
    pub fn new(bundle: Bundle, host: Rc<dyn Host>, launch: Launch, viewport: (u32, u32)) -> Self {
        Self::full(bundle.into(), host, launch, viewport)
    }

    /// Plays whatever it is given, and the lesson in a link too.
    pub fn full(mut packed: Packed, host: Rc<dyn Host>, mut launch: Launch, viewport: (u32, u32)) -> Self {
        let link = launch.linked_deck.take().filter(|_| packed.bundle.lesson.is_none());
        let fault = link.and_then(|text| packed.adopt_link(&text).err());
        let open = if packed.bundle.lesson.is_some() { Self::lesson } else { Self::arcade };
        open(packed, host, launch, viewport).with_notice(fault.map(|fault| Notice::of(fault, Notice::BadDeck)))
    }

    /// Plays a lesson. A player that calls no other constructor carries nothing of the arcade.
    pub fn lesson(packed: Packed, host: Rc<dyn Host>, launch: Launch, viewport: (u32, u32)) -> Self {
        Self::open(lesson::open, packed, host, launch, viewport)
    }

    /// Plays a lesson that a class server has served. No other constructor brings in anything of classes.
    pub fn class(packed: Packed, host: Rc<dyn Host>, launch: Launch, viewport: (u32, u32)) -> Self {
        Self::open(lesson::class::open, packed, host, launch, viewport)
    }

    /// Plays a game of symbols. A player that calls no other constructor carries nothing of lessons.
    pub fn arcade(packed: Packed, host: Rc<dyn Host>, launch: Launch, viewport: (u32, u32)) -> Self {
        let notice = launch.linked_deck.is_some().then_some(Notice::NoLinks);
        Self::open(arcade::open, packed, host, launch, viewport).with_notice(notice)
    }

    fn with_notice(mut self, notice: Option<Notice>) -> Self {
        self.0.context.notice = self.0.context.notice.or(notice);
        self
    }

    fn open(opener: Opener, packed: Packed, host: Rc<dyn Host>, launch: Launch, viewport: (u32, u32)) -> Self {
        let store = |id: &str, merge| Store::open(host.clone(), id, merge, launch.progress.is_none());
        let (store, program) = opener(&packed, &store, &*host, &launch);
        Self(Shell::new(Context::new(packed, host, launch, store, viewport), program))
    }

    /// `now_ms` is any clock that never runs backwards.
    pub fn handle(&mut self, event: Event, now_ms: u64) -> Vec<Effect> {
        let shell = &mut self.0;
        let is_still_there = shell.follow_other_tabs();
        shell.pass_time(now_ms);
        match event {
            Event::Tick => {}
            Event::Resized { width, height } => {
                shell.context.viewport = (width, height);
                shell.tell(Change::Resized);
            }
            Event::Visible(is_visible) => shell.set_visible(is_visible),
            Event::Clipped(slot) => shell.tell(Change::Clipped(slot)),
            Event::Command(name, value) => Command::parse(name, value).into_iter().for_each(|it| shell.obey(it)),
            _ if !shell.takes_input() => {}
            Event::Imported(text) => shell.import(text),
            _ if !is_still_there => {}
            Event::Copied(is_done) => {
                shell.context.notice = Some(if is_done { Notice::Copied } else { Notice::NotCopied })
            }
            Event::Card(slot) => shell.take(Input::Card(slot)),
            Event::Dropped { from, onto } => shell.take(Input::Dropped { from, onto }),
            Event::Focused(slot) => shell.take(Input::PointAt(slot)),
            Event::FirstCard => shell.take(Input::PointAt(0)),
            Event::LastCard => shell.take(Input::PointAt(usize::MAX)),
            Event::Steer(direction) => shell.take(Input::Steer(direction)),
            Event::Back => shell.take(Input::Back),
            Event::TogglePause => shell.take(Input::TogglePause),
            Event::Typed(field, text) => shell.take(Input::Typed(Field::parse(field), text)),
            Event::Action(key, value) => {
                Action::parse(key, value).into_iter().for_each(|it| shell.take(Input::Action(it)))
            }
        }
        shell.settle()
    }

    /// Takes in a message from the class server, or from the script that holds the line to it. The next event acts on it.
    pub fn hear(&mut self, message: &str, now_ms: u64) {
        self.0.follow_other_tabs();
        self.0.pass_time(now_ms);
        self.0.hear(message);
    }

    /// The next event shows what follows from it.
    pub fn note(&mut self, finding: Finding) {
        self.0.follow_other_tabs();
        self.0.context.note(finding);
    }

    /// How long until the game next needs an [`Event::Tick`]. With none due, the page sleeps.
    pub fn next_wake_ms(&self) -> Option<u32> {
        self.0.next_wake_ms()
    }

    pub fn view(&self) -> View {
        self.0.view()
    }

    /// How many screens lie between this one and the menu, for the browser's own Back.
    pub fn depth(&self) -> usize {
        self.0.depth()
    }

    pub fn title(&self) -> &str {
        self.0.context.title()
    }

    /// Whether the page should keep audio ready.
    pub fn wants_audio(&self) -> bool {
        self.0.wants_audio()
    }

    /// Whether words may be read aloud without a change of settings.
    pub fn wants_voices(&self) -> bool {
        self.0.context.is_lesson() || self.0.context.settings.is_on(Switch::ReadAloud)
    }

    /// Whether the player's language is among those that were [held back](Packed::hold_back_languages).
    pub fn lacks_language(&self) -> bool {
        let context = &self.0.context;
        context.bundle.languages[context.settings.language].strings.is_empty()
    }

    pub fn supply_languages(&mut self, held_back: &str) {
        self.0.context.bundle.supply_languages(held_back);
        self.0.context.reread_settings();
    }
}

/// The `<body>` that a built page starts with: the start screen, painted before any script runs.
pub fn first_paint(bundle: &Bundle) -> String {
    first_paint_of(&bundle.clone().into())
}

/// Likewise, with its skin. It is the menu even where the game opens in a level, whose deal is not known yet.
pub fn first_paint_of(packed: &Packed) -> String {
    let mut packed = packed.clone();
    packed.skin.opens_in_level = false;
    paint(App::full(packed, Rc::new(NoHost), Launch::default(), (0, 0)))
}

/// Likewise for [`App::class`].
pub fn first_paint_in_class(packed: &Packed) -> String {
    paint(App::class(packed.clone(), Rc::new(NoHost), Launch::default(), (0, 0)))
}

fn paint(App(shell): App) -> String {
    Markup::written(&shell.context, &|page| shell.body(page))
}
