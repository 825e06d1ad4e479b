//! Sends the server whatever the save has and it lacks. That goes by what the server says it has, so a reload, a second
//! tab or a server that was put back from a backup needs no care of its own.

use memory_match_deck::{digits, fingerprint};

use super::line::send;
use super::message::{FromPupil, MOST_ATTEMPTS, Progress, is_shared};
use crate::context::Context;
use crate::lesson::{LOG, log, merge};

/// Beside the attempts, this keeps a message under the server's limit.
const MOST_RECORD_BYTES: usize = 12_000;
/// The record of [`Delivery::complete_at`], for when another pupil has the device.
const SENT: &str = "sent";

#[derive(Default)]
pub(super) struct Delivery {
    /// What the server is known to have.
    held: Progress,
    /// What has been sent, and is not yet kept.
    on_its_way: Option<Progress>,
    /// The [`stamp`] of the save when the server last had all of it.
    complete_at: Option<u32>,
}

/// It changes with the answers, and is far quicker to take than they are to read.
fn stamp(context: &Context) -> u32 {
    let mix = |stamp: u32, (record, text): &(&str, &str)| match *record {
        LOG => stamp ^ text.len() as u32,
        _ if is_shared(record) => stamp.wrapping_add(fingerprint(text.as_bytes())),
        _ => stamp,
    };
    context.store.all("").iter().fold(0, mix)
}

impl Delivery {
    /// Takes into the save what the pupil has done on other devices.
    pub fn after_welcome(held: Progress, context: &mut Context) -> Self {
        let theirs = held.log.to_text();
        let records = held.records.0.iter().map(|(record, text)| (record.as_str(), text));
        for (record, text) in records.chain([(LOG, &theirs)]) {
            let ours = context.store.get(record);
            let merged = ours.map_or_else(|| text.clone(), |ours| merge(record, ours, text));
            if ours.unwrap_or_default() != merged {
                context.store.set(record, Some(&merged));
            }
        }
        Self { held, ..Self::default() }
    }

    pub fn is_complete(&self, context: &Context) -> bool {
        self.complete_at == Some(stamp(context))
    }

    pub fn was_completed(context: &Context) -> bool {
        context.store.get(SENT) == Some(&digits(stamp(context).into()))
    }

    /// `key` is the player's, unless the connection is theirs.
    pub fn send_next(&mut self, key: &str, context: &mut Context) {
        if self.on_its_way.is_some() || self.is_complete(context) {
            return;
        }
        let (mut lacking, held, mut bytes) = (Progress::default(), self.held.log.attempts(), 0);
        for (place, attempt) in log(context).attempts().iter().enumerate() {
            let is_held = || held.get(place) == Some(attempt) || held.contains(attempt);
            if lacking.log.attempts().len() < MOST_ATTEMPTS && !is_held() {
                lacking.log.add(attempt.clone());
            }
        }
        for (record, text) in context.store.all("") {
            // The run through a deck of thousands stays on its device.
            let with_it = bytes + record.len() + text.len();
            if is_shared(record) && self.held.records.text(record) != text && with_it < MOST_RECORD_BYTES {
                lacking.records.push(record, text);
                bytes = with_it;
            }
        }
        if lacking == Progress::default() {
            let stamp = *self.complete_at.insert(stamp(context));
            return context.store.set(SENT, Some(&digits(stamp.into())));
        }
        send(&FromPupil::Answers { key: key.to_owned(), progress: self.on_its_way.insert(lacking).clone() }, context);
    }

    pub fn confirm(&mut self) {
        let Some(Progress { log, records }) = self.on_its_way.take() else { return };
        self.held.log.merge(log);
        records.0.iter().for_each(|(record, text)| self.held.records.set(record, text));
    }

    pub fn send_again(&mut self) {
        self.on_its_way = None;
    }
}
