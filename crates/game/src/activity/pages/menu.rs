//! The parts of the start screen that every game has.

use super::modes::COMBINABLE;
use crate::input::{Action, Screen};
use crate::modes::{Mode, Modes};
use crate::view::{Markup, icons, put};

/// The title and the way into a game. [`ways_on`] completes it.
pub(crate) fn opening(page: &mut Markup, instructions: &str, can_continue: bool) {
    let context = page.context;
    put!(page, "<div class=hero>");
    page.fan(0);
    let instructions = if instructions.is_empty() { context.words.get("tagline") } else { instructions };
    put!(page, "<h1 dir=auto>$</h1><p dir=auto>$</p></div><div class=actions>", context.title(), instructions);
    if can_continue {
        page.button("main", &Action::Continue, icons::PLAY, "continue");
        page.button("", &Action::Start, "", "newGame");
    } else {
        page.button("main", &Action::Start, icons::PLAY, "play");
    }
    if context.settings.modes != Modes::default() {
        page.paragraph(&context.settings.modes);
    }
}

/// A tile for each other screen. `first` and `last` add the game's own around those for modes.
pub(crate) fn ways_on(page: &mut Markup, first: fn(&mut Markup), last: fn(&mut Markup)) {
    let (bundle, player) = (&page.context.bundle, page.context.store.player());
    put!(page, "<nav class=tiles>");
    first(page);
    if COMBINABLE.iter().any(|&mode| bundle.offers(mode)) {
        page.opener(Screen::Modes, icons::MODES);
    }
    if bundle.offers(Mode::Versus) || bundle.offers(Mode::Computer) {
        page.opener(Screen::Together, icons::PEOPLE);
    }
    last(page);
    page.opener(Screen::Settings, icons::SLIDERS);
    put!(page, "</nav>");
    if !player.is_empty() {
        page.button_saying("quiet", &Action::Open(Screen::Players), icons::PEOPLE, &player);
    }
    put!(page, "</div>");
}
