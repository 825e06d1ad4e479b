//! The levels: their map, and what the results say of one.

use memory_match_engine::Rules;

use super::round::ArcadeRound;
use crate::activity::Flow;
use crate::activity::board::Verdict;
use crate::config::Level;
use crate::context::words::Tenths;
use crate::context::{Context, phrase};
use crate::input::Action;
use crate::modes::{Mode, Modes};
use crate::view::{Markup, icons, put};

/// The path winds back and forth over this many columns.
const COLUMNS: usize = 4;

pub(super) fn start(index: usize, context: &Context) -> Flow {
    let level = context.bundle.levels.get(index).filter(|_| context.store.is_unlocked(index));
    let Some(rules) = level.map(|level| rules_of(level, context)) else { return Flow::Stay };
    let rules = context.with_extra_time(Rules { sets: rules.sets.min(context.bundle.most_sets()), ..rules });
    ArcadeRound::Level(index).resume_or_deal(rules, context.pinned_or_fresh_seed(), context)
}

fn rules_of(level: &Level, context: &Context) -> Rules {
    level.rules(context.settings.miss, &context.bundle.timings, &context.bundle.scoring)
}

fn modes_of(level: &Level, context: &Context) -> Modes {
    Modes::behind(&rules_of(level, context))
}

pub(super) fn map(page: &mut Markup) {
    let context = page.context;
    let (levels, store) = (&context.bundle.levels, &context.store);
    let earned: usize = (0..levels.len()).map(|level| usize::from(store.stars(level))).sum();
    put!(page, "<p>★ <bdi>$ / $</bdi></p><ol class=map>", earned, levels.len() * 3);
    for (index, level) in levels.iter().enumerate() {
        let (row, step) = (index / COLUMNS, index % COLUMNS);
        let column = if row % 2 == 0 { step } else { COLUMNS - 1 - step };
        let onward = if step == COLUMNS - 1 { "down" } else { ["ahead", "behind"][row % 2] };
        let (stars, is_open, modes) = (store.stars(index), store.is_unlocked(index), modes_of(level, context));
        let done = if stars > 0 { "done" } else { "" };
        put!(page, r#"<li class="$ $" style=grid-area:$/$>"#, onward, done, row + 1, column + 1);

        page.open_button(if is_open && stars == 0 { "main" } else { "" }, &Action::Level(index));
        let state = if is_open { "" } else { " disabled" };
        put!(page, r#" title="$: $"$><b>$</b><span>"#, phrase::LEVEL.with(&[&(index + 1)]), modes, state, index + 1);
        modes.iter().for_each(|mode| page.icon(icons::of_mode(mode)));
        put!(page, "</span></button>");
        if stars > 0 {
            page.stars(stars);
        } else if !is_open {
            page.icon(icons::LOCK);
        }
    }
    put!(page, "</ol>");
}

/// The level's number and, where it was missed, the goal for three stars.
pub(super) fn caption(page: &mut Markup, index: usize, verdict: &Verdict) {
    page.paragraph(&phrase::LEVEL.with(&[&index.saturating_add(1)]));
    if let Some(level) = page.context.bundle.levels.get(index).filter(|_| (1..3).contains(&verdict.stars)) {
        let measure = match (level.seconds, &verdict.review.split) {
            (Some(_), _) => phrase::SECONDS,
            (None, Some(_)) => phrase::SLIPS,
            (None, None) => phrase::AVOIDABLE,
        };
        page.paragraph(&phrase::GOAL.with(&[&measure.with(&[&Tenths::of(level.stars[1].into())])]));
    }
}

/// The button to a level, with what it brings in that no earlier one had. False past the last.
pub(super) fn lead_to(page: &mut Markup, index: usize) -> bool {
    let context = page.context;
    let Some((earlier, [level, ..])) = context.bundle.levels.split_at_checked(index) else { return false };
    let is_new = |mode: &Mode| earlier.iter().all(|level| !modes_of(level, context).has(*mode));
    if let Some(mode) = modes_of(level, context).iter().find(is_new) {
        put!(page, "<p class=news><b>[comingUp]</b> $</p>", context.words.name("about.", mode.key()));
    }
    page.button("main", &Action::Next, icons::PLAY, "next");
    true
}
