//! The one thread that writes. Whatever is waiting goes into one transaction, so a class shares each wait for the disk.

use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{io, thread};

use memory_match_author::classroom::Refusal;
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::{Outcome, Stop, unwinding};

/// The least time from one commit to the next, in which the next gathers its work.
const PACE: Duration = Duration::from_millis(25);

/// Tells whoever asked, once it is known whether the transaction held.
type Tell = Box<dyn FnOnce(Result<(), Refusal>)>;

/// Does its part of a transaction, and gives the reason if that part was undone.
type Work = Box<dyn FnOnce(&Connection) -> (Option<Refusal>, Tell) + Send>;

enum Task {
    Work(Work),
    Checkpoint(oneshot::Sender<()>),
}

pub struct Writer(mpsc::Sender<Task>);

impl Writer {
    pub fn start(connection: Connection) -> io::Result<Self> {
        let (sender, tasks) = mpsc::channel();
        thread::Builder::new().name("writer".into()).spawn(move || {
            while let Ok(first) = tasks.recv() {
                let began = Instant::now();
                run(&connection, Vec::from_iter([first].into_iter().chain(tasks.try_iter())));
                thread::sleep(PACE.saturating_sub(began.elapsed()));
            }
        })?;
        Ok(Self(sender))
    }

    pub fn submit<T, W>(&self, work: W) -> impl Future<Output = Result<T, Refusal>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&Connection) -> Outcome<T> + Send + 'static,
    {
        let (sender, answer) = oneshot::channel();
        drop(self.0.send(Task::Work(Box::new(move |connection| {
            let outcome = whole_or_not(connection, work).map_err(Refusal::from);
            (outcome.as_ref().err().cloned(), Box::new(move |commit| drop(sender.send(commit.and(outcome)))))
        }))));
        async { answer.await.unwrap_or(Err(Refusal::Broken)) }
    }

    pub async fn checkpoint(&self) {
        let (sender, done) = oneshot::channel();
        drop(self.0.send(Task::Checkpoint(sender)));
        drop(done.await);
    }
}

fn command(connection: &Connection, sql: &str) -> Outcome {
    connection.prepare_cached(sql)?.execute([]).map(drop).map_err(Stop::from)
}

fn whole_or_not<T>(connection: &Connection, work: impl FnOnce(&Connection) -> Outcome<T>) -> Outcome<T> {
    if connection.is_autocommit() {
        command(connection, "BEGIN IMMEDIATE")?;
    }
    command(connection, "SAVEPOINT work")?;
    let outcome = unwinding(|| work(connection));
    if outcome.is_err() && !connection.is_autocommit() {
        command(connection, "ROLLBACK TO work")?;
    }
    if !connection.is_autocommit() {
        command(connection, "RELEASE work")?;
    }
    outcome
}

fn run(connection: &Connection, tasks: Vec<Task>) {
    let (mut waiting, mut checkpoints) = (Vec::<Tell>::new(), Vec::new());
    for task in tasks {
        match task {
            Task::Checkpoint(done) => checkpoints.push(done),
            Task::Work(work) => {
                let (failure, tell) = work(connection);
                waiting.push(tell);
                // On a full disk SQLite may undo the whole transaction by itself.
                if connection.is_autocommit() {
                    let cause = failure.unwrap_or(Refusal::Broken);
                    waiting.drain(..).for_each(|tell| tell(Err(cause.clone())));
                }
            }
        }
    }
    if !waiting.is_empty() {
        let commit = command(connection, "COMMIT").map_err(Refusal::from);
        if !connection.is_autocommit() {
            drop(command(connection, "ROLLBACK"));
        }
        waiting.into_iter().for_each(|tell| tell(commit.clone()));
    }
    if !checkpoints.is_empty() {
        // One that fails leaves the journal for the next.
        drop(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"));
        checkpoints.into_iter().for_each(|done| done.send(()).unwrap_or_default());
    }
}
