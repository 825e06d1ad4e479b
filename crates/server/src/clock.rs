//! The time. A race's must not jump when the machine's clock is set, yet has to go on after a restart.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

fn calendar_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// Since 1970, as the calendar had it at the start, and never running backwards.
pub fn now_ms() -> u64 {
    static START: LazyLock<(u64, Instant)> = LazyLock::new(|| (calendar_ms(), Instant::now()));
    START.0 + START.1.elapsed().as_millis() as u64
}

/// By the calendar, for what is stored.
pub fn seconds() -> i64 {
    (calendar_ms() / 1000) as i64
}
