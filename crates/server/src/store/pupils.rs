//! Pupils, their keys and their answers.

use memory_match_author::classroom::{PupilId, Refusal};
use memory_match_author::encode::sha256;
use memory_match_game::lesson::class::{Progress, Syllabus};
use memory_match_game::records::Records;
use memory_match_learning::hand_in::Received;
use memory_match_learning::{Attempt, Log};
use rusqlite::{Connection, OptionalExtension, params};

use super::{LessonId, Outcome, lessons};
use crate::clock::seconds;
use crate::keys::Hash;
use crate::limits::{KEYS_OF_A_PUPIL, MEGABYTE, PUPIL_BYTES};
use crate::names::Name;

/// What a row takes beside its text, so that empty ones are not free.
const ROW_BYTES: usize = 20;

#[derive(Clone, Debug)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
}

/// Whose verdict an answer is read with.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdicts {
    /// So that the device knows it for its own.
    AsSent,
    AsMarked,
}

fn pupil_in(row: &rusqlite::Row) -> rusqlite::Result<Pupil> {
    Ok(Pupil { id: row.get(0)?, name: row.get(1)? })
}

pub fn all(database: &Connection, lesson: LessonId) -> Outcome<Vec<Pupil>> {
    let mut query = database.prepare_cached("SELECT id, name FROM pupils WHERE lesson = ?")?;
    Ok(query.query_map([lesson], pupil_in)?.collect::<Result<_, _>>()?)
}

pub fn with_key(database: &Connection, lesson: LessonId, key: &Hash) -> Outcome<Option<Pupil>> {
    const QUERY: &str = "SELECT id, name FROM pupil_keys JOIN pupils ON id = pupil WHERE hash = ? AND lesson = ?";
    Ok(database.prepare_cached(QUERY)?.query_row(params![key, lesson], pupil_in).optional()?)
}

fn check_free(database: &Connection, lesson: LessonId, name: &Name, owner: PupilId) -> Outcome {
    let mut query = database.prepare_cached("SELECT 1 FROM pupils WHERE lesson = ? AND name_key = ? AND id != ?")?;
    if query.exists(params![lesson, name.key, owner])? { Err(Refusal::NameTaken.into()) } else { Ok(()) }
}

/// A key that has joined before is the pupil that it was.
pub fn join(database: &Connection, lesson: LessonId, key: &Hash, name: Name, most: usize) -> Outcome<Pupil> {
    if let Some(pupil) = with_key(database, lesson, key)? {
        return Ok(pupil);
    }
    const STATE: &str = "SELECT is_open, (SELECT count(*) FROM pupils WHERE lesson = ?1) FROM lessons WHERE id = ?1";
    match database.prepare_cached(STATE)?.query_row([lesson], |row| <(bool, i64)>::try_from(row)).optional()? {
        None => return Err(Refusal::NoLesson.into()),
        Some((false, _)) => return Err(Refusal::Closed.into()),
        Some((_, count)) if count >= most as i64 => return Err(Refusal::TooManyPupils.into()),
        Some(_) => check_free(database, lesson, &name, 0)?,
    }
    let mut insert =
        database.prepare_cached("INSERT INTO pupils (lesson, name, name_key, seen_at) VALUES (?, ?, ?, ?)")?;
    let id = insert.insert(params![lesson, name.shown, name.key, seconds()])?;
    add_key(database, lesson, id, key)?;
    Ok(Pupil { id, name: name.shown })
}

/// The first key stays, since it is the one that the pupil joined with.
pub fn add_key(database: &Connection, lesson: LessonId, pupil: PupilId, key: &Hash) -> Outcome {
    const INSERT: &str = "INSERT INTO pupil_keys SELECT ?, id FROM pupils WHERE id = ? AND lesson = ?";
    const TRIM: &str = "DELETE FROM pupil_keys WHERE rowid IN (SELECT rowid FROM pupil_keys WHERE pupil = ?1
        AND rowid > (SELECT min(rowid) FROM pupil_keys WHERE pupil = ?1) ORDER BY rowid DESC LIMIT -1 OFFSET ?2)";
    one_changed(database.prepare_cached(INSERT)?.execute(params![key, pupil, lesson])?)?;
    database.prepare_cached(TRIM)?.execute([pupil, KEYS_OF_A_PUPIL - 1])?;
    Ok(())
}

fn one_changed(rows: usize) -> Outcome {
    if rows == 1 { Ok(()) } else { Err(Refusal::NoPupil.into()) }
}

