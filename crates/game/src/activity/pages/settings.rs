//! Settings, and the help that they lead to.

use crate::context::{Choice, Count, Setting, Switch};
use crate::input::Screen;
use crate::view::{Markup, icons, put};

#[derive(PartialEq)]
enum In {
    Every,
    Lesson,
    Arcade,
}

const SHOWN: [(Setting, In); 16] = [
    (Setting::Switch(Switch::Sound), In::Every),
    (Setting::Switch(Switch::Music), In::Every),
    (Setting::Switch(Switch::ReadAloud), In::Every),
    (Setting::Switch(Switch::OnRelease), In::Every),
    (Setting::Switch(Switch::LessMotion), In::Every),
    (Setting::Switch(Switch::Hints), In::Every),
    (Setting::Switch(Switch::Counters), In::Every),
    (Setting::Switch(Switch::SideBacks), In::Lesson),
    (Setting::Switch(Switch::Labels), In::Every),
    (Setting::Count(Count::Pairs), In::Lesson),
    (Setting::Count(Count::TimeFactor), In::Every),
    (Setting::Choice(Choice::Miss), In::Every),
    (Setting::Choice(Choice::Theme), In::Every),
    (Setting::Choice(Choice::Back), In::Arcade),
    (Setting::Choice(Choice::Art), In::Arcade),
    (Setting::Choice(Choice::Language), In::Every),
];

pub(super) fn over_menu(page: &mut Markup) {
    settings(page, true);
}

pub(super) fn over_round(page: &mut Markup) {
    settings(page, false);
}

fn settings(page: &mut Markup, is_over_menu: bool) {
    let other_game = if page.context.is_lesson() { In::Arcade } else { In::Lesson };
    SHOWN.iter().filter(|(_, game)| *game != other_game).for_each(|(setting, _)| page.control(*setting));
    put!(page, "<nav class=tiles>");
    // Both would take the table from a round in progress.
    if is_over_menu {
        if page.context.launch.progress.is_none() {
            page.opener(Screen::Players, icons::PEOPLE);
        }
        if page.context.allows_replays() {
            page.opener(Screen::Code, icons::PLAY);
        }
    }
    page.opener(Screen::About, icons::HINT);
    put!(page, "</nav>");
}

pub(super) fn about(page: &mut Markup) {
    let credits = &page.context.bundle.credits;
    put!(page, "<p>[about.rules]</p><p>[about.keys]</p>");
    if !credits.is_empty() {
        put!(page, "<h2>[credits]</h2><p dir=auto>$</p>", *credits);
    }
    put!(page, "<p lang=en>Memory Match · MIT License</p>");
}
