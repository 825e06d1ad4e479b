//! A lesson's start screen.

use std::rc::Rc;

use super::{Edition, Run, Scope, Track, Try, revision};
use crate::activity::Activity;
use crate::activity::board::SavedRound;
use crate::activity::pages::menu::{self, Unfinished};
use crate::context::{Context, phrase};
use crate::input::{Action, Screen};
use crate::view::{Markup, icons, put};

pub(super) struct Menu(pub Rc<Edition>);

/// What is under way, with the one that was played last, first. Of the units that is the chosen one or, with none
/// chosen, the latest.
pub(super) fn unfinished(edition: &Rc<Edition>, context: &Context) -> Vec<Unfinished> {
    let (store, mut found) = (&context.store, Vec::<Unfinished>::new());
    let chosen = Track::chosen(edition, store);
    let mut tracks = if chosen.scope == Scope::Whole { Track::all(edition, store) } else { vec![chosen.clone()] };
    for (record, _) in store.all("").into_iter().rev().filter(|(_, text)| !text.is_empty()) {
        let is_playable = |board: &String| record == board && SavedRound::read(record, store).is_some();
        if is_playable(&edition.challenge_record) {
            let name = context.words.get("challenged").to_owned();
            found.push(Unfinished { record: record.to_owned(), name, is_usual: false });
        }
        let place = tracks.iter().position(|it| record == it.run_record || is_playable(&it.board_record));
        let Some(track) = place.map(|place| tracks.remove(place)) else { continue };
        let is_over = |run: Run| run.is_finished && run.practice.is_empty() && record == track.run_record;
        if track.scope == chosen.scope || !Run::load(&track, context).is_some_and(is_over) {
            let is_usual = track.scope == Scope::Whole;
            let name = if is_usual { context.title().to_owned() } else { track.name(context) };
            found.push(Unfinished { record: track.run_record.clone(), name, is_usual });
            tracks.retain(|other| !matches!((other.scope, track.scope), (Scope::Unit(_), Scope::Unit(_))));
        }
    }
    found
}

/// The latest finished go at the quiz.
pub(super) fn last_result(track: &Track, context: &Context) -> Option<Try> {
    Try::all(track, &context.store).into_iter().rfind(|go| go.is_finished)
}

impl Menu {
    fn units(&self, page: &mut Markup) {
        let (edition, context) = (&self.0, page.context);
        let schedule = revision::schedule(edition, context);
        put!(page, r#"<div class=units role=group aria-label="[units]">"#);
        for (place, unit) in edition.units.iter().enumerate() {
            let (known, count) = (unit.pairs.iter().filter(|&&pair| schedule.is_known(pair)).count(), unit.pairs.len());
            page.open_button("", &Action::Unit(place));
            put!(page, r#" data-unit="$" aria-pressed=$"#, unit.name, edition.chosen_unit.get() == Some(place));
            put!(page, " style=--share:$%><bdi>$</bdi>", known * 100 / count, unit.label(context));
            if context.bundle.options.quiz && !context.is_for_teams() {
                put!(page, "<small aria-hidden=true dir=ltr>$/$</small><i></i>", known, count);
                put!(page, "<span class=unseen>$</span>", phrase::KNOWN_COUNT.with(&[&known, &count]));
            }
            put!(page, "</button>");
        }
        put!(page, "</div>");
    }
}

impl Activity for Menu {
    fn screen(&self) -> Screen {
        Screen::Menu
    }

    fn panel(&self, page: &mut Markup) {
        let (context, edition) = (page.context, &self.0);
        let track = Track::chosen(edition, &context.store);
        let run = Run::load(&track, context);
        menu::hero(page, context.bundle.lesson.as_ref().map_or("", |lesson| &lesson.instructions));
        if !edition.units.is_empty() {
            self.units(page);
        }
        let may_start = !run.as_ref().is_some_and(|run| run.must_be_finished(context));
        menu::ways_in(page, &unfinished(edition, context), may_start.then_some(&track.name(context)));
        revision::button(page, "due", edition);
        // Continue leads to the result of a finished run, once its practice is done.
        let is_next = |go: &Try| run.as_ref().is_some_and(|run| run.quiz == go.quiz && run.practice.is_empty());
        if last_result(&track, context).is_some_and(|go| !is_next(&go)) {
            page.button("quiet", &Action::LastResult, icons::CHART, "lastResult");
        }
        let look_first = |page: &mut Markup| {
            if page.context.bundle.options.lets_pupils_look() {
                page.opener(Screen::LookFirst, icons::EYE);
            }
        };
        menu::ways_on(page, look_first);
    }
}
