//! The pairs that are due, across units, as a short run of their own.

use std::rc::Rc;

use memory_match_learning::{SITTING, Schedule};

use super::{Edition, Run, Scope, Track, begin, go_on, log};
use crate::activity::Flow;
use crate::context::Context;
use crate::input::Action;
use crate::modes::Mode;
use crate::view::{Markup, icons, put};

pub(super) fn schedule(edition: &Edition, context: &Context) -> Schedule {
    Schedule::of(&log(context), &edition.roster)
}

/// The most pressing first. A course platform has no room for the log that this follows from.
fn due(edition: &Edition, context: &Context) -> Vec<usize> {
    let options = &context.bundle.options;
    let revises = options.revise && options.quiz && context.launch.progress.is_none();
    if revises { schedule(edition, context).due(context.today()) } else { Vec::new() }
}

/// Writes nothing when no pair is due, and says whether one is.
pub(super) fn button(page: &mut Markup, class: &str, edition: &Edition) -> bool {
    let count = due(edition, page.context).len();
    if count > 0 {
        page.open_button(class, &Action::Revise(count));
        put!(page, ">");
        page.icon(icons::CALENDAR);
        put!(page, "<span>[revise]</span> <b class=count>$</b></button>", count);
    }
    count > 0
}

/// Goes on with a sitting that was broken off, or else begins one.
pub(super) fn start(edition: &Rc<Edition>, context: &mut Context) -> Flow {
    let track = Track::new(edition, Scope::Revision, &context.store);
    if Run::load(&track, context).is_some_and(|run| !run.is_finished) {
        return go_on(&track, context);
    }
    let mut pairs = due(edition, context);
    pairs.truncate(SITTING);
    if pairs.is_empty() {
        return Flow::Stay;
    }
    // The log has all that the last sitting showed, so only a practice round in play is worth an Undo.
    if context.store.get(&track.board_record).is_none() {
        context.store.set(&track.run_record, None);
    }
    let modes = [Mode::Versus, Mode::Computer].into_iter().fold(context.settings.modes, |modes, it| modes.without(it));
    begin(&track, pairs, modes, context)
}
