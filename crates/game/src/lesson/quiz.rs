//! The questions at the end of a lesson. Their order follows from the run's seed, and their answers go into the log.

use std::rc::Rc;

use memory_match_engine::Random;
use memory_match_learning::{Attempt, Marks, Response};

use super::{Edition, LOG, Run, go_on, log};
use crate::activity::question::{Answer, Asking, Bank, Given, Prompt, Question, Quiz};
use crate::activity::{Activity, Flow};
use crate::context::{Context, HostEvent};

const QUIZ_STREAM: u64 = 3 << 32;

/// Every question of the run's quiz, in order.
pub(super) fn drawn(run: &Run, edition: &Edition, context: &Context) -> Vec<Question> {
    let random = &mut Random::stream(run.seed, QUIZ_STREAM.wrapping_add(run.retakes));
    let order = random.order(edition.roster.pair_count());
    let bank = Bank { bundle: &context.bundle, likeness: &edition.likeness, order: &order };
    order.iter().filter_map(|&pair| Question::about(pair, &bank, random)).take(run.questions).collect()
}

/// Those that have yet to be answered. A corrected deck may draw others, but asks no pair twice and no more in all.
pub(super) fn left(run: &Run, marks: &Marks, edition: &Edition, context: &Context) -> Vec<Question> {
    let mut questions = drawn(run, edition, context);
    questions.retain(|question| marks.of(question.prompt.pair).is_none());
    questions.truncate(if run.is_finished { 0 } else { run.questions.saturating_sub(marks.asked()) });
    questions
}

pub(super) fn next_question(run: &Run, edition: &Rc<Edition>, context: &Context) -> Option<Box<dyn Activity>> {
    let marks = run.marks(edition, context);
    let left = left(run, &marks, edition, context);
    let progress = (marks.asked(), marks.asked() + left.len());
    let quiz = Box::new(LessonQuiz { edition: edition.clone(), of: (run.id, run.seed, run.retakes) });
    Some(Box::new(Asking::new(left.into_iter().next()?, quiz, progress, context)))
}

struct LessonQuiz {
    edition: Rc<Edition>,
    /// The run's id and seed, and how often it had repeated the quiz.
    of: (u64, u64, u64),
}

impl LessonQuiz {
    /// The saved run, while it is at this quiz.
    fn run(&self, context: &Context) -> Option<Run> {
        let is_at_this_quiz = |run: &Run| (run.id, run.seed, run.retakes) == self.of && !run.has_rounds_left();
        Run::load(&self.edition, context).filter(|run| is_at_this_quiz(run) && !run.is_finished)
    }
}

impl Quiz for LessonQuiz {
    fn is_open(&self, question: &Question, context: &Context) -> bool {
        self.run(context).is_some_and(|run| run.marks(&self.edition, context).of(question.prompt.pair).is_none())
    }

    fn record(&self, question: &Question, answer: Answer, ms: u64, context: &mut Context) {
        let (edition, roster) = (&*self.edition, &self.edition.roster);
        let Some(mut run) = self.run(context) else { return };
        let (mut log, at_seconds) = (log(context), context.device.local_seconds());
        if run.quiz == 0 {
            run.quiz = log.new_quiz(at_seconds);
        }
        let attempt = Attempt {
            pair: roster.id(question.prompt.pair),
            kind: question.kind.into(),
            response: match answer.given {
                Given::Chose(pair) => Response::Chose(roster.id(pair)),
                Given::Wrote(text) => Response::Wrote(text),
            },
            is_right: answer.is_right,
            quiz: run.quiz,
            at_seconds,
            ms,
        };
        tell_host(&attempt, question.prompt, edition, context);
        log.add(attempt);
        context.store.set(LOG, Some(&log.to_text()));
        run.advance(edition, context);
    }

    fn next(&self, context: &mut Context) -> Flow {
        go_on(&self.edition, context)
    }
}

fn tell_host(attempt: &Attempt, prompt: Prompt, edition: &Edition, context: &mut Context) {
    let answer_of = |pair| context.face_in_words(pair, prompt.answer_side());
    let (chosen, answer) = match &attempt.response {
        Response::Chose(id) => {
            let chosen = edition.roster.place(*id);
            (chosen, chosen.map(answer_of).unwrap_or_default())
        }
        Response::Wrote(text) => (None, text.clone()),
        Response::Unrecorded => (None, String::new()),
    };
    let (pair, is_right, ms) = (prompt.pair, attempt.is_right, attempt.ms);
    let (prompt, answer, correct) = (&context.face_in_words(pair, prompt.side), &answer, &answer_of(pair));
    let effect = HostEvent::Answer { pair, chosen, prompt, answer, correct, is_right, ms }.effect(context);
    context.perform(effect);
}
