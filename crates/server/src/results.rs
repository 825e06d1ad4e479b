//! The class report, from what the database holds.

use memory_match_author::class::{Report, Wanted};
use memory_match_author::classroom::Results;
use memory_match_learning::class::{Joined, Lesson};
use rusqlite::Connection;

use crate::edition::Edition;
use crate::store::lessons::{self, Desk};
use crate::store::pupils::{self, Verdicts};
use crate::store::{LessonId, Outcome};

/// Of one unit or, if the lesson has none of that name, of the whole deck.
pub fn results(database: &Connection, lesson: LessonId, edition: &Edition, unit: String) -> Outcome<Results> {
    let (syllabus, pupils) = (&edition.syllabus, pupils::all(database, lesson)?);
    let Desk { is_open, names, codes } = lessons::desk(database, lesson)?;
    let mut joined = Vec::new();
    for pupil in &pupils {
        let [hand_ins, races] =
            syllabus.hand_ins(&pupil.name, &pupils::progress(database, pupil.id, Verdicts::AsMarked)?);
        joined.push(Joined { name: pupil.name.clone(), hand_ins, races });
    }
    let wanted =
        Wanted { codes, names, unit: Some(unit).filter(|it| edition.about.units.contains(it)).unwrap_or_default() };
    let lesson = Lesson { id: &syllabus.lesson_id, roster: &syllabus.roster, units: &syllabus.units, others: &[] };
    Ok(Results {
        edition: edition.about.edition.clone(),
        report: Report::with_joined(&lesson, &wanted, joined),
        joined: pupils.into_iter().map(|pupil| (pupil.name, pupil.id)).collect(),
        codes: wanted.codes,
        names: wanted.names,
        is_open,
    })
}
