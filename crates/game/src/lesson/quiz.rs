//! The questions at the end of a lesson. Their order follows from the run's seed, and their answers go into the log.

use std::rc::Rc;

use memory_match_engine::Random;
use memory_match_learning::{Attempt, Marks, Response};

use super::{LOG, Run, Track, go_on, log};
use crate::activity::question::{Answer, Asking, Bank, Given, MOST_CHOICES, Prompt, Question, Quiz};
use crate::activity::{Activity, Flow};
use crate::context::{Context, HostEvent};
use crate::table::Scores;

const QUIZ_STREAM: u64 = 3 << 32;

/// Every question of the run's quiz, in order. Each team gets as many as the others.
pub(super) fn drawn(run: &Run, track: &Track, context: &Context) -> Vec<Question> {
    let random = &mut Random::stream(run.seed, QUIZ_STREAM.wrapping_add(run.retakes));
    let order = Vec::from_iter(random.order(run.pairs.len()).into_iter().map(|place| run.pairs[place]));
    // Too few pairs borrow their wrong answers from the rest of the deck.
    let is_few = order.len() < MOST_CHOICES.min(track.roster.pair_count());
    let lenders = if is_few { random.order(track.roster.pair_count()) } else { order.clone() };
    let bank = Bank { context, likeness: &track.likeness, order: &lenders };
    let questions = order.iter().filter_map(|&pair| Question::about(pair, &bank, random));
    let mut questions = Vec::from_iter(questions.take(run.questions));
    questions.truncate(questions.len() - questions.len().checked_rem(run.points.len()).unwrap_or(0));
    questions
}

/// Those that have yet to be answered. A corrected deck may draw others, but asks no pair twice and no more in all.
pub(super) fn left(run: &Run, marks: &Marks, track: &Track, context: &Context) -> Vec<Question> {
    let mut questions = drawn(run, track, context);
    questions.retain(|question| marks.of(question.prompt.pair).is_none());
    questions.truncate(if run.is_finished { 0 } else { run.questions.saturating_sub(marks.asked()) });
    // A team that nearly had it tries again at once, since the next question is another team's.
    for pair in run.put_off.iter().filter(|_| !run.has_teams()) {
        if let Some(place) = questions.iter().position(|question| question.prompt.pair == *pair) {
            let question = questions.remove(place);
            questions.push(question);
        }
    }
    questions
}

pub(super) fn next_question(run: &Run, track: &Rc<Track>, context: &Context) -> Option<Box<dyn Activity>> {
    let marks = run.marks(track, context);
    let left = left(run, &marks, track, context);
    let progress = (marks.asked(), marks.asked() + left.len());
    let (of, put_off) = ((run.id, run.seed, run.retakes), run.put_off.len());
    let quiz = Box::new(LessonQuiz { track: track.clone(), of, put_off });
    Some(Box::new(Asking::new(left.into_iter().next()?, quiz, progress, context)))
}

struct LessonQuiz {
    track: Rc<Track>,
    /// The run's id and seed, and how often it had repeated the quiz.
    of: (u64, u64, u64),
    /// How many questions it had put off by then.
    put_off: usize,
}

impl LessonQuiz {
    /// The saved run, while it is at this quiz.
    fn run(&self, context: &Context) -> Option<Run> {
        let is_at_this_quiz = |run: &Run| (run.id, run.seed, run.retakes) == self.of && !run.has_rounds_left();
        Run::load(&self.track, context).filter(|run| is_at_this_quiz(run) && !run.is_finished)
    }
}

impl Quiz for LessonQuiz {
    fn is_open(&self, question: &Question, context: &Context) -> bool {
        let run = self.run(context).filter(|run| run.put_off.len() == self.put_off);
        run.is_some_and(|run| run.marks(&self.track, context).of(question.prompt.pair).is_none())
    }

    fn ask_again(&self, question: &Question, context: &mut Context) -> bool {
        let Some(mut run) = self.run(context).filter(|run| !run.put_off.contains(&question.prompt.pair)) else {
            return false;
        };
        run.put_off.push(question.prompt.pair);
        run.advance(&self.track, context);
        true
    }

    fn scores(&self, place: usize, context: &Context) -> Option<Scores> {
        let points = Run::load(&self.track, context)?.points;
        Some(Scores { turn: Some(place.checked_rem(points.len())? as u8), points, is_against_computer: false })
    }

    fn record(&self, question: &Question, answer: Answer, ms: u64, context: &mut Context) {
        let (track, roster) = (&*self.track, &self.track.roster);
        let Some(mut run) = self.run(context) else { return };
        let (mut log, at_seconds) = (log(context), context.device.local_seconds());
        if run.quiz == 0 {
            run.quiz = log.new_quiz(at_seconds);
        }
        if let Some(team) = log.marks(run.quiz, roster).asked().checked_rem(run.points.len()) {
            run.points[team] += usize::from(answer.is_right);
        }
        let attempt = Attempt {
            pair: roster.id(question.prompt.pair),
            kind: question.kind.into(),
            is_backwards: question.prompt.side == 1,
            response: match answer.given {
                Given::Chose(pair) => Response::Chose(roster.id(pair)),
                Given::Wrote(text) => Response::Wrote(text),
            },
            is_right: answer.is_right,
            quiz: run.quiz,
            at_seconds,
            ms,
        };
        tell_host(&attempt, question.prompt, track, context);
        log.add(attempt);
        context.store.set(LOG, Some(&log.to_text()));
        run.advance(track, context);
    }

    fn next(&self, context: &mut Context) -> Flow {
        go_on(&self.track, context)
    }
}

fn tell_host(attempt: &Attempt, prompt: Prompt, track: &Track, context: &mut Context) {
    let answer_of = |pair| context.face_in_words(pair, prompt.answer_side());
    let (chosen, answer) = match &attempt.response {
        Response::Chose(id) => {
            let chosen = track.roster.place(*id);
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
