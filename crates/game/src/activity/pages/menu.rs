//! The parts of the start screen that every game has.

use super::modes::COMBINABLE;
use crate::context::words::{Key, Piece, only_if};
use crate::input::{Action, Screen};
use crate::modes::{Mode, Modes};
use crate::view::{Markup, icons, put};

/// Something that the save holds to go on with.
pub(crate) struct Unfinished {
    pub record: String,
    pub name: String,
    /// Whether it is what Play starts, and so needs no name beside Continue.
    pub is_usual: bool,
}

/// The title and the ways into a game. [`ways_on`] completes it.
pub(crate) fn opening(page: &mut Markup, instructions: &str, unfinished: &[Unfinished]) {
    let context = page.context;
    put!(page, "<div class=hero>");
    page.fan(0);
    let instructions = if instructions.is_empty() { context.words.get("tagline") } else { instructions };
    put!(page, "<h1 dir=auto>$</h1><p dir=auto>$</p></div><div class=actions>", context.title(), instructions);
    if let [latest, others @ ..] = unfinished {
        let label = |name: &dyn Piece| context.words.join(" · ", &[&Key("continue"), name]);
        page.button_saying("main", &Action::Continue, icons::PLAY, &label(only_if(!latest.is_usual, &latest.name)));
        for other in others {
            page.button_saying("", &Action::ContinueWith(&other.record), icons::PLAY, &label(&other.name));
        }
        page.button("", &Action::Start, "", "newGame");
    } else {
        page.button("main", &Action::Start, icons::PLAY, "play");
    }
    if context.settings.modes != Modes::default() {
        page.paragraph(&context.settings.modes);
    }
    page.undo_button("quiet");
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
