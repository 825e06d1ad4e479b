//! A lesson's progress as version 1 kept it: a few numbers, and a letter for each answer. The rounds and questions
//! follow from the seed, so it holds for one edition alone.

use memory_match_engine::{MAX_SETS, Replay};
use memory_match_learning::{Attempt, Response};

use super::{LOG, Run, Track, log, quiz};
use crate::activity::board::SavedRound;
use crate::context::Context;
use crate::modes::Modes;
use crate::records::{spaced, unspaced};
use crate::version_1;

pub(super) const COURSE: &str = "course";
const ROUND: &str = "round";

/// Gives each player with no run the one that version 1 left. Its records stay, for the file that wrote them.
pub(super) fn migrate(track: &Track, context: &mut Context) {
    if context.store.id() != context.bundle.id {
        return;
    }
    for player in Vec::from_iter(context.store.players().into_iter().map(str::to_owned)) {
        let current = context.store.act_as(player);
        if context.store.get(&track.run_record).is_none() {
            migrate_player(track, context);
        }
        context.store.act_as(current);
    }
}

fn migrate_player(track: &Track, context: &mut Context) {
    let course = context.store.get(COURSE).map(str::to_owned);
    let run = course.as_ref().and_then(|course| read_course(course, track, context));
    if let Some(run) = &run {
        run.save(track, context);
    }
    let Some(SavedRound { fields: mut board, .. }) = SavedRound::read(ROUND, &context.store) else { return };
    // A round with no course is a challenge, which no lock could vouch for.
    let may_go_on = run.is_some() || course.is_none() && !context.bundle.options.locked;
    if let Some(replay) = Replay::decode(board.text("code")).ok().filter(|_| may_go_on) {
        let sets = replay.sets.iter().map(|&set| set as usize).filter(|&set| set < track.roster.pair_count());
        board.push("pairs", &track.roster.write_places(&Vec::from_iter(sets)));
        match run {
            Some(run) => board.push_numbers(&[("run", run.seed), ("number", run.rounds_done as u64)]),
            None => context.store.set(&track.run_record, Some("")),
        }
        let record = if board.text("for") == "challenge" { &track.challenge_record } else { &track.board_record };
        context.store.set(record, Some(&board.to_line()));
    }
}

/// Its answers go into the log.
fn read_course(text: &str, track: &Track, context: &mut Context) -> Option<Run> {
    let ([1, seed, size, modes, done, retakes, moves, ms, avoidable_misses], answers) = unspaced(text)? else {
        return None;
    };
    let (answers, modes) = (answers.strip_suffix('.')?, Modes::of(&version_1::modes(modes)));
    // It does not say whether it began under a lock, so a lock takes it only if it could have.
    let fits_lock = modes == context.settings.modes
        && context.settings.pairs.map_or((4..=8).contains(&size), |pairs| size == u64::from(pairs));
    if !(1..=MAX_SETS.into()).contains(&size) || context.bundle.options.locked && !fits_lock {
        return None;
    }
    let mut run = Run {
        retakes,
        moves,
        ms,
        avoidable_misses,
        ..Run::new(seed, size as usize, modes, track.pairs(), track, context)
    };
    run.rounds_done = done.min(run.rounds.len() as u64) as usize;
    let (questions, mut log) = (quiz::drawn(&run, track, context), log(context));
    run.is_finished = !run.has_rounds_left() && answers.len() >= questions.len();
    let quiz = log.new_quiz(0);
    for (question, answer) in questions.iter().zip(answers.bytes()) {
        let (pair, kind, is_right) = (track.roster.id(question.prompt.pair), question.kind.into(), answer == b'y');
        let (is_backwards, response) = (question.prompt.side == 1, Response::Unrecorded);
        log.add(Attempt { pair, kind, is_backwards, response, is_right, quiz, at_seconds: 0, ms: 0 });
        run.quiz = quiz;
    }
    context.store.set(LOG, Some(&log.to_text()));
    Some(run)
}

pub(super) fn course_text(run: &Run, track: &Track, context: &Context) -> String {
    let (size, modes, done) =
        (run.size as u64, version_1::mode_bits(&|mode| run.modes.has(mode)), run.rounds_done as u64);
    let mut text = spaced(&[1, run.seed, size, modes, done, run.retakes, run.moves, run.ms, run.avoidable_misses]);
    let (marks, questions) = (run.marks(track, context), quiz::drawn(run, track, context));
    let answers = questions.iter().map_while(|question| marks.of(question.prompt.pair));
    text.extend(answers.map(|is_right| if is_right { 'y' } else { 'n' }));
    // Platforms may trim what they store.
    text + "."
}
