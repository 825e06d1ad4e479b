//! The maker on a class server: it gives games to classes there, and at another address it is the teacher's page.

mod classroom;
mod giving;
mod message;
mod racing;
mod sounds;

use std::collections::VecDeque;

use memory_match_author::classroom::{Order, Refusal};
use memory_match_game::address::Address;

pub(crate) use self::classroom::Classroom;
use self::giving::Giving;
pub(crate) use self::giving::{Class, private_link};
pub use self::message::{Body, ClassDialog, ClassEffect, ClassField, ClassMsg, Request};
pub use self::sounds::Cue;
use super::{Effect, Model, Tab};

/// The names under which the browser keeps what an address brought.
const SERVER_KEY: &str = "memory-match-server-key";
const CLASS_KEY: &str = "memory-match-class-key:";
const LANGUAGE: &str = "memory-match-teacher-language";

#[derive(Default)]
pub(crate) struct Server {
    /// With no `/` at its end.
    pub origin: String,
    /// The one that lets a teacher publish.
    pub key: String,
    /// Whether that is to be asked for: there was none at the start, or the server has refused it.
    pub asks_for_key: bool,
    pub giving: Option<Giving>,
    forgotten: Option<Class>,
    /// They go one at a time, so that they arrive in order. The first is on its way.
    requests: VecDeque<(Purpose, Request)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Purpose {
    Give,
    Order(Order),
    Delete,
    Fetch,
}

impl Model {
    /// Whether a page at this address on a server is a teacher's, which has no draft.
    pub fn is_teachers_address(address: &str) -> bool {
        address.split(['#', '?']).next().is_some_and(|page| page.ends_with("/teacher"))
    }

    /// Says that a class server has served the page. `stored` gives what [`ClassEffect::Store`] has kept.
    ///
    /// A key is taken out of the address, which a projector would show to the class.
    pub fn meet_server(&mut self, address: &str, stored: &dyn Fn(&str) -> Option<String>) {
        let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (origin, wishes) = (page.rsplit_once('/').map_or(page, |(origin, _)| origin), Address::parse(fragment));
        let code = wishes.get("class").unwrap_or_default().replace(|it: char| !it.is_ascii_alphanumeric(), "");
        let name = if code.is_empty() { SERVER_KEY.into() } else { format!("{CLASS_KEY}{code}") };
        let key = wishes.get("key").map(str::to_owned).or_else(|| stored(&name)).unwrap_or_default();
        let server_key = if code.is_empty() { key.clone() } else { stored(SERVER_KEY).unwrap_or_default() };
        self.server = Some(Server {
            origin: origin.into(),
            asks_for_key: server_key.is_empty(),
            key: server_key,
            ..Server::default()
        });
        if Self::is_teachers_address(address) {
            self.strings = self.strings.in_language(&stored(LANGUAGE).unwrap_or(self.strings.tag.into()));
            (self.classroom, self.tab) = (Some(Classroom::new(code, key)), Tab::Results);
            return self.dial();
        }
        self.follow_server_address(origin);
        // Anyone can make up a link, so a key that is known is replaced only by one that the server has taken.
        let known = stored(&name).unwrap_or_else(|| key.clone());
        if wishes.get("key").is_some() && (known == key || !code.is_empty()) {
            self.ask_page(ClassEffect::Store { name, value: known, fragment: Some(String::new()) });
        }
        if let Some(query) = fragment.split_once("&pairs=").filter(|_| !code.is_empty()).map(|(_, query)| query) {
            self.begin_game(Default::default());
            let path = format!("/api/lessons/{code}/game?pairs={query}");
            self.request(Purpose::Fetch, Request { method: "GET", path, key, body: Body::ForFile });
        }
    }

    pub(super) fn note_language(&mut self) {
        if self.server.is_some() {
            self.ask_page(ClassEffect::Store { name: LANGUAGE.into(), value: self.strings.tag.into(), fragment: None });
        }
    }

    fn ask_page(&mut self, effect: ClassEffect) {
        self.effects.push(Effect::Class(effect));
    }

