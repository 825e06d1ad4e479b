//! The device's end of the line to the server: who it is there, and how far its answers have come.

use super::delivery::Delivery;
use super::message::{FromPupil, Refusal, ToPupil};
use super::pupils::{self, NAME};
use super::racing::Racing;
use crate::context::{Context, HostEvent};

/// The page's own words, for a connection that has ended and for pictures that have come.
const DROPPED: &str = "dropped";
const LOADED: &str = "loaded";
pub(super) const SENDING: &str = "class.sending";
pub(super) const CONNECTING: &str = "class.connecting";

#[derive(Default)]
pub(super) struct Line {
    /// A key for the next pupil who joins. There is none while there is no connection.
    ticket: Option<String>,
    has_dropped: bool,
    /// The key of the player whom the next four fields are about.
    player: String,
    greeting: Greeting,
    delivery: Delivery,
    pub refusal: Option<Refusal>,
    pub racing: Option<Racing>,
    /// Those who shared the device, and left it with answers that the server lacks.
    others: Vec<(String, Delivery)>,
    /// Whether the server has been heard from, or has failed to be.
    has_news: bool,
    is_outdated: bool,
    /// A race is run on the latest edition.
    misses_a_race: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Greeting {
    #[default]
    Unsent,
    Sent,
    Stranger,
    Welcome,
}

pub(super) fn send(message: &FromPupil, context: &mut Context) {
    context.emit(HostEvent::ForServer("send", &message.to_text()));
}

impl Line {
    pub fn hear(&mut self, text: &str, context: &mut Context) {
        // What was meant for the player before must not reach this one's save.
        let (player, is_welcome) = (context.store.player(), self.greeting == Greeting::Welcome);
        match ToPupil::parse(text) {
            Some(ToPupil::Ticket(key)) => (self.ticket, self.has_dropped) = (Some(key), false),
            Some(ToPupil::Welcome { key, name, progress }) if key == player => {
                pupils::admit(&name, context);
                context.try_sounds_again();
                self.delivery = Delivery::after_welcome(progress, context);
                (self.greeting, self.refusal) = (Greeting::Welcome, None);
            }
            Some(ToPupil::Stranger(key)) if key == player => {
                pupils::dismiss(&mut context.store);
                (self.greeting, self.racing, self.has_news) = (Greeting::Stranger, None, true);
            }
            Some(ToPupil::Renamed(name)) if is_welcome => context.store.set(NAME, Some(&name)),
            Some(ToPupil::Refused(refusal)) => {
                self.refusal = Some(refusal);
                if refusal == Refusal::Gone {
                    self.racing = None;
                    context.emit(HostEvent::ForServer("hang-up", ""));
                }
            }
            Some(ToPupil::Kept(key)) => {
                let other = self.others.iter_mut().find(|(other, _)| *other == key).map(|(_, delivery)| delivery);
                other.or(key.is_empty().then_some(&mut self.delivery)).into_iter().for_each(Delivery::confirm);
                self.refusal.take_if(|refusal| *refusal == Refusal::NoRoom && key.is_empty());
            }
            Some(ToPupil::Race(news)) if self.is_outdated => self.misses_a_race = news.is_some(),
            Some(ToPupil::Race(news)) if is_welcome => {
                self.racing = news.map(|news| Racing::of(news, self.racing.take(), context));
            }
            Some(ToPupil::Corrected) => (self.is_outdated, self.racing) = (true, None),
            Some(ToPupil::Beat) => {
                if self.refusal == Some(Refusal::NoRoom) {
                    self.delivery.send_again();
                }
                if context.is_visible {
                    send(&FromPupil::Here, context);
                }
            }
            None if text == DROPPED => {
                (self.ticket, self.greeting, self.has_dropped, self.has_news) = (None, Greeting::Unsent, true, true);
                self.racing.iter_mut().for_each(|racing| racing.sent = None);
            }
            None if text == LOADED => self.racing.iter_mut().for_each(|racing| racing.have_pictures(context)),
            _ => {}
        }
    }

    /// Only with a key that the server has just given, since anyone may have chosen one that came in a link. It is
    /// stored before it is sent, so a pupil whose welcome is lost is not kept out by their own name.
    pub fn join(&mut self, name: &str, context: &mut Context) {
        let Some(key) = self.ticket.clone().filter(|_| self.greeting == Greeting::Stranger) else { return };
        context.store.switch_to(&key);
        (self.player, self.refusal) = (key.clone(), None);
        send(&FromPupil::Join { key, name: name.to_owned() }, context);
    }

    /// Sends whatever is due.
    pub fn keep_up(&mut self, context: &mut Context) {
        if self.player != context.store.player() {
            self.player = context.store.player().to_owned();
            (self.greeting, self.delivery, self.refusal, self.racing) = Default::default();
        }
        if self.ticket.is_none() {
            return;
        }
        if self.greeting == Greeting::Unsent {
            send(&FromPupil::Hello(self.player.clone()), context);
            let others = pupils::named(&context.store).into_iter().filter(|(key, _)| *key != self.player);
            self.others = others.map(|(key, _)| (key.to_owned(), Delivery::default())).collect();
            self.greeting = Greeting::Sent;
        }
        if self.greeting == Greeting::Welcome {
            self.racing.iter_mut().for_each(|racing| racing.send_moves(context));
            self.delivery.send_next("", context);
        }
        self.others.retain_mut(|(key, delivery)| {
            let own = context.store.act_as(key.clone());
            let is_due = !Delivery::was_completed(context);
            if is_due {
                delivery.send_next(key, context);
            }
            context.store.act_as(own);
            is_due
        });
    }

    /// Whether to load the latest edition now: while the server can be reached, and nothing on the screen is lost.
    pub fn wants_reload(&self, is_at_rest: bool) -> bool {
        self.is_outdated && self.ticket.is_some() && (is_at_rest || self.misses_a_race)
    }

    /// Not before the server has been heard from, since it may know the pupil already.
    pub fn is_ready_to_ask(&self) -> bool {
        self.has_news && self.refusal != Some(Refusal::Gone)
    }

    /// The key of the string that says why a pupil cannot join.
    pub fn trouble(&self) -> Option<&'static str> {
        self.refusal.map(Refusal::key).or((self.greeting != Greeting::Stranger).then_some(CONNECTING))
    }

    /// Whether the teacher has every answer, and the key of the string that says how things stand.
    pub fn status(&self, context: &Context) -> (bool, &'static str) {
        let is_complete = self.delivery.is_complete(context);
        let key = match self.refusal {
            Some(refusal) => refusal.key(),
            None if is_complete => "class.sent",
            None if self.has_dropped => "class.offline",
            None if self.greeting == Greeting::Welcome => SENDING,
            None => CONNECTING,
        };
        (is_complete, key)
    }
}
