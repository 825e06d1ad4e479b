//! Prepares pictures on every core, behind a progress bar.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use memory_match_author::read::Workers;

/// Each holds a whole decoded photo, so more of them would cost memory for little gain.
const MOST_THREADS: usize = 8;
const BAR_WIDTH: usize = 30;

pub struct Threads;

impl Workers for Threads {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS).min(count);
        let next = &AtomicUsize::new(0);
        let (finished, finishes) = mpsc::channel();
        thread::scope(|scope| {
            for finished in vec![finished; threads] {
                scope.spawn(move || {
                    while let index = next.fetch_add(1, Ordering::Relaxed)
                        && index < count
                    {
                        job(index);
                        let _ = finished.send(());
                    }
                });
            }
            for (done, ()) in (1..).zip(finishes) {
                draw(&bar(done, count));
            }
        });
        if count > 0 {
            draw(&format!("{}\r", " ".repeat(bar(count, count).len())));
        }
    }
}

fn bar(done: usize, count: usize) -> String {
    format!("Pictures and sounds [{:<BAR_WIDTH$}] {done}/{count}", "#".repeat(BAR_WIDTH * done / count))
}

/// Redraws the line on a terminal. A log gets no progress.
fn draw(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{line}");
    }
}
