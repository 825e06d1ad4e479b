//! How a go at the quiz went, and the ways on from there.

use std::rc::Rc;

use memory_match_learning::{Marks, Response, SECONDS_A_DAY};

use super::tries::Try;
use super::{Run, Scope, Track, go_on, log, revision};
use crate::activity::{Activity, Flow};
use crate::context::words::{Date, Key, Piece, append, only_if};
use crate::context::{Context, Notice, phrase};
use crate::input::{Action, Field, Input, Screen};
use crate::view::{Markup, icons, put};

pub(super) struct Report {
    track: Rc<Track>,
    go: Try,
    marks: Marks,
    /// Of its last answer, counted from 1970. Version 1 kept none.
    day: Option<u64>,
    /// Empty until it is handed in.
    code: String,
}

impl Report {
    /// Nothing, when nothing was asked.
    pub fn show(go: Try, track: &Rc<Track>, context: &Context) -> Option<Flow> {
        let log = log(context);
        let marks = log.marks(go.quiz, &track.roster);
        let last = log.attempts().iter().rfind(|it| it.quiz == go.quiz && it.response != Response::Unrecorded);
        let day = last.map(|it| it.at_seconds / SECONDS_A_DAY);
        let report = Self { track: track.clone(), day, go, marks, code: String::new() };
        (report.go.quiz != 0 && report.marks.asked() > 0).then(|| Flow::Show(Box::new(report)))
    }

    /// The run that ended with it, unless the pupil has gone on from there.
    fn run(&self, context: &Context) -> Option<Run> {
        Run::load(&self.track, context).filter(|run| run.is_finished && run.quiz == self.go.quiz)
    }

    /// The pairs under each heading, by the key of its string.
    fn lists(&self) -> [(&'static str, Vec<usize>); 2] {
        [("notYet", self.marks.missed()), ("known", self.marks.known())]
    }

    fn summary(&self, context: &Context) -> String {
        let score = self.go.score(&self.track, context);
        phrase::KNOWN_COUNT.with(&[&score.known().len(), &score.asked()]).text(&context.words)
    }

    fn title(&self, context: &Context) -> String {
        context.words.join(" · ", &[&context.title(), &self.track.name(context)])
    }

    /// A course platform has the result already.
    fn can_hand_in(&self, context: &Context) -> bool {
        context.bundle.options.hand_in && (context.launch.progress.is_none() || context.hosting.unrecorded.is_some())
    }

    fn hand_in(&mut self, context: &mut Context) {
        if self.go.pupil(context).trim_ascii().is_empty() {
            context.notice = Some(Notice::NeedsName);
        } else if let Some(handing) = self.track.handing {
            self.code = (handing.code)(&self.go, &self.track, context);
            context.announce(&[&Key("about.handIn")]);
        }
    }

    /// The name, and what it is for. Says whether that is the main thing to do.
    fn write_name(&self, page: &mut Markup) -> bool {
        let Some(handing) = self.track.handing else { return false };
        let can_hand_in = self.can_hand_in(page.context);
        page.field("pupil", "name", self.go.pupil(page.context));
        if !self.code.is_empty() {
            (handing.write)(page, &self.code);
        } else if can_hand_in {
            page.button("main", &Action::HandIn, icons::SEND, "handIn");
        }
        can_hand_in
    }

    fn date(&self, context: &Context) -> String {
        self.day.map(|day| Date(day).text(&context.words)).unwrap_or_default()
    }

    /// What a teacher needs beside the score: that it is no first try, and any extra time.
    fn circumstances(&self, context: &Context) -> String {
        let earlier = self.go.earlier(&self.track, context);
        let tries_before = self.go.retakes.max(earlier.len() as u64);
        // Version 1, and a course platform that is short of room, know of a repeat but not how the first go went.
        let first = earlier.first().filter(|first| first.retakes == 0);
        let (other, marks) = match first {
            Some(_) if context.bundle.options.first_try => (phrase::THIS_ATTEMPT, self.marks.clone()),
            _ => (phrase::FIRST_ATTEMPT, first.map(|first| first.marks(&self.track, context)).unwrap_or_default()),
        };
        context.words.join(
            " · ",
            &[
                only_if(tries_before > 0, &phrase::ATTEMPT.with(&[&tries_before.saturating_add(1)])),
                only_if(marks.asked() > 0, &other.with(&[&marks.known().len(), &marks.asked()])),
                only_if(self.go.time_factor > 1, &phrase::EXTRA_TIME.with(&[&self.go.time_factor])),
            ],
        )
    }

    /// As plain text, to paste into a message to the teacher.
    fn text(&self, context: &Context) -> String {
        let (words, pupil) = (&context.words, self.go.pupil(context));
        let (date, summary, circumstances) = (self.date(context), self.summary(context), self.circumstances(context));
        let mut text = words.join("\n", &[&self.title(context), &pupil, &date, &summary, &circumstances]);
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
                (self.go.name, self.code) = (Some(name.to_owned()), String::new());
                self.go.save(&self.track, &mut context.store);
            }
            Input::Action(Action::HandIn) if self.can_hand_in(context) => self.hand_in(context),
            Input::Action(Action::CopyCode) => context.copy(self.code.clone()),
            Input::Action(Action::Restart) => {
                return Flow::Start(self.run(context).map(|run| run.modes).unwrap_or_default());
            }
            Input::Action(Action::CopyReport) => context.copy(self.text(context)),
            Input::Action(action @ (Action::Next | Action::Retake)) => {
                // Another tab may have gone on from this report, and then this one follows it.
                if let Some(mut run) = self.run(context) {
                    if let Action::Retake = action {
                        self.track.give_up_run(context);
                        run.retake_quiz();
                    } else {
                        run.plan_practice(self.marks.missed(), &self.track);
                    }
                    run.advance(&self.track, context);
                }
                return go_on(&self.track, context);
            }
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let (context, score) = (page.context, self.go.score(&self.track, page.context).score().unwrap_or(0));
        let (knows_all, is_latest) = (self.marks.missed().is_empty(), self.run(context).is_some());
        put!(page, "<div class=summary><div class=ring style=--share:$%><bdi>$%</bdi></div>", score, score);
        put!(page, "<h1>$</h1><p><bdi>$</bdi>", self.summary(context), self.title(context));
        put!(page, "$<bdi>$</bdi></p>", only_if(self.day.is_some(), &" · "), self.date(context));
        page.paragraph_if_any(&self.circumstances(context));
        let is_revision = self.track.scope == Scope::Revision;
        let has_main = !is_revision && self.write_name(page);
        put!(page, "</div><div class=actions>");
        let class = |is_next: bool| if is_next && !has_main { "main" } else { "" };
        if is_latest && !knows_all {
            page.button(class(true), &Action::Next, icons::PLAY, "practise");
        }
        if is_revision && !revision::button(page, class(knows_all), &self.track) {
            put!(page, "<p>[revised]</p>");
        } else if is_latest && !is_revision {
            if !knows_all {
                page.button("", &Action::Retake, "", "retake");
            }
            page.button(class(knows_all), &Action::Restart, icons::AGAIN, "playAgain");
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
