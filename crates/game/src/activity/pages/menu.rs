//! The parts of the start screen that every game has.

use super::modes::{COMBINABLE, way_to_company};
use crate::context::words::{Key, Piece, only_if};
use crate::context::{Count, Setting};
use crate::input::{Action, Screen};
use crate::modes::Modes;
use crate::view::{Markup, icons, put};

/// Something that the save holds to go on with.
pub(crate) struct Unfinished {
    pub record: String,
    pub name: String,
    /// Whether it is what Play starts, and so needs no name beside Continue.
    pub is_usual: bool,
}

pub(crate) fn hero(page: &mut Markup, instructions: &str) {
    let context = page.context;
    put!(page, "<div class=hero>");
    if context.skin.has_logo {
        put!(page, "<div class=logo></div>");
    } else {
        page.fan(0);
    }
    let instructions = if instructions.is_empty() { context.words.get("tagline") } else { instructions };
    put!(
        page,
        r#"<h1 class="$" dir=auto>$</h1><p dir=auto>$</p></div><div class=actions>"#,
        only_if(context.skin.has_logo, &"unseen"),
        context.title(),
        instructions
    );
}

/// The ways into a game, after the [`hero`]. `part` is what Play starts, where that is not all of it, and nothing when
/// what is unfinished must be finished first.
pub(crate) fn ways_in(page: &mut Markup, unfinished: &[Unfinished], part: Option<&str>) {
    let context = page.context;
    let label = |key, name: &dyn Piece| context.words.join(" · ", &[&Key(key), name]);
    if let [latest, others @ ..] = unfinished {
        let name = only_if(!latest.is_usual, &latest.name);
        page.button_saying("main", &Action::Continue, icons::PLAY, &label("continue", name));
        for other in others {
            page.button_saying("", &Action::ContinueWith(&other.record), icons::PLAY, &label("continue", &other.name));
        }
        if part.is_some() {
            page.button("", &Action::Start, if context.bundle.options.wordless { icons::AGAIN } else { "" }, "newGame");
        }
    } else {
        page.button_saying("main", &Action::Start, icons::PLAY, &label("play", &part.unwrap_or_default()));
    }
    let options = &context.bundle.options;
    if context.is_for_teams() {
        page.control(Setting::Count(Count::Seats));
    } else if context.settings.modes != Modes::default() && options.settings && !options.wordless {
        page.paragraph(&context.settings.modes);
    }
    if options.settings {
        page.undo_button("quiet");
    }
}

/// A tile for each other screen. `first` adds the game's own ahead of those for modes.
pub(crate) fn ways_on(page: &mut Markup, first: fn(&mut Markup)) {
    let (bundle, player) = (&page.context.bundle, page.context.store.player());
    put!(page, "<nav class=tiles>");
    first(page);
    if COMBINABLE.iter().any(|&mode| bundle.offers(mode)) {
        page.opener(Screen::Modes, icons::MODES);
    } else {
        way_to_company(page);
    }
    if bundle.options.settings {
        page.opener(Screen::Settings, icons::SLIDERS);
    }
    put!(page, "</nav>");
    if !player.is_empty() {
        page.button_saying("quiet", &Action::Open(Screen::Players), icons::PEOPLE, &page.context.pupil());
    }
    put!(page, "</div>");
}
