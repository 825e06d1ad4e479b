//! The journey's map: a road that winds down through each world.

use super::journey;
use crate::activity::Activity;
use crate::context::words::{Piece, only_if};
use crate::context::{Context, Switch, phrase};
use crate::input::{Action, Screen};
use crate::skin::World;
use crate::view::{Markup, icons, put};

/// How far from the road's left limit each level lies, in CSS pixels. The style sheet has its width and `STEP` too.
const BENDS: [usize; 6] = [130, 225, 190, 70, 35, 110];
const MIDDLE: usize = 130;
/// From one level down to the next.
const STEP: usize = 92;

pub(super) struct Map;

impl Activity for Map {
    fn screen(&self) -> Screen {
        Screen::Journey
    }

    fn theme<'a>(&'a self, _: &'a Context) -> Option<&'a str> {
        Some("")
    }

    fn panel(&self, page: &mut Markup) {
        let context = page.context;
        put!(page, "<header>");
        page.button("round back", &Action::Back, icons::LEFT, "back");
        put!(page, "<h1>[journey]</h1>");
        page.open_toggle("round", &Action::Toggle(Switch::Music), context.settings.is_on(Switch::Music));
        page.icon(icons::NOTE);
        put!(page, "<span>[setting.music]</span></button>");
        page.button("round", &Action::Open(Screen::Album), icons::ALBUM, Screen::Album.key());
        put!(page, "</header>");
        context.skin.worlds.iter().for_each(|world| land(page, world));
    }
}

fn land(page: &mut Markup, world: &World) {
    let context = page.context;
    put!(page, r#"<section data-world="$" data-theme="$">"#, world.id, context.theme_called(&world.theme));
    put!(page, r#"<div class="scene gate"><h2>$"#, journey::name_of(world, context));
    journey::star_count(page, world);
    put!(page, "</h2></div><div class=map>");
    road(page, world);
    put!(page, "<ol>");
    let next = journey::next_level(context);
    world.range().for_each(|index| stop(page, world, index, index == next));
    put!(page, "</ol></div></section>");
}

/// It comes in and leaves at the middle, to meet the next world's.
fn road(page: &mut Markup, world: &World) {
    let levels = world.levels as usize;
    put!(page, r#"<svg aria-hidden=true><path id=road-$ d="M$-$V0"#, world.first_level, MIDDLE, STEP);
    for step in 0..=levels {
        let (across, down) =
            (if step < levels { BENDS[step % BENDS.len()] } else { MIDDLE }, step * STEP + STEP * 2 / 3);
        put!(page, "S$ $ $ $", across, down - STEP / 2, across, down);
    }
    put!(page, r#""/>"#);
    for stripe in ["surface", "dashes"] {
        put!(page, r##"<use class=$ href="#road-$"/>"##, stripe, world.first_level);
    }
    put!(page, "</svg>");
}

fn stop(page: &mut Markup, world: &World, index: usize, is_next: bool) {
    let (context, step) = (page.context, index - world.range().start);
    let (stars, modes) = (context.store.stars(index), journey::modes_of(&context.bundle.levels[index], context));
    let is_open = context.store.is_unlocked(index);
    put!(page, r#"<li class="$" style=left:$px>"#, only_if(stars > 0, &"done"), BENDS[step % BENDS.len()]);
    page.open_button(if is_next { "main" } else { "" }, &Action::Goals(index));
    let name = phrase::LEVEL.with(&[&(index + 1)]).text(&context.words);
    put!(page, r#" title="$: $" $><b>$</b><span>"#, name, modes, only_if(!is_open, &"disabled"), index + 1);
    modes.iter().for_each(|mode| page.icon(icons::of_mode(mode)));
    put!(page, "</span></button>");
    if is_next {
        journey::symbol(page, world, 0);
    }
    if stars > 0 {
        page.stars(stars);
    } else if !is_open {
        page.icon(icons::LOCK);
    }
}
