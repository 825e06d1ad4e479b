//! The device's end of the line to the server: who it is there, and how far its answers have come.

use super::delivery::Delivery;
use super::message::{FromPupil, Refusal, ToPupil};
use super::racing::Racing;
use crate::context::{Context, HostEvent};

/// The record of a pupil's name. In this save a player goes by the pupil's key.
pub(super) const NAME: &str = "pupil";
/// The page's own words, for a connection that has ended and for pictures that have come.
const DROPPED: &str = "dropped";
const LOADED: &str = "loaded";
pub(super) const SENDING: &str = "class.sending";
pub(super) const CONNECTING: &str = "class.connecting";

#[derive(Default)]
pub(super) struct Line {
    /// A key for the next pupil who joins. There is none while there is no connection.
    pub ticket: Option<String>,
    has_dropped: bool,
    /// The key that this connection last gave.
    greeted_as: Option<String>,
    is_welcome: bool,
    delivery: Delivery,
    pub refusal: Option<Refusal>,
    pub is_outdated: bool,
    /// A race is run on the latest edition.
    pub misses_a_race: bool,
    pub racing: Option<Racing>,
}

pub(super) fn send(message: &FromPupil, context: &mut Context) {
    context.emit(HostEvent::ForServer("send", &message.to_text()));
}

impl Line {
    pub fn hear(&mut self, text: &str, context: &mut Context) {
        match ToPupil::parse(text) {
            Some(ToPupil::Ticket(key)) => (self.ticket, self.has_dropped) = (Some(key), false),
            Some(ToPupil::Welcome { name, progress }) => {
                context.store.set(NAME, Some(&name));
                (self.delivery, self.is_welcome) = (Delivery::after_welcome(progress, context), true);
                self.refusal = None;
            }
            Some(ToPupil::Renamed(name)) => context.store.set(NAME, Some(&name)),
            Some(ToPupil::Stranger) => {
                // The answers stay, and are sent when the pupil joins again.
                if context.store.get(NAME).is_some() {
                    context.store.set(NAME, None);
                }
                (self.is_welcome, self.racing) = (false, None);
            }
            Some(ToPupil::Refused(refusal)) => {
                self.refusal = Some(refusal);
                if refusal == Refusal::Gone {
                    self.racing = None;
                    context.emit(HostEvent::ForServer("hang-up", ""));
                }
            }
            Some(ToPupil::Kept) => {
                self.delivery.confirm();
                self.refusal = None;
            }
            Some(ToPupil::Race(news)) if self.is_outdated => self.misses_a_race = news.is_some(),
            Some(ToPupil::Race(news)) => self.racing = news.map(|news| Racing::of(news, self.racing.take(), context)),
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
                (self.ticket, self.greeted_as, self.is_welcome, self.has_dropped) = (None, None, false, true);
                self.racing.iter_mut().for_each(|racing| racing.sent = None);
            }
            None if text == LOADED => self.racing.iter_mut().for_each(|racing| racing.have_pictures(context)),
            None => {}
        }
    }

    /// The key is stored before it is sent, so a pupil whose welcome is lost is not kept out by their own name.
    pub fn join(&mut self, name: &str, context: &mut Context) {
        let Some(ticket) = &self.ticket else { return };
        if context.store.player().is_empty() {
            context.store.switch_to(ticket);
        }
        let key = context.store.player().to_owned();
        (self.greeted_as, self.refusal) = (Some(key.clone()), None);
        send(&FromPupil::Join { key, name: name.to_owned() }, context);
    }

    /// Sends whatever is due.
    pub fn keep_up(&mut self, context: &mut Context) {
        let key = context.store.player().to_owned();
        if self.greeted_as.take_if(|greeted_as| *greeted_as != key).is_some() {
            (self.delivery, self.is_welcome, self.refusal, self.racing) = Default::default();
        }
        if self.ticket.is_some() && self.greeted_as.is_none() {
            send(&FromPupil::Hello(self.greeted_as.insert(key).clone()), context);
        }
        if self.is_welcome {
            self.racing.iter_mut().for_each(|racing| racing.send_moves(context));
            self.delivery.next(context).into_iter().for_each(|it| send(&FromPupil::Answers(it), context));
        }
    }

    /// Not before the server has been heard from, when a name could not be sent.
    pub fn is_ready_to_ask(&self) -> bool {
        (self.ticket.is_some() || self.has_dropped) && self.refusal != Some(Refusal::Gone)
    }

    /// The key of the string that says why a pupil cannot join.
    pub fn trouble(&self) -> Option<&'static str> {
        self.refusal.map(Refusal::key).or(self.ticket.is_none().then_some(CONNECTING))
    }

    /// Whether the teacher has every answer, and the key of the string that says how things stand.
    pub fn status(&self, context: &Context) -> (bool, &'static str) {
        let is_complete = self.delivery.is_complete(context);
        let key = match self.refusal {
            Some(refusal) => refusal.key(),
            None if is_complete => "class.sent",
            None if self.has_dropped => "class.offline",
            None if self.is_welcome => SENDING,
            None => CONNECTING,
        };
        (is_complete, key)
    }
}
