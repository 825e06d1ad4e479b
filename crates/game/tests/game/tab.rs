//! A stand-in for a device, and for one browser tab on it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use memory_match_author::config::{Config, Preset};
use memory_match_author::deck::{Deck, Face, Set, Units};
use memory_match_author::pack;
use memory_match_game::bundle::{Bundle, Packed};
use memory_match_game::config::Sound;
use memory_match_game::skin::Skin;
use memory_match_game::{App, Effect, Event, Finding, Host, Launch, NoHost, Node, Region};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

pub const DAY: u64 = 86_400;
pub const PHONE: (u32, u32) = (390, 664);

#[derive(Default)]
pub struct Device {
    pub storage: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
    pub seconds: Cell<u64>,
    pub seeds_drawn: Cell<u64>,
    pub requests_to_persist: Cell<u8>,
}

/// A device as one tab has it.
struct InTab(Rc<Device>, Session);

type Session = Rc<RefCell<BTreeMap<String, String>>>;

pub fn new_tab_on(device: &Rc<Device>) -> Rc<dyn Host> {
    Rc::new(InTab(device.clone(), Session::default()))
}

impl Host for InTab {
    fn load(&self, key: &str) -> Option<String> {
        self.0.storage.borrow().get(key).cloned()
    }

    fn store(&self, key: &str, value: Option<&str>) -> bool {
        match value {
            Some(_) if self.0.is_full.get() => return false,
            Some(value) => self.0.storage.borrow_mut().insert(key.into(), value.into()),
            None => self.0.storage.borrow_mut().remove(key),
        };
        true
    }

    fn plural(&self, language: &str, count: f64) -> String {
        NoHost.plural(language, count)
    }

    fn decimal(&self, language: &str, value: f64) -> String {
        NoHost.decimal(language, value)
    }

    fn local_seconds(&self) -> u64 {
        self.0.seconds.get()
    }

    fn random_seed(&self) -> u64 {
        self.0.seeds_drawn.replace(self.0.seeds_drawn.get() + 1) + 1000
    }

    fn load_for_tab(&self, key: &str) -> Option<String> {
        self.1.borrow().get(key).cloned()
    }

    fn store_for_tab(&self, key: &str, value: &str) {
        self.1.borrow_mut().insert(key.into(), value.into());
    }

    fn ask_to_persist(&self) {
        self.0.requests_to_persist.update(|count| count + 1);
    }

    fn lower_case(&self, text: &str) -> String {
        text.to_lowercase()
    }

    fn decomposed(&self, text: &str) -> String {
        text.nfd().collect()
    }
}

pub fn classic() -> Bundle {
    pack::bundle(&Config::builtin(), None)
}

/// `sets` reads `a=x b=y`.
pub fn lesson(sets: &str, options: Value) -> Bundle {
    let face = |text: &str| Face { text: text.into(), ..Face::default() };
    let sets = sets.split(' ').map(|set| Set { faces: set.split('=').map(face).collect(), note: String::new() });
    let config = Config::new(json!({ "options": options })).unwrap();
    pack::bundle(&config, Some(&Deck { sets: sets.collect(), ..Deck::default() }))
}

/// The options of a preset, with some changed.
pub fn preset(key: &str, changes: Value) -> Value {
    let config = Config::builtin().for_audience(Preset::from_key(key).unwrap()).unwrap();
    json!(config.with(json!({ "options": changes })).unwrap().options)
}

pub fn words(count: usize) -> String {
    (0..count).map(|number| format!("q{number}=a{number}")).collect::<Vec<_>>().join(" ")
}

pub fn attribute<'a>(node: &'a Node, name: &str) -> &'a str {
    node.attributes.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value)
}

