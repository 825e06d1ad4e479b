//! What stars have won: each world's symbols as stickers, and its prizes.

use std::ops::Range;

use super::journey;
use crate::context::words::only_if;
use crate::context::{Choice, Context};
use crate::input::Screen;
use crate::skin::{Prize, World};
use crate::view::{Markup, icons, put};

pub(super) fn page(page: &mut Markup) {
    let context = page.context;
    put!(
        page,
        r#"<p class=hoard><i class=star role=img aria-label="[journey.stars]"></i>$</p>"#,
        context.store.all_stars()
    );
    put!(page, "<p>[about.album]</p>");
    for world in &context.skin.worlds {
        put!(page, r#"<section><div class="scene gate" data-theme="$">"#, context.theme_called(&world.theme));
        put!(page, "<h2>$", journey::name_of(world, context));
        journey::star_count(page, world);
        put!(page, "</h2></div><div class=stickers>");
        let (held, all) = (
            stickers_for(context.store.stars_in(world), world, context),
            stickers_for(world.levels * 3, world, context),
        );
        stickers(page, world, 0..held, true);
        stickers(page, world, held..all, false);
        put!(page, "</div><div class=prizes>");
        context.skin.prizes.iter().filter(|prize| prize.world == world.id).for_each(|it| prize(page, it));
        put!(page, "</div></section>");
    }
    page.opener(Screen::Statistics, icons::CHART);
}

/// The first star gives one, and the last gives the last.
fn stickers_for(stars: u32, world: &World, context: &Context) -> usize {
    let symbols = context.art_called(&world.art).map_or(0, |art| art.symbols.len());
    let others = (stars.saturating_sub(1) as usize * symbols.saturating_sub(1)) / (world.levels as usize * 3 - 1);
    others + usize::from(stars > 0)
}

fn stickers(page: &mut Markup, world: &World, places: Range<usize>, are_held: bool) {
    let context = page.context;
    let Some(art) = context.art_called(&world.art) else { return };
    for place in places {
        let name = context.words.name("symbol.", &art.symbols[place]);
        let role = if are_held { "role=img" } else { "aria-hidden=true" };
        put!(page, r#"<span class=sticker $ title="$">"#, role, only_if(are_held, &name));
        journey::symbol(page, world, place);
        put!(page, "</span>");
    }
}

/// Its button, which puts it to use.
fn prize(page: &mut Markup, prize: &Prize) {
    let context = page.context;
    if let Some(choice) = Choice::from_key(&prize.setting)
        && let Some(place) = choice.names(&context.bundle).iter().position(|name| *name == prize.name)
    {
        page.choice(choice, place, &context.words.name("setting.", choice.key()));
    }
}

/// What the latest stars have added. They were won in `world`, or else on the daily board.
pub(super) fn news(page: &mut Markup, world: Option<&World>, new_stars: u32) {
    let context = page.context;
    let places = world.map_or(0..0, |world| {
        let stars = context.store.stars_in(world);
        stickers_for(stars.saturating_sub(new_stars), world, context)..stickers_for(stars, world, context)
    });
    let all = context.store.all_stars();
    let is_new = |prize: &&Prize| prize.stars <= all && prize.stars + new_stars > all;
    let opened = Vec::from_iter(context.skin.prizes.iter().filter(is_new));
    if places.is_empty() && opened.is_empty() {
        return;
    }
    put!(page, r#"<div class="winnings prizes"><b>[journey.won]</b>"#);
    world.iter().for_each(|world| stickers(page, world, places.clone(), true));
    opened.iter().for_each(|it| prize(page, it));
    put!(page, "</div>");
}