pub fn rename(database: &Connection, lesson: LessonId, pupil: PupilId, name: &Name) -> Outcome {
    const UPDATE: &str = "UPDATE pupils SET name = ?, name_key = ? WHERE id = ? AND lesson = ?";
    check_free(database, lesson, name, pupil)?;
    one_changed(database.execute(UPDATE, params![name.shown, name.key, pupil, lesson])?)
}

/// With the result codes that bear the same name.
pub fn remove(database: &Connection, lesson: LessonId, pupil: PupilId) -> Outcome {
    const DELETE: &str = "DELETE FROM pupils WHERE id = ? AND lesson = ? RETURNING name_key";
    let key: String =
        database.query_row(DELETE, [pupil, lesson], |row| row.get(0)).optional()?.ok_or(Refusal::NoPupil)?;
    let mut codes = lessons::desk(database, lesson)?.codes;
    codes.retain(|code| {
        Received::parse(code).is_ok_and(|it| Name::of(&it.hand_in.name).is_ok_and(|name| name.key == key))
    });
    lessons::remove_codes(database, lesson, &codes)
}

/// Each attempt comes with the server's verdict. One that is there already counts once.
pub fn keep(database: &Connection, pupil: PupilId, attempts: Vec<(Attempt, bool)>, records: &Records) -> Outcome {
    let mut query = database.prepare_cached("SELECT bytes FROM pupils WHERE id = ?")?;
    let (mut bytes, now): (i64, _) =
        (query.query_row([pupil], |row| row.get(0)).optional()?.ok_or(Refusal::NoPupil)?, seconds());
    let mut insert = database.prepare_cached("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?)")?;
    for (attempt, is_right) in attempts {
        let mut lone = Log::default();
        lone.add(attempt);
        let text = lone.to_text();
        let digest = i64::from_le_bytes(*sha256(text.as_bytes()).first_chunk().expect("a hash is longer"));
        bytes += (insert.execute(params![pupil, digest, text, is_right, now])? * (text.len() + ROW_BYTES)) as i64;
    }
    for (name, sent) in &records.0 {
        let mut query = database.prepare_cached("SELECT text FROM records WHERE pupil = ? AND name = ?")?;
        let kept: Option<String> = query.query_row(params![pupil, name], |row| row.get(0)).optional()?;
        let text = kept.as_ref().map_or_else(|| sent.clone(), |kept| Syllabus::later_record(name, sent, kept));
        let size = |text: &String| (name.len() + text.len() + ROW_BYTES) as i64;
        bytes += size(&text) - kept.as_ref().map_or(0, size);
        const PUT: &str =
            "INSERT INTO records VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET text = ?3, kept_at = ?4";
        database.prepare_cached(PUT)?.execute(params![pupil, name, text, now])?;
    }
    if bytes > PUPIL_BYTES {
        return Err(Refusal::TooLarge(PUPIL_BYTES as u64 / MEGABYTE).into());
    }
    database.prepare_cached("UPDATE pupils SET bytes = ?, seen_at = ? WHERE id = ?")?.execute([bytes, now, pupil])?;
    Ok(())
}

pub fn progress(database: &Connection, pupil: PupilId, verdicts: Verdicts) -> Outcome<Progress> {
    const ANSWERS: &str =
        "SELECT attempt, is_right FROM answers WHERE pupil = ? AND attempt IS NOT NULL ORDER BY rowid";
    let mut progress = Progress::default();
    for answer in database.prepare_cached(ANSWERS)?.query_map([pupil], |row| <(String, bool)>::try_from(row))? {
        let (text, is_marked_right) = answer?;
        for sent in Log::parse(&text).attempts() {
            let is_right = if verdicts == Verdicts::AsSent { sent.is_right } else { is_marked_right };
            progress.log.add(Attempt { is_right, ..sent.clone() });
        }
    }
    let mut query =
        database.prepare_cached("SELECT name, text FROM records WHERE pupil = ? ORDER BY kept_at, rowid")?;
    progress.records.0 = query.query_map([pupil], |row| row.try_into())?.collect::<Result<_, _>>()?;
    Ok(progress)
}

/// Counts again what each pupil has, after some of it has expired.
pub fn recount(database: &Connection) -> Outcome {
    const RECOUNT: &str = "UPDATE pupils SET bytes =
        (SELECT total(coalesce(octet_length(attempt), 0) + ?1) FROM answers WHERE pupil = id) +
        (SELECT total(octet_length(name) + octet_length(text) + ?1) FROM records WHERE pupil = id)";
    database.execute(RECOUNT, [ROW_BYTES as i64])?;
    Ok(())
}
