//! The levels: which comes next, how one is dealt, and the way to them from other screens.

use memory_match_engine::Rules;

use super::round::ArcadeRound;
use crate::activity::Flow;
use crate::config::Level;
use crate::context::{Context, phrase};
use crate::input::{Action, Screen};
use crate::modes::Modes;
use crate::skin::World;
use crate::table::{Front, Look};
use crate::view::{Markup, icons, put};

pub(super) fn is_offered(context: &Context) -> bool {
    let options = &context.bundle.options;
    !context.bundle.levels.is_empty() && options.settings && !options.locked && !options.wordless
}

/// Whether a level is still to be won.
pub(super) fn has_more(context: &Context) -> bool {
    is_offered(context) && context.store.stars(next_level(context)) == 0
}

/// The first that has not been won. Past the end, the first that has a star to give.
pub(super) fn next_level(context: &Context) -> usize {
    let first_below = |stars| (0..context.bundle.levels.len()).find(|&level| context.store.stars(level) < stars);
    first_below(1).or(first_below(3)).unwrap_or(0)
}

pub(super) fn start(index: usize, context: &Context) -> Flow {
    let level = context.bundle.levels.get(index).filter(|_| context.store.is_unlocked(index));
    let Some(rules) = level.map(|level| rules_of(level, context)) else { return Flow::Stay };
    ArcadeRound::Level(index).resume_or_deal(rules, context.pinned_or_fresh_seed(), context)
}

pub(super) fn rules_of(level: &Level, context: &Context) -> Rules {
    let rules = level.rules(context.settings.miss, &context.bundle.timings, &context.bundle.scoring);
    context.with_extra_time(Rules { sets: rules.sets.min(context.bundle.most_sets()), ..rules })
}

pub(super) fn modes_of(level: &Level, context: &Context) -> Modes {
    Modes::behind(&rules_of(level, context))
}

pub(super) fn look_of(index: usize, context: &Context) -> Look {
    let World { theme, art, .. } = context.skin.world_of(index).cloned().unwrap_or_default();
    Look { theme, art, shape: context.skin.shapes.get(index).cloned().unwrap_or_default() }
}

/// Empty for the one world of a game that has named none.
pub(super) fn name_of<'a>(world: &'a World, context: &'a Context) -> &'a str {
    context.words.name("world.", &world.id)
}

/// The symbol at this place in a world's set.
pub(super) fn symbol(page: &mut Markup, world: &World, place: usize) {
    if let Some(art) = page.context.art_called(&world.art) {
        page.front("figurine", Front::symbol(art, place));
    }
}

/// Stars that are held, of those that there are.
pub(super) fn star_count(page: &mut Markup, world: &World) {
    let stars = page.context.store.stars_in(world);
    put!(
        page,
        r#"<span class=star-count><i class=star role=img aria-label="[journey.stars]"></i><bdi>$ / $</bdi></span>"#,
        stars,
        world.levels * 3
    );
}

/// The button to the map, which shows the next level and its world.
pub(super) fn signpost(page: &mut Markup, class: &str) {
    let (context, level) = (page.context, next_level(page.context));
    let Some(world) = context.skin.world_of(level) else { return };
    page.open_button(&["signpost ", class].concat(), &Action::Open(Screen::Journey));
    put!(page, r#"><span class=scene data-theme="$">"#, context.theme_called(&world.theme));
    symbol(page, world, 0);
    let place = context.words.join(" · ", &[&phrase::LEVEL.with(&[&(level + 1)]), &name_of(world, context)]);
    put!(page, "</span><span><b>[journey]</b><small>$</small></span>", place);
    page.icon(icons::RIGHT);
    put!(page, "</button>");
}
