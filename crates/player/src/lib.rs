//! The game in a browser. It turns the page's events into the game's, and shows what comes back.
//! It knows no rule.

mod audio;
mod device;
mod dom;
mod field;
mod focus;
mod history;
mod input;
mod media;
mod page;
mod promises;
mod sparks;
mod speech;
mod stage;
mod text_fit;
mod tone;
mod transfer;

use std::cell::RefCell;
use std::rc::Rc;

use memory_match_game::bundle::Packed;
use memory_match_game::{App, Effect, Event, Finding, Launch};
use wasm_bindgen::prelude::*;
use web_sys::{AudioBufferSourceNode, AudioContext, Element};

use dom::{Timer, document, window};

/// Only a lesson has cards with text, pictures or sounds.
const PLAYS_LESSONS: bool = cfg!(feature = "lesson");

/// A quarter of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
extern "C" {
    /// What the loader found: the linked deck, and the adapters' wishes.
    pub type Setup;
    #[wasm_bindgen(method, getter)]
    fn deck(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn breaks(this: &Setup) -> bool;
    #[wasm_bindgen(method, getter)]
    fn progress(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn learner(this: &Setup) -> Option<String>;
    #[wasm_bindgen(method)]
    fn emit(this: &Setup, json: &str);
    /// Decodes the recording that an element stands for, once it has arrived, and starts `source` with it.
    #[wasm_bindgen(method)]
    fn decode(this: &Setup, element: &Element, context: &AudioContext, source: Option<&AudioBufferSourceNode>);
}

struct Player {
    app: App,
    setup: Setup,
    page: page::Page,
    history: history::History,
    audio: audio::Audio,
    media: media::Media,
    speech: speech::Speech,
    pointer: input::Pointer,
    pads: input::Pads,
    wake: Timer,
}

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// Events that the player's own work sets off, such as a change of focus, find it busy and are dropped.
fn with_player(work: &dyn Fn(&mut Player)) {
    PLAYER.with(|player| {
        if let Ok(Some(player)) = player.try_borrow_mut().as_deref_mut() {
            work(player);
        }
    });
}

/// Takes over the start screen, unless the player's language has yet to arrive. `packed` is what the packer encoded.
#[wasm_bindgen]
pub fn start(packed: &[u8], setup: Setup) -> bool {
    let location = window().location();
    let address = location.href().unwrap_or_default();
    let (base, fragment) = address.split_once('#').unwrap_or((&address, ""));
    // A frame's own address is seldom one that a friend could open.
    let is_public = base.starts_with("http") && !dom::is_framed();
    let launch = Launch {
        fragment: fragment.to_owned(),
        public_address: is_public.then(|| base.to_owned()),
        languages: window().navigator().languages().join(",").into(),
        linked_deck: setup.deck(),
        breaks: setup.breaks(),
        progress: setup.progress(),
        learner: setup.learner().unwrap_or_default(),
    };
    let open = match (cfg!(feature = "arcade"), PLAYS_LESSONS) {
        _ if cfg!(feature = "class") => App::class,
        (true, false) => App::arcade,
        (false, true) => App::lesson,
        _ => App::full,
    };
    let app = open(Packed::decode(packed), Rc::new(device::Device), launch, dom::viewport());
    let is_ready = !app.lacks_language();
    PLAYER.set(Some(Player {
        app,
        setup,
        page: page::Page::new(),
        history: history::History::new(),
        audio: audio::Audio::new(),
        media: media::Media::default(),
        speech: speech::Speech::new(),
        pointer: input::Pointer::default(),
        pads: input::Pads::new(),
        wake: Timer::new(|player, _| player.send(Event::Tick)),
    }));
    if is_ready {
        with_player(&Player::take_over);
    }
    is_ready
}

/// The languages that follow the start of the game in the page.
#[wasm_bindgen]
pub fn supply_languages(strings: &str) {
    with_player(&|player| {
        let was_waiting = player.app.lacks_language();
        player.app.supply_languages(strings);
        if player.page.view.screen.is_empty() {
            player.take_over();
        } else if was_waiting {
            player.send(Event::Tick);
        }
    });
}

/// A command from an adapter.
#[wasm_bindgen]
pub fn command(name: &str, value: bool) {
    with_player(&|player| player.send(Event::Command(name, value)));
}

/// A message from the class server, or from the script that holds the line to it.
#[cfg(feature = "class")]
#[wasm_bindgen]
pub fn hear(message: &str) {
    with_player(&|player| {
        player.app.hear(message, dom::now_ms() as u64);
        player.send(Event::Tick);
    });
}

/// A panic leaves the player busy for good. Some browsers hide an error's kind, so the loader asks.
#[wasm_bindgen]
pub fn has_panicked() -> bool {
    PLAYER.with(|player| player.try_borrow_mut().is_err())
}

impl Player {
    fn take_over(&mut self) {
        document().set_title(self.app.title());
        input::listen();
        if self.app.wants_voices() {
            speech::load_voices();
        }
        self.send(Event::Visible(!document().hidden()));
        // The window may have changed while the language was on its way.
        self.resize();
    }

    fn send(&mut self, event: Event) {
        let now_ms = dom::now_ms() as u64;
        let effects = self.app.handle(event, now_ms);
        let clipped = self.page.show(self.app.view());
        self.pointer.guard.watch(self.page.view.controls(), now_ms);
        self.history.reach(self.app.depth());
        for effect in effects {
            self.perform(effect);
        }
        self.wake.set(self.app.next_wake_ms());
        for slot in clipped {
            self.send(Event::Clipped(slot));
        }
    }

    fn report(&mut self, finding: Finding) {
        self.app.note(finding);
        self.send(Event::Tick);
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Sound { sound, semitones } => self.audio.play(&sound, semitones),
            Effect::Silence => {
                self.audio.silence();
                self.hush();
            }
            Effect::Clip(number) if self.audio.play_recording(number, &self.setup) => {}
            Effect::Clip(_) | Effect::Prepare(_) | Effect::Print if !PLAYS_LESSONS => {}
            Effect::Speak { text, language } => {
                self.hush();
                self.speech.say(text, language);
            }
            Effect::Clip(number) => {
                self.hush();
                self.media.play(number);
            }
            Effect::Prepare(pictures) => self.media.prepare(&pictures),
            Effect::Sparkle(slot) if self.page.moves_freely() => sparks::sparkle(self.page.card(slot)),
            Effect::Confetti if self.page.moves_freely() => sparks::confetti(),
            Effect::Sparkle(_) | Effect::Confetti => {}
            Effect::Announce(text) => page::announce(&text),
            Effect::Copy(text) => self.copy(&text),
            Effect::Export(text) => transfer::download(&text),
            Effect::Import => transfer::choose_file(),
            Effect::Print => drop(window().print()),
            Effect::Emit(json) => self.setup.emit(&json),
        }
    }

    /// One card is heard at a time.
    fn hush(&mut self) {
        self.media.silence();
        self.speech.silence();
    }
}
