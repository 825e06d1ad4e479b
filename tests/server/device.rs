//! A pupil's device: the real game, from the page that the server sends, with `class.js` stood in for.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::Read;
use std::rc::Rc;
use std::time::{Duration, Instant};

use memory_match_author::media::from_data_address;
use memory_match_game::bundle::Packed;
use memory_match_game::{App, Effect, Event, Launch, NoHost, Region};
use serde_json::Value;

use crate::host::{Host, PATIENCE, Socket};

#[derive(Default)]
pub struct Storage {
    lasting: RefCell<BTreeMap<String, String>>,
    of_tab: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
    seconds: Cell<u64>,
}

impl memory_match_game::Host for Storage {
    fn load(&self, key: &str) -> Option<String> {
        self.lasting.borrow().get(key).cloned()
    }

    fn store(&self, key: &str, value: Option<&str>) -> bool {
        let mut lasting = self.lasting.borrow_mut();
        match value {
            Some(_) if self.is_full.get() => return false,
            Some(value) => lasting.insert(key.into(), value.into()),
            None => lasting.remove(key),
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
        1_800_000_000 + self.seconds.replace(self.seconds.get() + 1)
    }

    fn random_seed(&self) -> u64 {
        self.seconds.get()
    }

    fn load_for_tab(&self, key: &str) -> Option<String> {
        self.of_tab.borrow().get(key).cloned()
    }

    fn store_for_tab(&self, key: &str, value: &str) {
        self.of_tab.borrow_mut().insert(key.into(), value.into());
    }
}

pub struct Device {
    app: App,
    pub storage: Rc<Storage>,
    address: String,
    line: String,
    socket: Option<Socket>,
    /// Its clock is the real one, and this far ahead.
    began: Instant,
    ahead_ms: u64,
    /// What it has asked of `class.js`, but for sending.
    pub errands: Vec<String>,
    pub sent: Vec<String>,
    pub heard: Vec<String>,
}

pub fn block<'a>(page: &'a str, id: &str) -> &'a str {
    page.split_once(&format!(r#"id="{id}">"#)).unwrap().1.split_once('<').unwrap().0
}

fn quoted(markup: &str, before: &str) -> Vec<String> {
    markup.split(before).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
}

/// A face's pair: `q3` and `a3` are both `3`.
fn pair_of(face: &str) -> &str {
    face.trim_matches(char::is_alphabetic)
}

impl Device {
    pub fn open(host: &Host, storage: Rc<Storage>, fragment: &str) -> Self {
        let (page, mut bundle) = (host.get(&format!("/{}", host.link("code"))).text(), Vec::new());
        let gzipped = from_data_address(&format!("data:;base64,{}", block(&page, "bundle"))).unwrap();
        flate2::read::GzDecoder::new(&gzipped[..]).read_to_end(&mut bundle).unwrap();
        let launch = Launch { fragment: fragment.into(), ..Launch::default() };
        let app = App::class(Packed::decode(&bundle), storage.clone(), launch, (390, 664));
        let (line, began, (errands, sent, heard)) = (block(&page, "line").into(), Instant::now(), Default::default());
        let mut device =
            Self { app, storage, address: String::new(), line, socket: None, began, ahead_ms: 0, errands, sent, heard };
        device.send(Event::Visible(true));
        device.connect(host);
        device
    }

    pub fn new(host: &Host) -> Self {
        Self::open(host, Rc::default(), "")
    }

    #[track_caller]
    pub fn joined(host: &Host, name: &str) -> Self {
        let mut device = Self::new(host);
        device.give_name(name);
        device.until(|device| device.screen() != "join");
        device
    }

    pub fn give_name(&mut self, name: &str) {
        self.until(|device| device.panel().contains("data-field=pupil") && !device.panel().contains("Connecting"));
        self.send(Event::Typed("pupil", name));
        self.press("join");
    }

    pub fn reload(&mut self, host: &Host) {
        *self = Self::open(host, self.storage.clone(), "");
    }

    pub fn connect(&mut self, host: &Host) {
        self.lose_network();
        self.heard.clear();
        self.address = host.address().into();
        self.socket = Some(host.dial(&self.line, None).unwrap());
    }

    pub fn lose_network(&mut self) {
        self.socket.take().into_iter().for_each(|_| self.hear("dropped"));
    }

    pub fn hear(&mut self, message: &str) {
        self.app.hear(message, self.now_ms());
        self.send(Event::Tick);
    }

    fn now_ms(&self) -> u64 {
        self.began.elapsed().as_millis() as u64 + self.ahead_ms
    }

    pub fn pass(&mut self, ms: u64) {
        self.ahead_ms += ms;
        self.send(Event::Tick);
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.app.handle(event, self.now_ms()) {
            let Effect::Emit(json) = effect else { continue };
            let event: Value = json.parse().unwrap();
            match (event["type"].as_str().unwrap(), event["text"].as_str()) {
                ("send", Some(text)) => {
                    self.socket.iter_mut().for_each(|socket| socket.say(text));
                    self.sent.push(text.into());
                }
                (errand, Some(_)) => self.errands.push(errand.into()),
                (_, None) => {}
            }
        }
    }

    /// Listens to the server until it is so.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < PATIENCE, "waited in vain on {}: {}", self.screen(), self.panel());
            match self.socket.as_mut().expect("it has no network").poll(Duration::from_millis(20)) {
                Ok(Some(message)) => {
                    self.hear(&message);
                    self.heard.push(message);
                }
                Ok(None) => self.send(Event::Tick),
                Err(()) => {
                    self.lose_network();
                    self.socket = Socket::dial(&self.address, &self.line, None).ok();
                }
            }
        }
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) {
        self.until(|device| device.panel().contains(text));
    }

    #[track_caller]
    pub fn reaches(&mut self, screen: &str) {
        self.until(|device| device.screen() == screen);
    }

    #[track_caller]
    pub fn is_told_that_all_is_kept(&mut self) {
        self.shows("data-sent=true");
    }

    pub fn screen(&self) -> &'static str {
        self.app.view().screen
    }

    pub fn panel(&self) -> String {
        self.app.view().region(Region::Panel).into()
    }

    /// The first button on screen with this action whose markup holds what follows a colon.
    #[track_caller]
    pub fn press(&mut self, button: &str) {
        let ((action, part), markup) =
            (button.split_once(':').unwrap_or((button, "")), self.app.view().regions.concat());
        let mut buttons =
            markup.split("<button").filter(|it| it.contains(&format!("data-action={action} ")) && it.contains(part));
        let value =
            quoted(buttons.next().unwrap_or_else(|| panic!("no {button} in {markup}")), "data-value=\"").remove(0);
        self.send(Event::Action(action, &value));
    }

    pub fn cards(&self, attribute: &str) -> Vec<String> {
        let of =
            |card: memory_match_game::Node| card.attributes.into_iter().find(|(name, _)| *name == attribute).unwrap().1;
        self.app.view().cards.into_iter().map(of).collect()
    }

    /// Finds so many pairs, or all that are left, with a perfect memory and no peeking.
    pub fn find_pairs(&mut self, count: usize) {
        let open = |device: &Self| {
            Vec::from_iter((0..).zip(device.cards("data-state")).filter(|it| it.1 != "matched").map(|it| it.0))
        };
        let (goal, mut seen) = (open(self).len().saturating_sub(2 * count), BTreeMap::<usize, String>::new());
        // A race goes on to its next board by itself.
        let (mut held, deal) = (None, self.app.view().deal);
        while let open = open(self)
            && open.len() > goal
            && self.app.view().deal == deal
        {
            let partner = |slot| {
                open.iter().copied().find(|it| *it != slot && seen.contains_key(it) && seen.get(it) == seen.get(&slot))
            };
            let known = held.map_or_else(|| open.iter().copied().find(|&slot| partner(slot).is_some()), partner);
            let slot = known.or(open.iter().copied().find(|slot| !seen.contains_key(slot))).unwrap();
            self.send(Event::Card(slot));
            seen.insert(slot, pair_of(&self.cards("data-face")[slot]).into());
            held = held.xor(Some(slot));
            self.pass(if held.is_some() { 100 } else { 1_200 });
        }
    }

    /// Clears every board that is left.
    pub fn reach_quiz(&mut self) {
        while self.screen() != "quiz" {
            match self.screen() {
                "menu" => self.press("start"),
                "playing" => self.find_pairs(usize::MAX / 2),
                _ => self.press("next"),
            }
        }
    }

    pub fn prompt(&self) -> String {
        quoted(&self.panel(), "data-prompt=\"").remove(0)
    }

    pub fn choose(&mut self, rightly: bool) {
        let (prompt, answers) = (self.prompt(), quoted(&self.panel(), "data-answer=\""));
        let answer = answers.iter().find(|answer| (pair_of(answer) == pair_of(&prompt)) == rightly).unwrap();
        self.press(&format!("answer:data-answer=\"{answer}\""));
    }

    /// `y` is a right answer and `n` a wrong one.
    pub fn answer(&mut self, verdicts: &str) {
        for verdict in verdicts.chars() {
            self.choose(verdict == 'y');
            self.pass(4_000);
            self.press("next");
        }
    }

    pub fn play(&mut self, verdicts: &str) {
        self.reach_quiz();
        self.answer(verdicts);
    }

    pub fn type_answer(&mut self, text: &str) {
        self.send(Event::Typed("answer", text));
        self.press("check");
        self.press("next");
    }
}
