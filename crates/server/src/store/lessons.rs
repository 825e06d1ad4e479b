//! Lessons: their decks and media, their races, and what their teachers add.

use std::collections::BTreeMap;

use memory_match_author::classroom::Refusal;
use memory_match_author::deck::Medium;
use rusqlite::{Connection, OptionalExtension, params};

use super::{LessonId, Outcome};
use crate::clock::seconds;
use crate::keys::Hash;
use crate::limits::CODES_IN_A_LESSON;

pub struct Listed {
    pub id: LessonId,
    pub code: String,
    pub key_hash: Hash,
    pub origin: Option<String>,
}

/// An edition as it is kept: its text, and its media by the names of their files.
pub struct Contents {
    pub json: String,
    pub media: BTreeMap<String, Medium>,
}

/// What a teacher has added to a lesson.
pub struct Desk {
    pub is_open: bool,
    pub names: String,
    pub codes: Vec<String>,
}

/// The latest last.
pub fn all(database: &Connection) -> Outcome<Vec<Listed>> {
    let mut query = database.prepare("SELECT id, code, key_hash, origin FROM lessons ORDER BY used_at, id")?;
    let listed = query.query_map([], |row| {
        Ok(Listed { id: row.get(0)?, code: row.get(1)?, key_hash: row.get(2)?, origin: row.get(3)? })
    })?;
    Ok(listed.collect::<Result<_, _>>()?)
}

pub fn create(database: &Connection, code: &str, key_hash: &Hash, most: usize) -> Outcome<LessonId> {
    if database.query_row("SELECT count(*) FROM lessons", [], |row| row.get::<_, i64>(0))? >= most as i64 {
        return Err(Refusal::TooManyLessons.into());
    }
    database.execute(
        "INSERT INTO lessons (code, key_hash, used_at) VALUES (?, ?, ?)",
        params![code, key_hash, seconds()],
    )?;
    Ok(database.last_insert_rowid())
}

/// Makes it the command's lesson for these paths, in the place of any other.
pub fn claim(database: &Connection, lesson: LessonId, origin: &str, key_hash: &Hash) -> Outcome {
    database.execute("UPDATE lessons SET origin = '' WHERE origin = ?", [origin])?;
    database.execute("UPDATE lessons SET origin = ?, key_hash = ? WHERE id = ?", params![origin, key_hash, lesson])?;
    Ok(())
}

/// The last tenth of the disk's limit is kept for answers.
pub fn put_edition(database: &Connection, lesson: LessonId, Contents { json, media }: &Contents) -> Outcome {
    let pages = |name| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let used = || Ok::<_, rusqlite::Error>(pages("page_count")? - pages("freelist_count")?);
    let (before, files) = (used()?, serde_json::json!(Vec::from_iter(media.keys())).to_string());
    touch(database, lesson)?;
    database.execute(
        "DELETE FROM media WHERE lesson = ? AND file NOT IN (SELECT value FROM json_each(?))",
        params![lesson, files],
    )?;
    database.execute("INSERT OR REPLACE INTO editions VALUES (?, ?)", params![lesson, json])?;
    let mut insert = database.prepare("INSERT OR IGNORE INTO media VALUES (?, ?, ?, ?)")?;
    for (file, medium) in media {
        insert.execute(params![lesson, file, medium.mime, medium.bytes])?;
    }
    if used()? > before.max(pages("max_page_count")? / 10 * 9) { Err(Refusal::DiskFull.into()) } else { Ok(()) }
}

pub fn contents(database: &Connection, lesson: LessonId) -> Outcome<Contents> {
    let json =
        database.query_row("SELECT json FROM editions WHERE lesson = ?", [lesson], |row| row.get(0)).optional()?;
    let mut query = database.prepare("SELECT mime, bytes, file FROM media WHERE lesson = ?")?;
    let media = query.query_map([lesson], |row| Ok((row.get(2)?, medium_in(row)?)))?.collect::<Result<_, _>>()?;
    Ok(Contents { json: json.ok_or(Refusal::NoLesson)?, media })
}

fn medium_in(row: &rusqlite::Row) -> rusqlite::Result<Medium> {
    Ok(Medium { mime: row.get(0)?, bytes: row.get(1)?, credit: String::new() })
}

pub fn medium(database: &Connection, lesson: LessonId, file: &str) -> Outcome<Option<Medium>> {
    let mut query = database.prepare_cached("SELECT mime, bytes FROM media WHERE lesson = ? AND file = ?")?;
    Ok(query.query_row(params![lesson, file], medium_in).optional()?)
}

/// Notes that it is in use.
pub fn touch(database: &Connection, lesson: LessonId) -> Outcome {
    match database.execute("UPDATE lessons SET used_at = ? WHERE id = ?", [seconds(), lesson])? {
        0 => Err(Refusal::NoLesson.into()),
        _ => Ok(()),
    }
}

pub fn delete(database: &Connection, lesson: LessonId) -> Outcome {
    database.execute("DELETE FROM lessons WHERE id = ?", [lesson])?;
    Ok(())
}

pub fn race(database: &Connection, lesson: LessonId) -> Outcome<Option<String>> {
    Ok(database.query_row("SELECT json FROM races WHERE lesson = ?", [lesson], |row| row.get(0)).optional()?)
}

pub fn put_race(database: &Connection, lesson: LessonId, json: Option<String>) -> Outcome {
    const PUT: &str = "INSERT OR REPLACE INTO races SELECT id, ?, ? FROM lessons WHERE id = ?";
    match json {
        Some(json) => database.prepare_cached(PUT)?.execute(params![json, seconds(), lesson])?,
        None => database.execute("DELETE FROM races WHERE lesson = ?", [lesson])?,
    };
    Ok(())
}

pub fn desk(database: &Connection, lesson: LessonId) -> Outcome<Desk> {
    let mut query = database.prepare_cached("SELECT is_open, names FROM lessons WHERE id = ?")?;
    let (is_open, names) = query.query_row([lesson], |row| row.try_into()).optional()?.ok_or(Refusal::NoLesson)?;
    let mut query = database.prepare_cached("SELECT code FROM codes WHERE lesson = ? ORDER BY rowid")?;
    let codes = query.query_map([lesson], |row| row.get(0))?.collect::<Result<_, _>>()?;
    Ok(Desk { is_open, names, codes })
}

pub fn set_open(database: &Connection, lesson: LessonId, is_open: bool) -> Outcome {
    database.execute("UPDATE lessons SET is_open = ? WHERE id = ?", params![is_open, lesson])?;
    Ok(())
}

pub fn set_names(database: &Connection, lesson: LessonId, names: &str) -> Outcome {
    database.execute("UPDATE lessons SET names = ? WHERE id = ?", params![names, lesson])?;
    Ok(())
}

pub fn add_codes(database: &Connection, lesson: LessonId, codes: &[String]) -> Outcome {
    let mut insert = database.prepare("INSERT OR IGNORE INTO codes VALUES (?, ?, ?)")?;
    codes.iter().try_for_each(|code| insert.execute(params![lesson, code, seconds()]).map(drop))?;
    let count: i64 = database.query_row("SELECT count(*) FROM codes WHERE lesson = ?", [lesson], |row| row.get(0))?;
    if count > CODES_IN_A_LESSON { Err(Refusal::TooManyCodes.into()) } else { Ok(()) }
}

pub fn remove_codes(database: &Connection, lesson: LessonId, codes: &[String]) -> Outcome {
    let mut delete = database.prepare("DELETE FROM codes WHERE lesson = ? AND code = ?")?;
    Ok(codes.iter().try_for_each(|code| delete.execute(params![lesson, code]).map(drop))?)
}
