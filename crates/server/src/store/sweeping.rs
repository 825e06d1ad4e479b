//! Deletes what has had its time.

use memory_match_learning::SECONDS_A_DAY;
use rusqlite::Connection;

use super::{LessonId, Outcome, pupils};
use crate::limits::UNUSED_LESSON_DAYS;

/// Gives the lessons that it has deleted.
pub fn sweep(database: &Connection, now: i64, keep_days: u32) -> Outcome<Vec<LessonId>> {
    let days_ago = |days: u32| [now - i64::from(days) * SECONDS_A_DAY as i64];
    database.execute("DELETE FROM races WHERE kept_at < ?", days_ago(1))?;
    let mut changed = 0;
    for expiry in [
        "DELETE FROM pupils WHERE seen_at < ?",
        "UPDATE answers SET attempt = NULL, is_right = NULL WHERE kept_at < ? AND attempt IS NOT NULL",
        "DELETE FROM records WHERE kept_at < ?",
        "DELETE FROM codes WHERE kept_at < ?",
        "UPDATE lessons SET names = '' WHERE used_at < ? AND names != ''",
    ] {
        changed += database.execute(expiry, days_ago(keep_days))?;
    }
    if changed > 0 {
        pupils::recount(database)?;
    }
    let mut delete = database.prepare("DELETE FROM lessons WHERE used_at < ? RETURNING id")?;
    Ok(delete.query_map(days_ago(keep_days.max(UNUSED_LESSON_DAYS)), |row| row.get(0))?.collect::<Result<_, _>>()?)
}
