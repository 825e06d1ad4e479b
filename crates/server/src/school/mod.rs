//! Every lesson on the server: who may open which, and the rooms of those that are in use.

mod housekeeping;
mod orders;
mod publishing;

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use memory_match_author::classroom::Refusal;
use tokio::sync::{Semaphore, watch};

use crate::Settings;
use crate::clock::now_ms;
use crate::edition::Edition;
use crate::guesses::Guesses;
use crate::keys::{self, Hash, Secret};
use crate::limits::{CONNECTIONS, MEGABYTE, UPLOADS_AT_ONCE};
use crate::race::Race;
use crate::room::Room;
use crate::store::{LessonId, Store, lessons};

pub struct School {
    pub settings: Arc<Settings>,
    pub store: Store,
    pub secret: Secret,
    /// A place for each connection, sockets too.
    pub places: Arc<Semaphore>,
    /// One for each upload that is held in memory.
    pub uploads: Semaphore,
    pub stopping: watch::Sender<bool>,
    /// By their codes.
    lessons: Mutex<HashMap<String, Arc<Entry>>>,
    guesses: Mutex<Guesses>,
    /// Cleaning and packing take a core and much memory, so lessons take turns at it.
    packing: Semaphore,
}

pub struct Entry {
    pub id: LessonId,
    pub code: String,
    key_hash: Hash,
    /// Its lock is held while a lesson is loaded or corrected.
    room: tokio::sync::Mutex<Option<Kept>>,
}

struct Kept {
    room: Arc<Room>,
    used_at_ms: u64,
}

impl Entry {
    fn new(id: LessonId, code: &str, key_hash: Hash) -> Arc<Self> {
        Arc::new(Self { id, code: code.to_owned(), key_hash, room: tokio::sync::Mutex::default() })
    }
}

impl School {
    pub fn open(settings: Settings) -> io::Result<Self> {
        let store = Store::open(&settings.data, settings.limits.disk_megabytes * MEGABYTE)?;
        let listed = store.read_now(lessons::all).map_err(io::Error::other)?;
        let secret = Secret::open(&settings.data)?;
        // The keys of the command's lessons follow the secret, so renewing that ends them all.
        let key_hash =
            |it: &lessons::Listed| it.origin.as_ref().map_or(it.key_hash, |_| keys::hash(&secret.key_for(&it.code)));
        let lessons = listed.iter().map(|it| (it.code.clone(), Entry::new(it.id, &it.code, key_hash(it)))).collect();
        Ok(Self {
            secret,
            settings: Arc::new(settings),
            store,
            places: Arc::new(Semaphore::new(CONNECTIONS)),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
            stopping: watch::Sender::new(false),
            lessons: Mutex::new(lessons),
            guesses: Mutex::default(),
            packing: Semaphore::new(1),
        })
    }

    fn lessons(&self) -> MutexGuard<'_, HashMap<String, Arc<Entry>>> {
        self.lessons.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn guesses(&self) -> MutexGuard<'_, Guesses> {
        self.guesses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The lesson with this code. It is the only way from a code to a lesson, so no route can be used to guess faster.
    pub fn find(&self, typed: &str, from: IpAddr) -> Result<Arc<Entry>, Refusal> {
        let code = keys::read_code(typed).ok_or(Refusal::NoLesson)?;
        let (entry, mut guesses, now_ms) = (self.lessons().get(&code).cloned(), self.guesses(), now_ms());
        if !guesses.may_try(from, &code, now_ms) {
            return Err(Refusal::TooManyGuesses);
        }
        match entry {
            Some(_) => guesses.trust(from, &code, now_ms),
            None => guesses.count_wrong(from, now_ms),
        }
        entry.ok_or(Refusal::NoLesson)
    }

    /// Likewise for its teacher, whose key is no guess and so never has to wait.
    pub fn unlock(&self, typed: &str, key: &str, from: IpAddr) -> Result<Arc<Entry>, Refusal> {
        let entry = keys::read_code(typed).and_then(|code| self.lessons().get(&code).cloned());
        match entry.filter(|entry| entry.key_hash == keys::hash(key)) {
            _ if key.is_empty() => Err(Refusal::NoKey),
            Some(entry) => {
                self.guesses().trust(from, &entry.code, now_ms());
                Ok(entry)
            }
            None => self.find(typed, from).and(Err(Refusal::WrongKey)),
        }
    }

    pub fn check_server_key(&self, key: &str) -> Result<(), Refusal> {
        match key {
            "" => Err(Refusal::NoKey),
            _ if keys::hash(key) == keys::hash(&self.secret.server_key()) => Ok(()),
            _ => Err(Refusal::WrongKey),
        }
    }

    pub async fn room(&self, entry: &Entry) -> Result<Arc<Room>, Refusal> {
        self.room_in(&mut *entry.room.lock().await, entry).await
    }

    async fn room_in(&self, kept: &mut Option<Kept>, entry: &Entry) -> Result<Arc<Room>, Refusal> {
        let room = match kept {
            Some(kept) => kept.room.clone(),
            None => self.load(entry).await?,
        };
        Ok(kept.insert(Kept { room, used_at_ms: now_ms() }).room.clone())
    }

    async fn load(&self, entry: &Entry) -> Result<Arc<Room>, Refusal> {
        let (lesson, code, settings) = (entry.id, entry.code.clone(), self.settings.clone());
        let restore = move |database: &_| {
            let edition = Edition::restore(lessons::contents(database, lesson)?, &code, &settings)?;
            let race = lessons::race(database, lesson)?.and_then(|it| Race::from_json(&it, &edition.syllabus.likeness));
            Ok((edition, race))
        };
        let (edition, race) = self.store.read(restore).await?;
        drop(self.store.write(move |database| lessons::touch(database, lesson)));
        Ok(Room::open(lesson, self.store.clone(), edition, race))
    }
}
