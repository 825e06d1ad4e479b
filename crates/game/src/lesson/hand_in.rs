//! A pupil's tries as a code for the teacher.

use memory_match_deck::Roster;
use memory_match_learning::Attempt;
use memory_match_learning::hand_in::{self, Answer, HandIn, lesson_mark};

use super::{Track, Try, log};
use crate::context::Context;
use crate::input::Action;
use crate::view::{Markup, icons, put};

/// How a code is made and shown. A player that never names [`HANDING`] carries neither, nor the drawing of QR codes.
#[derive(Clone, Copy)]
pub(super) struct Handing {
    pub code: fn(&Try, &Track, &Context) -> String,
    pub write: fn(&mut Markup, &str),
}

pub(super) const HANDING: Handing = Handing { code, write };

/// This go, and the pupil's earlier ones on its track.
fn code(go: &Try, track: &Track, context: &Context) -> String {
    let (log, roster, earlier) = (log(context), &track.roster, go.earlier(track, context));
    let tries = earlier.iter().chain([go]).map(|go| marked(go, log.attempts(), roster)).collect();
    let (name, is_test) = (go.pupil(context).trim_ascii().to_owned(), context.bundle.options.first_try);
    HandIn { name, lesson: lesson_mark(&track.lesson_id), is_test, tries }.to_code(roster.pair_count())
}

/// A go, with the first answer to each pair among those of `attempts` that belong to it.
pub(super) fn marked(go: &Try, attempts: &[Attempt], roster: &Roster) -> hand_in::Try {
    let (mut answers, mut ms) = (Vec::new(), go.rounds_ms);
    for attempt in attempts.iter().filter(|attempt| attempt.quiz == go.quiz) {
        ms = ms.saturating_add(attempt.ms);
        let answer = Answer::of(attempt, &|pair| Some(roster.id(roster.place(pair)?)));
        answers.extend(answer.filter(|answer| answers.iter().all(|earlier: &Answer| earlier.pair != answer.pair)));
    }
    let Try { quiz, time_factor, is_finished, .. } = *go;
    hand_in::Try { quiz, seconds: ms / 1000, time_factor, is_finished, answers }
}

fn write(page: &mut Markup, code: &str) {
    put!(page, "<div class=handed data-result=$>", code);
    page.qr(code, "handIn");
    put!(page, "<p>[about.handIn]</p><code dir=ltr>$</code>", code);
    page.button("main", &Action::CopyCode, icons::COPY, "copyCode");
    put!(page, "</div>");
}
