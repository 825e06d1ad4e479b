//! What a level asks, said before it starts, under its board, and in its results.

use super::journey;
use crate::activity::Activity;
use crate::activity::board::Verdict;
use crate::config::Level;
use crate::context::words::{Key, Piece, only_if};
use crate::context::{Context, Switch, phrase};
use crate::input::{Action, Screen};
use crate::modes::Mode;
use crate::view::{Markup, icons, put};

/// The screen before the level with this index.
pub(super) struct Goals(pub usize);

impl Activity for Goals {
    fn screen(&self) -> Screen {
        Screen::Goals
    }

    fn theme<'a>(&'a self, context: &'a Context) -> Option<&'a str> {
        context.skin.world_of(self.0).map(|world| world.theme.as_str())
    }

    fn panel(&self, page: &mut Markup) {
        let (context, index) = (page.context, self.0);
        let (Some(level), Some(world)) = (context.bundle.levels.get(index), context.skin.world_of(index)) else {
            return;
        };
        put!(page, "<header>");
        page.button("round back", &Action::Back, icons::LEFT, "back");
        put!(page, "<div><h1>$</h1><p>$</p></div>", number(index, context), journey::name_of(world, context));
        journey::symbol(page, world, index - world.range().start);
        put!(page, "</header><div class=summary>");
        measures(page, level);
        rules(page, index, true);
        list(page, index);
        let counts_waste = level.seconds.is_none();
        let notes =
            context.words.join(" ", &[only_if(counts_waste, &Key("journey.aboutWaste")), &Key("journey.hintCap")]);
        put!(page, "<small>$</small></div>", notes);
        page.button("main", &Action::Level(index), icons::PLAY, "play");
    }
}

fn number(index: usize, context: &Context) -> String {
    phrase::LEVEL.with(&[&index.saturating_add(1)]).text(&context.words)
}

/// The board's size, and its limits.
fn measures(page: &mut Markup, level: &Level) {
    let rules = journey::rules_of(level, page.context);
    put!(page, "<ul class=measures>");
    let mut measure = |icon: &str, text: &dyn Piece| {
        put!(page, "<li>");
        page.icon(icon);
        put!(page, "$", text);
    };
    let count = if rules.set_size == 3 { phrase::TRIPLE_COUNT } else { phrase::PAIR_COUNT };
    measure(icons::MODES, &count.with(&[&rules.sets]));
    rules.time_limit_ms.iter().for_each(|limit| measure(icons::CLOCK, &phrase::SECONDS.with(&[&(limit / 1000)])));
    rules.lives.iter().for_each(|lives| measure(icons::HEART, &phrase::LIVES.with(&[lives])));
    put!(page, "</ul>");
}

/// What the level brings in that no earlier one had and, if `tells_all`, its other rules too.
fn rules(page: &mut Markup, index: usize, tells_all: bool) {
    let context = page.context;
    let Some((earlier, [level, ..])) = context.bundle.levels.split_at_checked(index) else { return };
    let is_new = |mode: Mode| earlier.iter().all(|level| !journey::modes_of(level, context).has(mode));
    for mode in journey::modes_of(level, context).iter().filter(|mode| tells_all || is_new(*mode)) {
        put!(page, "<p class=rule>");
        page.icon(icons::of_mode(mode));
        put!(
            page,
            "<span><b>$</b> $</span></p>",
            only_if(is_new(mode), &Key("journey.newRule")),
            context.words.name("about.", mode.key())
        );
    }
}

/// What earns this many stars. A fraction of a move is left out, so that whoever meets the goal as it is said has it.
fn goal(level: &Level, stars: u8, context: &Context) -> String {
    let words = &context.words;
    let Some(most) = usize::from(stars).checked_sub(2).map(|place| level.stars[place.min(1)] as u32) else {
        return words.get("journey.findAll").to_owned();
    };
    match (level.seconds, most) {
        (Some(_), _) => phrase::GOAL_TIME.with(&[&most]).text(words),
        (None, 0) => words.get("journey.noWaste").to_owned(),
        (None, _) => phrase::GOAL_WASTE.with(&[&most]).text(words),
    }
}

/// All three goals, with a tick at those that have been met before.
fn list(page: &mut Markup, index: usize) {
    let context = page.context;
    let Some(level) = context.bundle.levels.get(index) else { return };
    put!(page, "<ol class=aims>");
    for stars in 1..=3 {
        put!(page, r#"<li class="$">"#, only_if(stars <= context.store.stars(index), &"met"));
        page.stars(stars);
        put!(page, "<span>$</span>", goal(level, stars, context));
    }
    put!(page, "</ol>");
}

/// The goals stand in a row where there is the width for it. The style sheet follows the same rule.
pub(super) fn tray_height(context: &Context) -> u32 {
    if context.viewport.0 < 640 { 72 } else { 48 }
}

/// Under the board.
pub(super) fn tray(page: &mut Markup, index: usize) {
    put!(page, "<div class=briefing><b>$</b>", number(index, page.context));
    list(page, index);
    put!(page, "</div>");
}

/// The level's number, and what the next star would have taken.
pub(super) fn caption(page: &mut Markup, index: usize, verdict: &Verdict) {
    let context = page.context;
    let advice = match context.bundle.levels.get(index).filter(|_| (1..3).contains(&verdict.stars)) {
        Some(level) if verdict.is_own_work => {
            phrase::NEXT_STAR.with(&[&goal(level, verdict.stars + 1, context)]).text(&context.words)
        }
        Some(_) => Key("journey.hintCap").text(&context.words),
        None => String::new(),
    };
    page.paragraph(&context.words.join(" · ", &[&number(index, context), &advice]));
}

/// The button that deals a level at once, under all that is to be known before it. False past the last.
pub(super) fn lead_to(page: &mut Markup, index: usize) -> bool {
    let context = page.context;
    let Some(world) = context.skin.world_of(index) else { return false };
    let entered = only_if(world.range().start == index, &journey::name_of(world, context)).text(&context.words);
    put!(
        page,
        "<div class=coming><h2>[comingUp] $</h2>",
        context.words.join(" · ", &[&number(index, context), &entered])
    );
    rules(page, index, false);
    list(page, index);
    if context.settings.is_on(Switch::Hints) {
        put!(page, "<small>[journey.hintCap]</small>");
    }
    put!(page, "</div>");
    page.button("main", &Action::Next, icons::PLAY, "next");
    true
}
