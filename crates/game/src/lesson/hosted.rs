//! A learner's progress as one line, for a host that keeps it instead of the device.

use super::edition::{EDITION, Edition, RUN, TRY};
use super::{LOG, Run, Track, Try, log, migration};
use crate::context::{Context, Store};
use crate::records::Records;

const VERSION: u64 = 2;
/// SCORM 1.2 keeps 4,096 characters.
const MOST_BYTES: usize = 4_000;
/// No attempt is written in less.
const LEAST_ATTEMPT_BYTES: usize = 18;

/// The records of the edition, the run, the log and its tries. Earlier quizzes give way when it would be too long, and where that
/// is not enough it is the far shorter text of version 1, which only this very edition can read.
pub(super) fn state(run: &Run, track: &Track, context: &Context) -> String {
    let mut fields = Records::default();
    fields.push_number("version", VERSION);
    fields.push(EDITION, context.store.common(EDITION).unwrap_or_default());
    fields.push(&track.run_record, context.store.get(&track.run_record).unwrap_or_default());
    let (mut log, first) = (log(context), Try::all(track, &context.store).first().map(|go| go.quiz));
    let spared = first.filter(|_| context.bundle.options.first_try);
    loop {
        if log.attempts().len() * LEAST_ATTEMPT_BYTES < MOST_BYTES {
            let mut fields = fields.clone();
            fields.push(LOG, &log.to_text());
            // The platform knows the learner's name.
            for go in Try::all(track, &context.store).into_iter().map(|go| Try { name: None, ..go }) {
                if log.attempts().iter().any(|attempt| attempt.quiz == go.quiz) {
                    fields.push(&go.record(track), &go.to_text());
                }
            }
            let state = fields.to_line();
            if state.len() <= MOST_BYTES {
                return state;
            }
        }
        if !log.shorten(run.quiz, spared) {
            return migration::course_text(run, track, context) + &context.bundle.id;
        }
    }
}

/// A teacher may replace a package with another lesson, whose progress means nothing here.
pub(super) fn adopt(state: &str, edition: &Edition, store: &mut Store) {
    let fields = Records::from_line(state);
    if fields.number("version") == VERSION && edition.kinship(fields.text(EDITION), true) > 0 {
        store.set_common(EDITION, fields.text(EDITION));
        let (run, tries) = ([RUN, &edition.rules].concat(), [TRY, &edition.rules, ":"].concat());
        let is_ours = |record: &str| record == LOG || record == run || record.starts_with(&tries);
        fields.0.iter().filter(|(record, _)| is_ours(record)).for_each(|(record, text)| store.set(record, Some(text)));
    } else if let Some(course) = state.strip_suffix(store.id()) {
        // Version 1 of the SCORM adapter also put the id and a colon in front.
        store.set(migration::COURSE, Some(course.split_once(':').map_or(course, |(_, course)| course)));
    }
}
