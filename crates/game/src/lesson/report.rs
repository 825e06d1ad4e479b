//! How a go at the quiz went, and the ways on from there.

use std::rc::Rc;

use memory_match_learning::{Marks, Response};

use super::tries::Try;
use super::{Edition, Run, go_on, log};
use crate::activity::{Activity, Flow};
use crate::context::words::{Date, Key, Piece, append, only_if};
use crate::context::{Context, phrase};
use crate::input::{Action, Field, Input, Screen};
use crate::view::{Markup, icons, put};

pub(super) struct Report {
    edition: Rc<Edition>,
    go: Try,
    marks: Marks,
    /// Of its last answer, counted from 1970. Version 1 kept none.
    day: Option<u64>,
}

impl Report {
    /// Nothing, when nothing was asked.
    pub fn show(go: Try, edition: &Rc<Edition>, context: &Context) -> Option<Flow> {
        let log = log(context);
        let marks = log.marks(go.quiz, &edition.roster);
        let last = log.attempts().iter().rfind(|it| it.quiz == go.quiz && it.response != Response::Unrecorded);
        let report = Self { edition: edition.clone(), day: last.map(|it| it.at_seconds / 86_400), go, marks };
        (report.go.quiz != 0 && report.marks.asked() > 0).then(|| Flow::Show(Box::new(report)))
    }

    /// The run that ended with it, unless the pupil has gone on from there.
    fn run(&self, context: &Context) -> Option<Run> {
        Run::load(&self.edition, context).filter(|run| run.is_finished && run.quiz == self.go.quiz)
    }

    /// The pairs under each heading, by the key of its string.
    fn lists(&self) -> [(&'static str, Vec<usize>); 2] {
        [("notYet", self.marks.missed()), ("known", self.marks.known())]
    }

    fn summary(&self, context: &Context) -> String {
        phrase::KNOWN_COUNT.with(&[&self.marks.known().len(), &self.marks.asked()]).text(&context.words)
    }

    fn date(&self, context: &Context) -> String {
        self.day.map(|day| Date(day).text(&context.words)).unwrap_or_default()
    }

    /// What a teacher needs beside the score: that it is no first try, and any extra time.
    fn circumstances(&self, context: &Context) -> String {
        let earlier = self.go.earlier(&self.edition, context);
        let tries_before = self.go.retakes.max(earlier.len() as u64);
        // Version 1, and a course platform that is short of room, know of a repeat but not how the first go went.
        let first = earlier.first().filter(|first| first.retakes == 0);
        let marks = first.map(|first| log(context).marks(first.quiz, &self.edition.roster)).unwrap_or_default();
        context.words.join(
            " · ",
            &[
                only_if(tries_before > 0, &phrase::ATTEMPT.with(&[&tries_before.saturating_add(1)])),
                only_if(marks.asked() > 0, &phrase::FIRST_ATTEMPT.with(&[&marks.known().len(), &marks.asked()])),
                only_if(self.go.time_factor > 1, &phrase::EXTRA_TIME.with(&[&self.go.time_factor])),
            ],
        )
    }

    /// As plain text, to paste into a message to the teacher.
    fn text(&self, context: &Context) -> String {
        let (words, pupil) = (&context.words, self.go.pupil(context));
        let (date, summary, circumstances) = (self.date(context), self.summary(context), self.circumstances(context));
        let mut text = words.join("\n", &[&context.title(), &pupil, &date, &summary, &circumstances]);
        for (heading, pairs) in self.lists().iter().filter(|(_, pairs)| !pairs.is_empty()) {
            append(&mut text, "\n\n", words.get(heading));
            for &pair in pairs {
                append(&mut text, "\n", &[context.face_in_words(pair, 0), context.face_in_words(pair, 1)].join(" = "));
            }
        }
        text
    }
}

impl Activity for Report {
    fn screen(&self) -> Screen {
        Screen::Results
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        match input {
            Input::Typed(Field::Pupil, name) => {
                self.go.name = Some(name.to_owned());
                self.go.save(&self.edition, &mut context.store);
            }
            Input::Action(Action::CopyReport) => context.copy(self.text(context)),
            Input::Action(action @ (Action::Next | Action::Retake)) => {
                // Another tab may have gone on from this report, and then this one follows it.
                if let Some(mut run) = self.run(context) {
                    if let Action::Retake = action {
                        self.edition.give_up_run(context);
                        run.retake_quiz();
                    } else {
                        run.plan_practice(self.marks.missed(), &self.edition);
                    }
                    run.advance(&self.edition, context);
                }
                return go_on(&self.edition, context);
            }
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let (context, score) = (page.context, self.marks.score().unwrap_or(0));
        let (knows_all, is_latest) = (self.marks.missed().is_empty(), self.run(context).is_some());
        put!(page, "<div class=summary><div class=ring style=--share:$%><bdi>$%</bdi></div>", score, score);
        put!(page, "<h1>$</h1><p><bdi>$</bdi>", self.summary(context), context.title());
        put!(page, "$<bdi>$</bdi></p>", only_if(self.day.is_some(), &" · "), self.date(context));
        page.paragraph_if_any(&self.circumstances(context));
        page.field("pupil", "name", self.go.pupil(context));
        put!(page, "</div><div class=actions>");
        if is_latest && !knows_all {
            page.button("main", &Action::Next, icons::PLAY, "practise");
            page.button("", &Action::Retake, "", "retake");
        }
        if is_latest {
            page.button(if knows_all { "main" } else { "" }, &Action::Restart, icons::AGAIN, "playAgain");
        }
        put!(page, "<nav class=tiles>");
        page.button("", &Action::CopyReport, icons::COPY, "copy");
        page.button("", &Action::Print, icons::PRINTER, "print");
        page.button("", &Action::Menu, icons::HOME, "menu");
        put!(page, "</nav></div>");
        for (heading, pairs) in self.lists().iter().filter(|(_, pairs)| !pairs.is_empty()) {
            put!(page, "<h2>$</h2>", Key(heading));
            page.set_list(heading, pairs);
        }
    }
}
