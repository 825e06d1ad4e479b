//! The arcade's start screen.

use super::saved;
use crate::activity::Activity;
use crate::activity::pages::menu;
use crate::context::words::Key;
use crate::context::{Count, Setting, phrase};
use crate::input::{Action, Assignment, Screen};
use crate::modes::Mode;
use crate::records::digits;
use crate::view::{Markup, icons, put};

const PAIRS: Setting = Setting::Count(Count::Pairs);
const SIZES: [(u8, &str); 3] = [(6, "strength.easy"), (8, "strength.normal"), (10, "strength.hard")];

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
            return menu::ways_on(page, |_| {}, |_| {});
        }
        if !PAIRS.is_locked(bundle) {
            sizes(page);
        }
        menu::ways_on(page, journey_and_daily, |page| page.opener(Screen::Statistics, icons::CHART));
    }
}

fn sizes(page: &mut Markup) {
    let (context, chosen) = (page.context, page.context.sets_per_round());
    put!(page, r#"<div class=sizes><div class=segments role=group aria-label="[setting.pairs]">"#);
    for (pairs, label) in SIZES.into_iter().filter(|(pairs, _)| *pairs <= context.bundle.most_sets()) {
        page.open_toggle("", &Action::Set(Assignment(PAIRS, &digits(pairs.into()))), pairs == chosen);
        put!(page, "$</button>", Key(label));
    }
    put!(page, "</div>");
    let count = if context.settings.modes.has(Mode::Triple) { phrase::TRIPLE_COUNT } else { phrase::PAIR_COUNT };
    page.stepper(Count::Pairs, &count.with(&[&chosen]));
    put!(page, "</div>");
}

fn journey_and_daily(page: &mut Markup) {
    let bundle = &page.context.bundle;
    if !bundle.levels.is_empty() && !bundle.options.locked {
        page.opener(Screen::Journey, icons::MAP);
    }
    if bundle.offers(Mode::Daily) {
        page.opener(Screen::Daily, icons::CALENDAR);
    }
}
