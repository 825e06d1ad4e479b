//! A pupil's tries as a code for the teacher.

use memory_match_learning::hand_in::{self, Answer, HandIn, lesson_mark};

use super::{Track, Try, log};
use crate::context::Context;
use crate::input::Action;
use crate::view::{Markup, icons, put};

/// This go, and the pupil's earlier ones on its track.
pub(super) fn code(go: &Try, track: &Track, context: &Context) -> String {
    let (log, roster, mut tries) = (log(context), &track.roster, Vec::new());
    for go in go.earlier(track, context).iter().chain([go]) {
        let (mut answers, mut ms) = (Vec::new(), go.rounds_ms);
        for attempt in log.attempts().iter().filter(|attempt| attempt.quiz == go.quiz) {
            ms = ms.saturating_add(attempt.ms);
            let answer = Answer::of(attempt, &|pair| Some(roster.id(roster.place(pair)?)));
            answers.extend(answer.filter(|answer| answers.iter().all(|earlier: &Answer| earlier.pair != answer.pair)));
        }
        let Try { quiz, time_factor, is_finished, .. } = *go;
        tries.push(hand_in::Try { quiz, seconds: ms / 1000, time_factor, is_finished, answers });
    }
    let (name, is_test) = (go.pupil(context).trim_ascii().to_owned(), context.bundle.options.first_try);
    HandIn { name, lesson: lesson_mark(&track.lesson_id), is_test, tries }.to_code(roster.pair_count())
}

pub(super) fn write(page: &mut Markup, code: &str) {
    put!(page, "<div class=handed data-result=$>", code);
    page.qr(code, "handIn");
    put!(page, "<p>[about.handIn]</p><code dir=ltr>$</code>", code);
    page.button("main", &Action::CopyCode, icons::COPY, "copyCode");
    put!(page, "</div>");
}