/// The text between each `before` and the next quotation mark.
pub fn quoted(markup: &str, before: &str) -> Vec<String> {
    markup.split(before).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

pub struct Tab {
    pub app: App,
    pub device: Rc<Device>,
    pub bundle: Bundle,
    packed: Packed,
    pub launch: Launch,
    pub effects: Vec<Effect>,
    pub viewport: (u32, u32),
    pub now_ms: u64,
    session: Session,
    /// When the page's timer is set to go off.
    wake_at_ms: Option<u64>,
}

impl Tab {
    pub fn open(bundle: Bundle, fragment: &str) -> Self {
        Self::on(Rc::default(), bundle, Launch { fragment: fragment.into(), ..Launch::default() })
    }

    pub fn started(bundle: Bundle, fragment: &str) -> Self {
        let mut tab = Self::open(bundle, fragment);
        tab.press("start");
        tab
    }

    pub fn on(device: Rc<Device>, bundle: Bundle, launch: Launch) -> Self {
        Self::with_units(device, bundle, Units::default(), launch)
    }

    pub fn with_units(device: Rc<Device>, bundle: Bundle, units: Units, launch: Launch) -> Self {
        static SKIN: LazyLock<Skin> = LazyLock::new(|| pack::packed(&Config::builtin(), None).skin);
        let mut packed = Packed::from(bundle);
        packed.details.units = units;
        if packed.bundle.id == "classic" {
            packed.skin = SKIN.clone();
        }
        Self::in_session(device, Session::default(), packed, launch)
    }

    /// A game of symbols with these changes to its configuration.
    pub fn reskinned(changes: Value, fragment: &str) -> Self {
        let packed = pack::packed(&Config::new(changes).unwrap(), None);
        Self::in_session(
            Rc::default(),
            Session::default(),
            packed,
            Launch { fragment: fragment.into(), ..Launch::default() },
        )
    }

    fn in_session(device: Rc<Device>, session: Session, packed: Packed, launch: Launch) -> Self {
        let bundle = packed.bundle.clone();
        let app = App::full(packed.clone(), Rc::new(InTab(device.clone(), session.clone())), launch.clone(), PHONE);
        let (effects, viewport) = (Vec::new(), PHONE);
        let mut tab =
            Self { app, device, bundle, packed, launch, effects, viewport, now_ms: 0, session, wake_at_ms: None };
        tab.send(Event::Visible(true));
        tab
    }

    /// The same address on the same device, in a new tab.
    pub fn again(&self) -> Self {
        let mut tab =
            Self::in_session(self.device.clone(), Session::default(), self.packed.clone(), self.launch.clone());
        tab.resize(self.viewport);
        tab
    }

    pub fn reload(&mut self) {
        let viewport = self.viewport;
        self.send(Event::Visible(false));
        *self = Self::in_session(self.device.clone(), self.session.clone(), self.packed.clone(), self.launch.clone());
        self.resize(viewport);
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.app.handle(event, self.now_ms);
        self.effects.extend(effects);
        self.wake_at_ms = self.app.next_wake_ms().map(|wait| self.now_ms + u64::from(wait));
    }

    pub fn note(&mut self, finding: Finding) {
        self.app.note(finding);
        self.send(Event::Tick);
    }

    pub fn resize(&mut self, viewport: (u32, u32)) {
        self.viewport = viewport;
        self.send(Event::Resized { width: viewport.0, height: viewport.1 });
    }

    /// Time passes, and the game is woken only when it asked to be.
    pub fn wait(&mut self, ms: u64) {
        let end = self.now_ms + ms;
        while let Some(due) = self.wake_at_ms.filter(|&due| due <= end) {
            self.now_ms = due;
            self.send(Event::Tick);
        }
        self.now_ms = end;
    }

    /// Time passes with no wake-up, as in a frozen tab.
    pub fn jump(&mut self, ms: u64) {
        self.now_ms += ms;
        self.send(Event::Tick);
    }

    /// The action and value of every button that can be pressed.
    pub fn buttons(&self) -> Vec<(String, String)> {
        let view = self.app.view();
        let markup = if view.region(Region::Panel).is_empty() {
            view.regions.concat()
        } else {
            view.region(Region::Panel).into()
        };
        let tags = markup
            .split("<button")
            .skip(1)
            .map(|rest| rest.split('>').next().unwrap())
            .filter(|tag| !tag.ends_with("disabled"));
        let action = |tag: &str| tag.split("data-action=").nth(1).unwrap().split(' ').next().unwrap().to_owned();
        tags.map(|tag| (action(tag), quoted(tag, "data-value=\"").remove(0))).collect()
    }

    pub fn offers(&self, action: &str) -> bool {
        self.buttons().iter().any(|(offered, _)| offered == action)
    }

    /// Presses buttons that are on screen, written as `action` or `action:value`, with spaces between.
    #[track_caller]
    pub fn press(&mut self, buttons: &str) {
        for button in buttons.split(' ') {
            let (action, value) = button.split_once(':').unwrap_or((button, ""));
            assert!(self.buttons().contains(&(action.into(), value.into())), "no {button} on {}", self.screen());
            self.send(Event::Action(action, value));
        }
    }

    pub fn screen(&self) -> &'static str {
        self.app.view().screen
    }

    pub fn region(&self, region: Region) -> String {
        self.app.view().region(region).to_owned()
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        let markup = self.app.view().regions.concat();
        assert!(markup.contains(text), "no {text:?} in {markup}");
    }

    #[track_caller]
    pub fn assert_lacks(&self, text: &str) {
        let markup = self.app.view().regions.concat();
        assert!(!markup.contains(text), "{text:?} in {markup}");
    }

    /// Goes to the menu from wherever the tab is.
    pub fn go_home(&mut self) {
        while self.app.depth() > 0 {
            self.wait(1_000);
            self.send(Event::Action("back", ""));
        }
    }

    /// Adds a player or turns to one, and comes back to the menu.
    pub fn play_as(&mut self, name: &str) {
        self.go_home();
        self.press("open:settings open:players");
        self.send(Event::Typed("draft", name));
        self.press("add-player back back");
    }

    pub fn export(&mut self) -> String {
        self.go_home();
        self.press("open:settings open:players export back back");
        self.handed_out()
    }

    /// The markup of that screen, from wherever the tab is.
    pub fn statistics(&mut self) -> String {
        self.go_home();
        self.press("open:album open:statistics");
        let panel = self.region(Region::Panel);
        self.press("back back");
        panel
    }

    /// One of the attributes of `<html>`.
    pub fn root(&self, name: &str) -> String {
        self.app.view().root.into_iter().find(|(key, _)| *key == name).unwrap().1
    }

    /// How many games the statistics count.
    pub fn games_played(&mut self) -> u64 {
        self.statistics().split("<dt>Played<dd>").nth(1).unwrap().split('<').next().unwrap().parse().unwrap()
    }

    pub fn cards(&self, name: &str) -> Vec<String> {
        self.app.view().cards.iter().map(|card| attribute(card, name).to_owned()).collect()
    }

    /// The first letter of each card's state.
    pub fn states(&self) -> String {
        self.cards("data-state").iter().map(|state| &state[..1]).collect()
    }

    pub fn counter(&self, name: &str) -> Option<u32> {
        let view = self.app.view();
        let counter = view.counters.iter().find(|counter| attribute(counter, "data-hud") == name)?;
        Some(attribute(counter, "data-value").parse().unwrap())
    }

    pub fn flip(&mut self, slots: &[usize]) {
        for &slot in slots {
            self.wait(200);
            self.send(Event::Card(slot));
        }
    }

    /// Every face, learnt in a copy of this tab that is then thrown away.
    pub fn peek(&self) -> Vec<String> {
        let face = |slot| {
            let device = Rc::new(Device { storage: self.device.storage.clone(), ..Device::default() });
            device.seconds.set(self.device.seconds.get());
            let mut copy = Self::in_session(device, Session::default(), self.packed.clone(), self.launch.clone());
            copy.go_home();
            copy.press("continue");
            copy.jump(2_000);
            copy.send(Event::Card(slot));
            copy.cards("data-face").remove(slot)
        };
        (0..self.states().len()).map(face).collect()
    }

    pub fn events(&self) -> Vec<Value> {
        let json = |effect: &Effect| {
            if let Effect::Emit(json) = effect { serde_json::from_str(json).map(Some).unwrap() } else { None }
        };
        self.effects.iter().filter_map(json).collect()
    }

    pub fn sounds(&self) -> Vec<&Sound> {
        self.effects
            .iter()
            .filter_map(|it| if let Effect::Sound { sound, .. } = it { Some(sound) } else { None })
            .collect()
    }

    pub fn emitted(&self, kind: &str) -> Vec<Value> {
        self.events().into_iter().filter(|event| event["type"] == kind).collect()
    }

    /// What a course platform was last given to keep.
    pub fn state(&self) -> String {
        self.emitted("progress").pop().unwrap()["state"].as_str().unwrap().to_owned()
    }

    /// The text of the latest copy or export.
    pub fn handed_out(&self) -> String {
        let text = |effect: &Effect| {
            if let Effect::Copy(text) | Effect::Export(text) = effect { Some(text.clone()) } else { None }
        };
        self.effects.iter().rev().find_map(text).unwrap()
    }
}

/// The other card with the same face, and a card with another face.
pub fn partner_and_stranger(faces: &[String], slot: usize) -> (usize, usize) {
    let find =
        |is_same| (0..faces.len()).find(|&other| other != slot && (faces[other] == faces[slot]) == is_same).unwrap();
    (find(true), find(false))
}

pub fn fixture(name: &str) -> String {
    fixture_of(1, name)
}

pub fn fixture_of(version: u8, name: &str) -> String {
    let path = format!("{}/../../tests/fixtures/version-{version}/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}
