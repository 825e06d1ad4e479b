//! What every screen works with: the game's data, the player's settings and save, words, sound, and the way out to
//! the page. It knows nothing of what is being played.

mod findings;
mod host_event;
mod lesson_card;
mod notice;
pub(crate) mod phrase;
mod prizes;
mod room;
mod rules;
mod setting;
mod settings;
mod sound;
mod store;
pub(crate) mod words;

use std::rc::Rc;

pub(crate) use host_event::{HostEvent, Summary};
pub(crate) use lesson_card::LessonCard;
pub(crate) use notice::Notice;
pub(crate) use room::Room;
pub(crate) use setting::{Choice, Count, Setting, Switch};
pub(crate) use settings::Settings;
pub(crate) use sound::Cue;
pub(crate) use store::{Merge, Store, UNTOUCHED};

use self::findings::Findings;
use self::words::{Piece, Words};
use crate::address::Address;
use crate::bundle::{Art, Bundle, Packed};
use crate::event::{Effect, Launch};
use crate::host::Host;
use crate::skin::{Prize, Skin};

const HIGH_CONTRAST: &str = "contrast";

pub(crate) struct Context {
    pub bundle: Bundle,
    pub skin: Skin,
    /// The prizes that the player has too few stars for.
    closed: Vec<Prize>,
    /// As in [`Details::typeset`](memory_match_deck::Details::typeset).
    pub typeset: Vec<String>,
    pub device: Rc<dyn Host>,
    pub launch: Launch,
    pub address: Address,
    pub store: Store,
    pub settings: Settings,
    pub words: Words,
    pub hosting: Hosting,
    findings: Findings,
    pub viewport: (u32, u32),
    pub is_visible: bool,
    pub now_ms: u64,
    /// It shows until the next action.
    pub notice: Option<Notice>,
    /// Where the clipboard says no, the notice offers this to copy by hand.
    pub copied: String,
    /// Counts the boards laid out and the questions asked, so that the page knows a new one from a changed one.
    pub deal_number: u32,
    pub effects: Vec<Effect>,
}

/// What the page's adapters have said.
#[derive(Default)]
pub(crate) struct Hosting {
    pub is_muted: bool,
    pub offers_rewards: bool,
    /// Rounds that were lost while it did.
    pub losses: u32,
    /// Since a round was last in play. Portals forbid a break as well.
    pub has_offered_reward: bool,
    /// Why a course keeps no result.
    pub unrecorded: Option<Notice>,
}

impl Context {
    pub fn new(packed: Packed, device: Rc<dyn Host>, launch: Launch, store: Store, viewport: (u32, u32)) -> Self {
        let Packed { bundle, details, skin, .. } = packed;
        let address = Address::parse(&launch.fragment);
        let settings = Settings::resolve(&bundle, &skin, &address, &store, &launch.languages, &[]);
        Self {
            words: Words::new(device.clone(), &bundle, settings.language),
            bundle,
            skin,
            closed: Vec::new(),
            typeset: details.typeset,
            device,
            launch,
            address,
            store,
            settings,
            hosting: Hosting::default(),
            findings: Findings::default(),
            viewport,
            is_visible: true,
            now_ms: 0,
            notice: None,
            copied: String::new(),
            deal_number: 0,
            effects: Vec::new(),
        }
    }

    pub fn title(&self) -> &str {
        if self.bundle.title.is_empty() { self.words.get("title") } else { &self.bundle.title }
    }

    /// The name that a host has for the player, or else the player's own.
    pub fn pupil(&self) -> &str {
        if self.launch.learner.is_empty() { self.store.player() } else { &self.launch.learner }
    }

    pub fn is_lesson(&self) -> bool {
        self.bundle.is_lesson()
    }

    /// The symbols that the cards show, unless they are a lesson's.
    pub fn art(&self) -> Option<&Art> {
        self.bundle.art.get(self.settings.art).filter(|_| !self.is_lesson())
    }

    /// The set with this id, or else the player's own.
    pub fn art_called(&self, id: &str) -> Option<&Art> {
        self.bundle.art.iter().find(|art| !self.is_lesson() && art.id == id).or(self.art())
    }

    /// The theme with this id, or else the player's own. One who needs high contrast keeps it everywhere.
    pub fn theme_called(&self, id: &str) -> &str {
        let own = &self.bundle.themes[self.settings.theme];
        self.bundle.themes.iter().find(|theme| *theme == id && own != HIGH_CONTRAST).unwrap_or(own)
    }

    /// A replay shows a lesson's cards face up, and a challenge has rules of its own.
    pub fn allows_replays(&self) -> bool {
        !(self.is_lesson() && self.bundle.options.locked)
    }

    /// Par, luck and challenges are about the board, and would distract from a lesson.
    pub fn offers_review(&self) -> bool {
        !self.is_lesson() || self.bundle.options.review
    }

    /// Counted from 1970.
    pub fn today(&self) -> u64 {
        self.device.local_seconds() / memory_match_learning::SECONDS_A_DAY
    }

    pub fn pinned_or_fresh_seed(&self) -> u64 {
        self.address.seed().unwrap_or_else(|| self.device.random_seed())
    }

    pub fn perform(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Tells a screen reader.
    pub fn announce(&mut self, sentences: &[&dyn Piece]) {
        self.perform(Effect::Announce(self.words.join(" ", sentences)));
    }

    pub fn copy(&mut self, text: String) {
        self.perform(Effect::Copy(text.clone()));
        self.copied = text;
    }

    /// Takes records out of the save to start afresh, and offers a way back if they held work.
    pub fn give_up(&mut self, records: &[&str]) {
        if self.store.give_up(records) {
            self.notice = Some(Notice::Replaced);
        }
    }

    /// What was typed for a seat, counted from 0.
    pub fn given_seat_name(&self, seat: u8) -> &str {
        self.store.get(&seat_record(seat)).unwrap_or_default().trim_ascii()
    }

    pub fn name_seat(&mut self, seat: u8, name: &str) {
        self.store.set(&seat_record(seat), Some(name));
    }

    pub fn seat_name(&self, seat: u8, against_computer: bool) -> String {
        match self.given_seat_name(seat) {
            _ if against_computer && seat == 1 => self.words.get("computer").to_owned(),
            "" => self.usual_seat_name(seat),
            name => name.to_owned(),
        }
    }

    pub fn usual_seat_name(&self, seat: u8) -> String {
        if self.is_for_teams() { phrase::TEAM } else { phrase::PLAYER }.with(&[&(seat + 1)]).text(&self.words)
    }

    pub fn is_for_teams(&self) -> bool {
        self.bundle.options.teams.is_some()
    }
}

fn seat_record(seat: u8) -> String {
    ["seat", &crate::records::digits(u64::from(seat) + 1)].concat()
}
