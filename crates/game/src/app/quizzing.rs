//! Asking a lesson's questions, and reporting how it went.

use super::hosting::Quoted;
use super::{App, Screen};
use crate::lesson::{Face, Question};
use crate::words::{Date, Key, Say, append};

#[derive(Default)]
pub(crate) struct Quizzing {
    /// The question on screen, which stays after its answer until `next`.
    pub number: usize,
    /// The set whose answer was chosen.
    pub chosen: Option<usize>,
    asked_at_ms: u64,
    pub pupil: String,
}

impl Quizzing {
    pub fn for_pupil(name: &str) -> Self {
        Self { pupil: name.to_owned(), ..Self::default() }
    }
}

impl App {
    pub(super) fn ask_question(&mut self) {
        self.quizzing.number = self.course.as_ref().map_or(0, |course| course.answers.len());
        (self.quizzing.chosen, self.quizzing.asked_at_ms) = (None, self.now_ms);
        self.show(Screen::Quiz);
        if let Some(prompt) = self.question().map(|question| self.lesson_face(question.set, question.prompt_side)) {
            self.voice(&prompt, false);
            self.announce(&[&prompt.name()]);
        }
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.course.as_ref().filter(|_| self.screen() == Screen::Quiz)?.questions.get(self.quizzing.number)
    }

    pub(crate) fn lesson_face(&self, set: usize, side: usize) -> Face {
        self.bundle.lesson.as_ref().map(|lesson| lesson.sets[set].face(side).clone()).unwrap_or_default()
    }

    pub(super) fn voice_prompt(&mut self) {
        if let Some(prompt) = self.question().map(|question| self.lesson_face(question.set, question.prompt_side)) {
            self.voice(&prompt, true);
        }
    }

    pub(super) fn answer(&mut self, choice: usize) {
        let Some(question) = self.question().filter(|_| self.quizzing.chosen.is_none()).cloned() else { return };
        let (Some(&chosen), Some(course)) = (question.choices.get(choice), &mut self.course) else { return };
        let right = chosen == question.set;
        course.answers.push(right);
        self.quizzing.chosen = Some(chosen);

        let prompt = self.lesson_face(question.set, question.prompt_side);
        let answer = self.lesson_face(chosen, question.answer_side());
        let correct = self.lesson_face(question.set, question.answer_side());
        self.sound(if right { |bundle| &bundle.sounds.r#match } else { |bundle| &bundle.sounds.miss }, 0);
        self.voice(&correct, false);
        self.announce(&[&Say(if right { "right" } else { "wrong" }, &[&correct.name()])]);
        self.emit(
            "answer",
            &[
                ("index", &question.set),
                ("answerIndex", &chosen),
                ("prompt", &Quoted(prompt.name())),
                ("answer", &Quoted(answer.name())),
                ("correct", &Quoted(correct.name())),
                ("right", &right),
                ("ms", &(self.now_ms - self.quizzing.asked_at_ms)),
            ],
        );
        self.note_course_progress();
    }

    pub(super) fn retake_quiz(&mut self) {
        if let (Some(course), Some(lesson), Some(looks)) = (&mut self.course, &self.bundle.lesson, &self.looks) {
            course.retake_quiz(lesson, looks, &self.bundle.options);
            self.save_course();
            self.continue_course();
        }
    }

    pub(super) fn note_course_progress(&mut self) {
        self.save_course();
        if let (Some(course), Some(lesson)) =
            (self.course.as_ref().filter(|course| course.is_complete()), &self.bundle.lesson)
        {
            let quiz = (!course.questions.is_empty()).then(|| (course.answered(true).len(), course.questions.len()));
            self.emit_finished(true, course.score(lesson.sets.len()), course.moves, course.ms / 1000, quiz);
        }
    }

    /// The report as plain text, to paste into a message to the teacher.
    pub(super) fn report_text(&self) -> String {
        let Some(course) = &self.course else { return String::new() };
        let known = Say("knownCount", &[&course.answered(true).len(), &course.questions.len()]);
        let mut text = self.words.join("\n", &[&self.title(), &self.quizzing.pupil, &Date(self.today()), &known]);
        for (heading, rightly) in [("notYet", false), ("known", true)] {
            let mut list = String::new();
            for set in course.answered(rightly) {
                append(
                    &mut list,
                    "\n",
                    &[self.lesson_face(set, 0).name(), " = ", self.lesson_face(set, 1).name()].concat(),
                );
            }
            if !list.is_empty() {
                append(&mut text, "\n\n", &self.words.join("\n", &[&Key(heading), &list]));
            }
        }
        text
    }
}
