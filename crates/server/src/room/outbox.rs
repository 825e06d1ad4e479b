//! The messages on their way to one client. Sending never waits, so a slow client holds up nobody.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use crate::limits::WAITING_MESSAGES;

/// `None` ends the connection.
type Item = Option<Utf8Bytes>;

#[derive(Clone)]
pub struct Outbox(mpsc::Sender<Item>);

pub struct Inbox(mpsc::Receiver<Item>);

impl Outbox {
    pub fn open() -> (Self, Inbox) {
        let (sender, receiver) = mpsc::channel(WAITING_MESSAGES);
        (Self(sender), Inbox(receiver))
    }

    /// A client that has missed a message is dropped, and is told everything anew when it comes back.
    pub fn send(&self, text: impl Into<Utf8Bytes>) {
        drop(self.0.try_send((self.0.capacity() > 1).then(|| text.into())));
    }

    pub fn hang_up(&self) {
        drop(self.0.try_send(None));
    }

    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }
}

impl Inbox {
    pub async fn next(&mut self) -> Item {
        self.0.recv().await.flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_client_that_falls_behind_gets_no_message_after_a_gap() {
        let (outbox, mut inbox) = Outbox::open();
        (0..2 * WAITING_MESSAGES).for_each(|number| outbox.send(number.to_string()));
        let mut count = 0;
        while let Some(text) = inbox.next().await {
            assert_eq!(text.as_str(), count.to_string());
            count += 1;
            outbox.send("later");
        }
        assert_eq!(count, WAITING_MESSAGES - 1);
    }
}
