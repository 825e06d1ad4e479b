//! How the quiz went, and the ways on from there.

use std::rc::Rc;

use memory_match_learning::Marks;

use super::{Edition, Run, go_on};
use crate::activity::{Activity, Flow};
use crate::context::words::{Date, Key, Piece, append};
use crate::context::{Context, phrase};
use crate::input::{Action, Field, Input, Screen};
use crate::view::{Markup, icons, put};

pub(super) struct Report {
    edition: Rc<Edition>,
    marks: Marks,
}

impl Report {
    /// Nothing, when nothing was asked.
    pub fn of(run: &Run, edition: &Rc<Edition>, context: &Context) -> Option<Self> {
        let marks = run.marks(edition, context);
        (marks.asked() > 0).then(|| Self { edition: edition.clone(), marks })
    }

    /// The pairs under each heading, by the key of its string.
    fn lists(&self) -> [(&'static str, Vec<usize>); 2] {
        [("notYet", self.marks.missed()), ("known", self.marks.known())]
    }

    fn summary(&self, context: &Context) -> String {
        phrase::KNOWN_COUNT.with(&[&self.marks.known().len(), &self.marks.asked()]).text(&context.words)
    }

    /// As plain text, to paste into a message to the teacher.
    fn text(&self, context: &Context) -> String {
        let (words, pupil) = (&context.words, &context.launch.learner);
        let mut text = words.join("\n", &[&context.title(), pupil, &Date(context.today()), &self.summary(context)]);
        for (heading, pairs) in self.lists().iter().filter(|(_, pairs)| !pairs.is_empty()) {
            append(&mut text, "\n\n", words.get(heading));
            for set in pairs.iter().map(|&pair| &context.bundle.sets()[pair]) {
                append(&mut text, "\n", &[set.face(0).name(), " = ", set.face(1).name()].concat());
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
            Input::Typed(Field::Pupil, name) => context.launch.learner = name.to_owned(),
            Input::Action(Action::CopyReport) => context.copy(self.text(context)),
            Input::Action(action @ (Action::Next | Action::Retake)) => {
                // Another tab may have gone on from this report, and then this one follows it.
                if let Some(mut run) = Run::load(&self.edition, context).filter(|run| run.is_finished) {
                    match action {
                        Action::Retake => run.retake_quiz(),
                        _ => run.plan_practice(self.marks.missed(), &self.edition),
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
        let knows_all = self.marks.missed().is_empty();
        put!(page, "<div class=summary><div class=ring style=--share:$%><bdi>$%</bdi></div>", score, score);
        put!(
            page,
            "<h1>$</h1><p><bdi>$</bdi> · <bdi>$</bdi></p>",
            self.summary(context),
            context.title(),
            Date(context.today())
        );
        page.field("pupil", "name", &context.launch.learner);
        put!(page, "</div><div class=actions>");
        if !knows_all {
            page.button("main", &Action::Next, icons::PLAY, "practise");
            page.button("", &Action::Retake, "", "retake");
        }
        page.button(if knows_all { "main" } else { "" }, &Action::Restart, icons::AGAIN, "playAgain");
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
