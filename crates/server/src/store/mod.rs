//! The database. It is the only record of pupils and their answers: nothing is acknowledged before it is there.

pub mod lessons;
pub mod pupils;
pub mod sweeping;
mod writer;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use memory_match_author::classroom::Refusal;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tokio::sync::watch;

use self::writer::Writer;
use crate::keys::private_file;

const FILE: &str = "lessons.sqlite";
/// `user_version` counts those that have been run. One that has been released is never changed.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/001-first.sql")];
const READERS: usize = 4;

pub type LessonId = i64;

/// Why a piece of work on the database changed nothing.
pub enum Stop {
    Refused(Refusal),
    Failed(rusqlite::Error),
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<rusqlite::Error> for Stop {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Refused(refusal) => refusal,
            Stop::Failed(error) if is_lack_of_room(&error) => Self::DiskFull,
            Stop::Failed(error) => {
                // Its text may quote a value.
                tracing::error!(code = ?error.sqlite_error(), "the database failed");
                Self::Broken
            }
        }
    }
}

/// A quota, or a disk that fills while a file grows, shows as a failed write.
fn is_lack_of_room(error: &rusqlite::Error) -> bool {
    use rusqlite::ffi::{SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};
    let is_of_room = |it: &rusqlite::ffi::Error| {
        it.code == ErrorCode::DiskFull || [SQLITE_IOERR_WRITE, SQLITE_IOERR_SHMSIZE].contains(&it.extended_code.get())
    };
    error.sqlite_error().is_some_and(is_of_room)
}

#[derive(Clone)]
pub struct Store(Arc<Open>);

struct Open {
    writer: Writer,
    readers: Mutex<Vec<Connection>>,
    turns_to_read: Arc<tokio::sync::Semaphore>,
    /// Whether the latest answers found no room.
    is_full: watch::Sender<bool>,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path, most_bytes: u64) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = private_file(&folder.join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            fs::TryLockError::WouldBlock => io::Error::other("another server is using it; stop that, or give --data"),
            fs::TryLockError::Error(error) => error,
        })?;
        let file = folder.join(FILE);
        private_file(&file)?;
        let writing = open_for_writing(&file, most_bytes)?;
        let readers = (0..READERS).map(|_| open_for_reading(&file)).collect::<io::Result<_>>()?;
        Ok(Self(Arc::new(Open {
            writer: Writer::start(writing)?,
            readers: Mutex::new(readers),
            turns_to_read: Arc::new(tokio::sync::Semaphore::new(READERS)),
            is_full: watch::Sender::new(false),
            _lock: lock,
        })))
    }

    /// Does all of `work` or none of it, after all that was asked for before. It is on the disk when this is ready.
    pub fn write<T, W>(&self, work: W) -> impl Future<Output = Result<T, Refusal>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&Connection) -> Outcome<T> + Send + 'static,
    {
        self.0.writer.submit(work)
    }

    /// Sees one moment of the database, and holds up no write.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Outcome<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (store, turn) = (self.clone(), self.0.turns_to_read.clone().acquire_owned().await);
        let reading = move || {
            let (_turn, readers) = (turn, || store.0.readers.lock().unwrap_or_else(PoisonError::into_inner));
            let reader = readers().pop().expect("there is a reader for each turn");
            let outcome =
                reader.unchecked_transaction().map_err(Stop::from).and_then(|moment| unwinding(|| work(&moment)));
            readers().push(reader);
            outcome.map_err(Refusal::from)
        };
        tokio::task::spawn_blocking(reading).await.unwrap_or(Err(Refusal::Broken))
    }

    /// For the start, when nothing else is waiting.
    pub fn read_now<T>(&self, work: impl FnOnce(&Connection) -> Outcome<T>) -> Result<T, Refusal> {
        Ok(work(&self.0.readers.lock().unwrap_or_else(PoisonError::into_inner)[0])?)
    }

    /// Moves the journal into the database, so that what was deleted is in neither.
    pub async fn empty_journal(&self) {
        self.0.writer.checkpoint().await;
    }

    pub fn fullness(&self) -> watch::Receiver<bool> {
        self.0.is_full.subscribe()
    }

    /// Takes note of how the storing of a pupil's work went.
    pub fn note_room<T>(&self, outcome: &Result<T, Refusal>) {
        let is_full = matches!(outcome, Err(Refusal::DiskFull));
        if (is_full || outcome.is_ok())
            && self.0.is_full.send_if_modified(|was| std::mem::replace(was, is_full) != is_full)
        {
            match is_full {
                true => tracing::error!("the disk is full or at its limit, so answers wait on the pupils' devices"),
                false => tracing::info!("the disk has room again"),
            }
        }
    }
}

/// A fault in one lesson's work must not take a connection to the database away from all the others.
fn unwinding<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or(Err(Refusal::Broken.into()))
}

fn open_for_writing(file: &Path, most_bytes: u64) -> io::Result<Connection> {
    let mut connection = Connection::open(file).map_err(io::Error::other)?;
    let version: i64 =
        connection.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(io::Error::other)?;
    let Some(missing) = MIGRATIONS.get(version as usize..) else {
        return Err(io::Error::other("a newer version of Memory Match has written it; update this one"));
    };
    let mut prepare = || {
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
             PRAGMA journal_size_limit = 8000000; PRAGMA temp_store = MEMORY",
        )?;
        for (migration, number) in missing.iter().zip(version + 1..) {
            let step = connection.transaction()?;
            step.execute_batch(migration)?;
            step.pragma_update(None, "user_version", number)?;
            step.commit()?;
        }
        let page_bytes: i64 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        connection.pragma_update(None, "max_page_count", most_bytes as i64 / page_bytes)
    };
    prepare().map_err(io::Error::other)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

fn open_for_reading(file: &Path) -> io::Result<Connection> {
    Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)
        .map_err(io::Error::other)
}

pub fn existing_file(folder: &Path) -> io::Result<PathBuf> {
    Some(folder.join(FILE)).filter(|file| file.is_file()).ok_or(io::Error::other("no server has kept its data there"))
}

/// Copies one moment of a server's database, while it runs, into a file that is empty or new.
pub fn back_up(folder: &Path, copy: &Path) -> io::Result<()> {
    let name = copy.to_str().ok_or(io::Error::other("the backup's path is not UTF-8"))?;
    open_for_reading(&existing_file(folder)?)?.execute("VACUUM INTO ?", [name]).map_err(io::Error::other)?;
    File::options().write(true).open(copy)?.sync_all()
}
