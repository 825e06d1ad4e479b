//! The two kinds of socket, and what they share: limits, a beat, and no patience with a client that has gone quiet.

pub mod pupil;
pub mod teacher;

use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use memory_match_author::classroom::News;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout};

use crate::limits::{BEAT, MESSAGE_BYTES, SILENCE};
use crate::room::Inbox;

/// Most messages are a few bytes, and there are thousands of sockets.
const READ_BUFFER_BYTES: usize = 1024;

pub fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
}

pub fn to_json(news: &News) -> String {
    serde_json::to_string(news).expect("news is plain data")
}

struct Line {
    socket: WebSocket,
    inbox: Inbox,
    beats: Interval,
    heard_at: Instant,
}

enum Happening {
    Message(Utf8Bytes),
    Beat,
}

impl Line {
    fn new(socket: WebSocket, inbox: Inbox) -> Self {
        let mut beats = interval_at(Instant::now() + BEAT, BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { socket, inbox, beats, heard_at: Instant::now() }
    }

    /// Nothing, if the client does not take it.
    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(SILENCE, self.socket.send(message)).await.ok()?.ok()
    }

    /// Passes on what the room sends, until there is something to act on. Nothing, at the connection's end.
    async fn next(&mut self) -> Option<Happening> {
        loop {
            tokio::select! {
                biased;
                outgoing = self.inbox.next() => match outgoing {
                    Some(text) => self.send(Message::Text(text)).await?,
                    None => return self.send(Message::Close(None)).await.and(None),
                },
                _ = self.beats.tick() => {
                    // A browser answers a ping even for a page that it has put to sleep.
                    self.send(Message::Ping(Bytes::new())).await?;
                    return (self.heard_at.elapsed() < SILENCE).then_some(Happening::Beat);
                }
                incoming = self.socket.recv() => {
                    self.heard_at = Instant::now();
                    match incoming?.ok()? {
                        Message::Text(text) => return Some(Happening::Message(text)),
                        Message::Ping(_) | Message::Pong(_) => {}
                        Message::Binary(_) | Message::Close(_) => return None,
                    }
                }
            }
        }
    }
}