    fn request(&mut self, purpose: Purpose, request: Request) {
        let Some(Server { requests, .. }) = &mut self.server else { return };
        let is_names = |purpose: &Purpose| matches!(purpose, Purpose::Order(Order::Names(_)));
        match requests.back() {
            Some((last, _)) if *last == purpose => return,
            Some((last, _)) if requests.len() > 1 && is_names(last) && is_names(&purpose) => drop(requests.pop_back()),
            _ => {}
        }
        requests.push_back((purpose, request.clone()));
        if requests.len() == 1 {
            self.ask_page(ClassEffect::Request(request));
        }
    }

    fn take_answer(&mut self, status: u16, text: &str) {
        let Some(Server { requests, .. }) = &mut self.server else { return };
        let (Some((purpose, _)), next) = (requests.pop_front(), requests.front().cloned()) else { return };
        next.into_iter().for_each(|(_, request)| self.ask_page(ClassEffect::Request(request)));
        // A proxy refuses in its own words.
        let of_proxy = || (status == 413).then_some(Refusal::TooLarge(0));
        let answer = if (200..300).contains(&status) {
            Ok(text)
        } else {
            Err(serde_json::from_str(text).ok().or_else(of_proxy))
        };
        match (purpose, answer) {
            (Purpose::Give, answer) => self.finish_giving(answer),
            (Purpose::Order(order), Ok(text)) => self.finish_order(order, text),
            (Purpose::Delete, Ok(_)) => self.end_classroom(Refusal::NoLesson),
            (Purpose::Fetch, Ok(_)) => {}
            (purpose, Err(refusal)) => {
                if let Purpose::Order(Order::AddCodes(codes)) = purpose {
                    self.return_codes(&codes);
                }
                self.fail(self.refusal_in_words(refusal.as_ref()));
            }
        }
    }

    /// With none, the server was not reached.
    pub(crate) fn refusal_in_words(&self, refusal: Option<&Refusal>) -> String {
        let strings = &self.strings;
        match refusal {
            None => strings.get("noServer"),
            Some(Refusal::NoKey | Refusal::WrongKey) => strings.get("wrongKey"),
            Some(Refusal::NoLesson) => strings.get("lessonGone"),
            Some(Refusal::TooLarge(_)) => strings.get("tooLarge"),
            Some(Refusal::TooManyLessons) => strings.get("tooManyLessons"),
            Some(Refusal::DiskFull) => strings.get("serverFull"),
            Some(Refusal::RaceIsOn) => strings.get("raceIsOn"),
            Some(Refusal::NoName) => strings.of_game("notice.needsName"),
            Some(Refusal::NameTaken) => strings.of_game("notice.nameTaken"),
            Some(other) => strings.fill("serverRefused", &[("text", &other.to_string())]),
        }
    }

    pub(super) fn apply_in_class(&mut self, message: ClassMsg) {
        match message {
            ClassMsg::Give(code) => self.give(code),
            ClassMsg::Forget(code) => self.forget_class(&code),
            ClassMsg::Remember => self.remember_class(),
            ClassMsg::Order(order) => self.order(order),
            ClassMsg::Rename(pupil) => {
                let name = self.classroom.as_ref().map(|classroom| classroom.typed_name.clone()).unwrap_or_default();
                self.order(Order::Rename { pupil, name });
            }
            ClassMsg::DeleteLesson => self.request_of_lesson(Purpose::Delete, "DELETE", "", Body::Nothing),
            ClassMsg::ToggleSound => self.toggle_sound(),
            ClassMsg::FillScreen => self.ask_page(ClassEffect::FillScreen),
            ClassMsg::Heard(text) => serde_json::from_str(&text).into_iter().for_each(|news| self.hear(news)),
            ClassMsg::Dropped => self.dial(),
            ClassMsg::Answered { status, text } => self.take_answer(status, &text),
            ClassMsg::Woken => self.count_down(),
        }
    }

    pub(super) fn set_in_class(&mut self, field: ClassField, value: String) {
        match (field, &mut self.server, &mut self.classroom) {
            // The whole link will do.
            (ClassField::ServerKey, Some(server), _) => {
                server.key = value
                    .rsplit("key=")
                    .next()
                    .unwrap_or_default()
                    .trim()
                    .replace(|it: char| !it.is_ascii_graphic(), "");
            }
            (ClassField::PupilName, _, Some(classroom)) => classroom.typed_name = value,
            (ClassField::RaceUnit, ..) => self.reopen_lobby(Some(value), None),
            (ClassField::Teams, ..) => self.reopen_lobby(None, value.parse().ok()),
            _ => {}
        }
    }
}
