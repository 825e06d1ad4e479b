//! A lesson's start screen.

use std::rc::Rc;

use super::tries::Try;
use super::{Edition, Run};
use crate::activity::Activity;
use crate::activity::board::SavedRound;
use crate::activity::pages::menu::{self, Unfinished};
use crate::context::Context;
use crate::input::{Action, Screen};
use crate::view::{Markup, icons};

pub(super) struct Menu(pub Rc<Edition>);

/// The lesson and a challenge, as far as they are under way: the one that was played last, first.
pub(super) fn unfinished(edition: &Edition, context: &Context) -> Vec<Unfinished> {
    let (store, mut found) = (&context.store, Vec::<Unfinished>::new());
    for (record, _) in store.all("").into_iter().rev().filter(|(_, text)| !text.is_empty()) {
        let is_board = |board: &String| record == board && SavedRound::read(record, store).is_some();
        let (record, name) = if is_board(&edition.challenge_record) {
            (&edition.challenge_record, context.words.get("challenged"))
        } else if is_board(&edition.board_record) || record == edition.run_record {
            (&edition.run_record, context.title())
        } else {
            continue;
        };
        if found.iter().all(|it| it.record != *record) {
            found.push(Unfinished {
                record: record.clone(),
                name: name.to_owned(),
                is_usual: *record == edition.run_record,
            });
        }
    }
    found
}

/// The latest finished go at the quiz.
pub(super) fn last_result(edition: &Edition, context: &Context) -> Option<Try> {
    Try::all(edition, &context.store).into_iter().rfind(|go| go.is_finished)
}

impl Activity for Menu {
    fn screen(&self) -> Screen {
        Screen::Menu
    }

    fn panel(&self, page: &mut Markup) {
        let (context, edition) = (page.context, &self.0);
        let instructions = context.bundle.lesson.as_ref().map_or("", |lesson| &lesson.instructions);
        menu::opening(page, instructions, &unfinished(edition, context));
        // Continue leads to the result of a finished run, once its practice is done.
        let is_next =
            |go: &Try| Run::load(edition, context).is_some_and(|run| run.quiz == go.quiz && run.practice.is_empty());
        if last_result(edition, context).is_some_and(|go| !is_next(&go)) {
            page.button("quiet", &Action::LastResult, icons::CHART, "lastResult");
        }
        menu::ways_on(page, |_| {}, |_| {});
    }
}
