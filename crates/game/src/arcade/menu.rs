//! The arcade's start screen.

use super::{journey, saved};
use crate::activity::Activity;
use crate::activity::pages::menu;
use crate::context::words::Key;
use crate::context::{Count, Setting, phrase};
use crate::input::{Action, Screen};
use crate::modes::Mode;
use crate::view::{Markup, icons, put};

pub(super) struct Menu;

impl Activity for Menu {
    fn screen(&self) -> Screen {
        Screen::Menu
    }

    fn panel(&self, page: &mut Markup) {
        let (bundle, options) = (&page.context.bundle, &page.context.bundle.options);
        menu::hero(page, "");
        menu::ways_in(page, &saved::unfinished(page.context), Some(""));
        if options.wordless || !options.settings {
            return menu::ways_on(page, |_| {});
        }
        if !Setting::Count(Count::Pairs).is_locked(bundle) {
            let is_triple = page.context.settings.modes.has(Mode::Triple);
            let count = if is_triple { phrase::TRIPLE_COUNT } else { phrase::PAIR_COUNT };
            page.stepper(Count::Pairs, &count.with(&[&page.context.sets_per_round()]));
        }
        if journey::is_offered(page.context) {
            journey::signpost(page, "");
        }
        menu::ways_on(page, daily_and_album);
    }
}

fn daily_and_album(page: &mut Markup) {
    let context = page.context;
    if context.bundle.offers(Mode::Daily) {
        let is_done = context.store.day(context.today()).is_finished();
        page.open_button(if is_done { "" } else { "waiting" }, &Action::Open(Screen::Daily));
        put!(page, ">");
        page.icon(icons::CALENDAR);
        put!(page, "<span>$</span>", Key(Screen::Daily.key()));
        if let streak @ 1.. = context.store.day_streak(context.today()) {
            put!(page, r#"<b class=badge role=img aria-label="$">"#, phrase::DAY_STREAK.with(&[&streak]));
            page.icon(icons::FLAME);
            put!(page, "$</b>", streak);
        }
        put!(page, "</button>");
    }
    if journey::is_offered(context) {
        page.opener(Screen::Album, icons::ALBUM);
    } else {
        page.opener(Screen::Statistics, icons::CHART);
    }
}
