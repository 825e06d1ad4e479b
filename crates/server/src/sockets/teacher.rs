//! A teacher's socket. It only tells: her orders come as requests, each with its own answer.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use memory_match_author::classroom::{News, Refusal, Stage, Watch};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use super::{Happening, Line, to_json};
use crate::results::results;
use crate::room::{Outbox, Room};
use crate::school::School;

const BETWEEN_REPORTS: Duration = Duration::from_millis(250);
/// A large class's report is made less often, so that it takes no more than a tenth of a core.
const REST_FOR_WORK: u32 = 10;

/// Its first message holds the key, since a browser can put one in no header and an address would be logged.
pub async fn attend(socket: WebSocket, school: Arc<School>, code: String, from: IpAddr) {
    let (outbox, inbox) = Outbox::open();
    let (mut line, mut helpers, mut unit) = (Line::new(socket, inbox), JoinSet::new(), None::<watch::Sender<String>>);
    while let Some(happening) = line.next().await {
        let wish = match happening {
            Happening::Beat if unit.is_none() => return,
            Happening::Beat => {
                outbox.send(to_json(&News::Beat));
                continue;
            }
            Happening::Message(text) => serde_json::from_str::<Watch>(&text).unwrap_or_default(),
        };
        if let Some(unit) = &unit {
            unit.send_replace(wish.unit);
            continue;
        }
        let admit = async {
            let entry = school.unlock(&code, &wish.key, from)?;
            let room = school.room(&entry).await?;
            Ok::<_, Refusal>((room.admit_teacher(outbox.clone())?, room))
        };
        match admit.await {
            Ok((marks, room)) => {
                helpers.spawn(tell_of_disk(school.store.fullness(), outbox.clone()));
                helpers.spawn(report(
                    room,
                    marks,
                    unit.insert(watch::Sender::new(wish.unit)).subscribe(),
                    outbox.clone(),
                ));
            }
            Err(refusal) => {
                outbox.send(to_json(&News::Refused(refusal)));
                outbox.hang_up();
            }
        }
    }
}

async fn tell_of_disk(mut is_full: watch::Receiver<bool>, outbox: Outbox) {
    is_full.mark_changed();
    while is_full.changed().await.is_ok() {
        outbox.send(to_json(&News::DiskFull(*is_full.borrow())));
    }
}

/// Sends the report, and sends it again when it has changed.
async fn report(room: Arc<Room>, mut marks: watch::Receiver<()>, mut unit: watch::Receiver<String>, outbox: Outbox) {
    loop {
        let (lesson, edition, wanted) = (room.lesson, room.edition(), unit.borrow_and_update().clone());
        let make = move |database: &_| {
            let began = Instant::now();
            Ok((to_json(&News::Results(results(database, lesson, &edition, wanted)?.into())), began.elapsed()))
        };
        let Ok((text, took)) = room.store.read(make).await else { return outbox.hang_up() };
        outbox.send(text);
        sleep(BETWEEN_REPORTS.max(took * REST_FOR_WORK)).await;
        // While a race runs, the projector has the page.
        loop {
            tokio::select! {
                _ = marks.changed() => if room.race_stage() != Some(Stage::Running) { break },
                changed = unit.changed() => if changed.is_ok() { break } else { return },
            }
        }
    }
}
