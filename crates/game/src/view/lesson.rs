//! A lesson's own screens: the tray under the board, the quiz and the report.

use super::faces::Drawn;
use super::icons;
use super::markup::Markup;
use crate::action::Action;
use crate::app::App;
use crate::sitting::{Occasion, Sitting};
use crate::words::{Date, Key, Say};

impl App {
    /// The pair found last, with its note.
    pub(super) fn lesson_tray(&self, page: &mut Markup, sitting: &Sitting) {
        if let Some(set) = self.latest_set() {
            page.raw(r#"<div class=found tabindex=0 role=group aria-label="[matched]">"#);
            page.set(set);
            page.raw("</div>");
        } else if let (Occasion::Lesson, Some(course)) = (&sitting.occasion, &self.course)
            && course.rounds.len() > 1
        {
            page.put("<p>$</p>", &[&Say("round", &[&(course.rounds_done + 1), &course.rounds.len()])]);
        }
    }

    pub(super) fn quiz_screen(&self, page: &mut Markup) {
        let (Some(question), Some(course)) = (self.question(), &self.course) else { return };
        let (number, count, chosen) = (self.quizzing.number + 1, course.questions.len(), self.quizzing.chosen);
        let prompt = self.lesson_face(question.set, question.prompt_side);
        page.heading("quiz");
        page.put(r#"<progress max=$ value=$ aria-label="[quiz]"></progress>"#, &[&count, &course.answers.len()]);
        page.put(r#"<p><bdi>$ / $</bdi></p><div class=prompt data-prompt="$">"#, &[&number, &count, &prompt.name()]);
        page.face("chip", Drawn::Lesson(&prompt));
        page.raw("</div>");
        if prompt.audio.is_some() || self.settings.is_on(crate::setting::Setting::ReadAloud) {
            page.button("quiet", Action::Listen, icons::SPEAKER, "listen");
        }
        page.raw("<div class=answers>");
        for (index, &set) in question.choices.iter().enumerate() {
            let answer = self.lesson_face(set, question.answer_side());
            let class = match chosen {
                Some(_) if set == question.set => "right",
                Some(chosen) if set == chosen => "wrong",
                _ => "",
            };
            page.open_button(class, Action::Answer, &index);
            page.put(r#" data-answer="$" aria-disabled=$>"#, &[&answer.name(), &chosen.is_some()]);
            page.face("chip", Drawn::Lesson(&answer));
            page.raw("</button>");
        }
        page.raw("</div><div class=feedback>");
        if let Some(chosen) = chosen {
            let correct = self.lesson_face(question.set, question.answer_side());
            page.put("<p>$</p>", &[&Say(if chosen == question.set { "right" } else { "wrong" }, &[&correct.name()])]);
            page.button("main", Action::Next, "", "next");
        }
        page.raw("</div>");
    }

    pub(super) fn report_screen(&self, page: &mut Markup) {
        let (Some(lesson), Some(course)) = (&self.bundle.lesson, &self.course) else { return };
        let (known, missed) = (course.answered(true), course.answered(false));
        let summary = Say("knownCount", &[&known.len(), &course.questions.len()]);
        page.raw("<div class=summary>");
        if course.questions.is_empty() {
            page.raw("<h1>[won]</h1>");
        } else {
            let score = course.score(lesson.sets.len());
            page.put("<div class=ring style=--share:$%><bdi>$%</bdi></div><h1>$</h1>", &[&score, &score, &summary]);
        }
        page.put("<p><bdi>$</bdi> · <bdi>$</bdi></p>", &[&self.title(), &Date(self.today())]);
        page.field("pupil", &Key("name"), &self.quizzing.pupil);
        page.raw("</div><div class=actions>");
        if !missed.is_empty() {
            page.button("main", Action::Next, icons::PLAY, "practise");
            page.button("", Action::Retake, "", "retake");
        }
        page.button(if missed.is_empty() { "main" } else { "" }, Action::Restart, icons::AGAIN, "playAgain");
        page.raw("<nav class=tiles>");
        page.button("", Action::CopyReport, icons::COPY, "copy");
        page.button("", Action::Print, icons::PRINTER, "print");
        page.button("", Action::Menu, icons::HOME, "menu");
        page.raw("</nav></div>");
        for (heading, sets) in [("notYet", missed), ("known", known)].into_iter().filter(|(_, sets)| !sets.is_empty()) {
            page.put("<h2>$</h2>", &[&Key(heading)]);
            page.set_list(heading, lesson, &mut sets.into_iter());
        }
    }
}
