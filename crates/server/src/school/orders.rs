//! What a teacher asks of her lesson. Each is stored first, and only then told to the room.

use memory_match_author::classroom::{Done, Order, Refusal};
use memory_match_game::lesson::class::PUPIL_KEY;

use super::{Entry, School};
use crate::keys;
use crate::limits::{CLASS_LIST_BYTES, CODE_BYTES};
use crate::names::Name;
use crate::store::{lessons, pupils};

fn check_length(what: &str, text: &str, most: usize) -> Result<(), Refusal> {
    let refusal = || Refusal::BadInput(format!("{what} is longer than the limit of {most} bytes"));
    if text.len() > most { Err(refusal()) } else { Ok(()) }
}

impl School {
    pub async fn obey(&self, entry: &Entry, order: Order) -> Result<Done, Refusal> {
        let (room, store, lesson) = (self.room(entry).await?, &self.store, entry.id);
        match order {
            Order::Race(order) => {
                room.order_race(&order);
                return Ok(Done::default());
            }
            Order::Invite(pupil) => {
                let key = keys::new_key();
                let hash = keys::hash(&key);
                store.write(move |database| pupils::add_key(database, lesson, pupil, &hash)).await?;
                return Ok(Done { link: Some(format!("{}#{PUPIL_KEY}={key}", room.edition().about.join)) });
            }
            Order::Joining(is_open) => {
                store.write(move |database| lessons::set_open(database, lesson, is_open)).await?
            }
            Order::Rename { pupil, name } => {
                let name = Name::of(&name)?;
                let shown = name.shown.clone();
                store.write(move |database| pupils::rename(database, lesson, pupil, &name)).await?;
                room.rename(pupil, &shown);
            }
            Order::Remove(pupil) => {
                store.write(move |database| pupils::remove(database, lesson, pupil)).await?;
                room.remove(pupil);
                store.empty_journal().await;
            }
            Order::AddCodes(codes) => {
                codes.iter().try_for_each(|code| check_length("a code", code, CODE_BYTES))?;
                store.write(move |database| lessons::add_codes(database, lesson, &codes)).await?;
            }
            Order::RemoveCodes(codes) => {
                store.write(move |database| lessons::remove_codes(database, lesson, &codes)).await?
            }
            Order::Names(names) => {
                check_length("the list of names", &names, CLASS_LIST_BYTES)?;
                store.write(move |database| lessons::set_names(database, lesson, &names)).await?;
            }
        }
        room.note_results();
        Ok(Done::default())
    }
}
