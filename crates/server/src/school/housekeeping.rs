//! What the server does by itself: it deletes what has had its time, frees the rooms that nobody is in, and stops.

use std::sync::Arc;
use std::time::Duration;

use super::{Entry, Kept, School};
use crate::clock::{now_ms, seconds};
use crate::limits::CONNECTIONS;
use crate::store::{lessons, sweeping};

const ROUND: Duration = Duration::from_secs(60);
const ROUNDS_BETWEEN_SWEEPS: u64 = 60;
const EMPTY_ROOM_MS: u64 = 10 * 60 * 1000;
/// For requests that are under way when the server is stopped.
const LAST_WAIT: Duration = Duration::from_secs(3);

impl School {
    fn entries(&self) -> Vec<Arc<Entry>> {
        self.lessons().values().cloned().collect()
    }

    /// It never ends.
    pub async fn keep_house(&self) {
        for round in 1_u64.. {
            tokio::time::sleep(ROUND).await;
            self.guesses().forget_old(now_ms());
            let is_sweeping = round % ROUNDS_BETWEEN_SWEEPS == 0;
            for entry in self.entries() {
                let Ok(mut kept) = entry.room.try_lock() else { continue };
                let is_empty =
                    |it: &mut Kept| Arc::strong_count(&it.room) == 1 && it.used_at_ms + EMPTY_ROOM_MS < now_ms();
                if kept.take_if(is_empty).is_some() || kept.is_some() && is_sweeping {
                    let lesson = entry.id;
                    drop(self.store.write(move |database| lessons::touch(database, lesson)));
                }
            }
            if is_sweeping {
                self.sweep().await;
            }
        }
    }

    pub async fn sweep(&self) {
        let keep_days = self.settings.limits.keep_days;
        match self.store.write(move |database| sweeping::sweep(database, seconds(), keep_days)).await {
            Ok(deleted) => {
                for entry in self.entries().iter().filter(|entry| deleted.contains(&entry.id)) {
                    self.forget(entry).await;
                }
            }
            Err(refusal) => tracing::warn!(%refusal, "old results were not deleted"),
        }
        self.store.empty_journal().await;
    }

    pub async fn close(&self) {
        self.stopping.send_replace(true);
        for entry in self.entries() {
            entry.room.lock().await.iter().for_each(|kept| kept.room.close(None));
        }
        drop(tokio::time::timeout(LAST_WAIT, self.places.acquire_many(CONNECTIONS as u32)).await);
        self.store.empty_journal().await;
    }
}
