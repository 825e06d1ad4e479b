//! The two screens that shape a game before it starts.

use memory_match_engine::Strength;

use crate::context::words::Key;
use crate::context::{Choice, Count, Setting, Switch};
use crate::input::{Action, Screen};
use crate::modes::Mode;
use crate::view::{Markup, icons, put};

pub(super) const COMBINABLE: [Mode; 6] =
    [Mode::Countdown, Mode::Preview, Mode::Lives, Mode::Triple, Mode::Drag, Mode::Relaxed];

pub(super) fn modes(page: &mut Markup) {
    let context = page.context;
    put!(page, "<p>[modes.about]</p><div class=options>");
    for mode in COMBINABLE.into_iter().filter(|&mode| context.bundle.offers(mode)) {
        page.open_toggle("option", &Action::Mode(mode), context.settings.modes.has(mode));
        page.icon(icons::of_mode(mode));
        let about = context.words.name("about.", mode.key());
        put!(page, "<span><b>$</b><small>$</small></span></button>", Key(mode.key()), about);
    }
    put!(page, "</div>");
    if context.settings.modes.has(Mode::Countdown) {
        page.control(Setting::Count(Count::TimeFactor));
    }
    page.button("main", &Action::Start, icons::PLAY, "play");
    way_to_company(page);
}

pub(super) fn way_to_company(page: &mut Markup) {
    if [Mode::Versus, Mode::Computer].into_iter().any(|mode| page.context.bundle.offers(mode)) {
        page.opener(Screen::Together, icons::PEOPLE);
    }
}

pub(super) fn together(page: &mut Markup) {
    let context = page.context;
    if context.bundle.offers(Mode::Versus) {
        page.control(Setting::Count(Count::Seats));
        for number in 1..=context.settings.seats {
            let name = context.given_seat_name(number - 1);
            put!(page, r#"<label class=seat data-seat=$><input data-field=seat$ value="$""#, number, number, name);
            let unnamed = context.usual_seat_name(number - 1);
            put!(page, r#" maxlength=20 dir=auto placeholder="$" aria-label="$"></label>"#, unnamed, unnamed);
        }
        page.control(Setting::Switch(Switch::Labels));
        page.button("main", &Action::StartWith(Mode::Versus), icons::PEOPLE, "play");
    }
    if context.bundle.offers(Mode::Computer) {
        page.control(Setting::Choice(Choice::Strength));
        if context.settings.strength == Strength::Expert {
            put!(page, "<p>[about.expert]</p>");
        }
        page.button("", &Action::StartWith(Mode::Computer), icons::PLAY, "playComputer");
    }
}
