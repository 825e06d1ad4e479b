//! The screens, and the way back from each.

use super::App;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Menu,
    /// Playing, or paused.
    Board,
    Results,
    Quiz,
    /// The results of a whole lesson.
    Report,
    Review,
    Modes,
    Together,
    Journey,
    Daily,
    Statistics,
    Settings,
    Players,
    Code,
    About,
}

/// The screens that a button opens on top of another, by their `data-screen`.
const OPENABLE: [(Screen, &str); 9] = [
    (Screen::Modes, "modes"),
    (Screen::Together, "together"),
    (Screen::Journey, "journey"),
    (Screen::Daily, "daily"),
    (Screen::Statistics, "statistics"),
    (Screen::Settings, "settings"),
    (Screen::Players, "players"),
    (Screen::Code, "code"),
    (Screen::About, "about"),
];

impl App {
    pub(crate) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Menu)
    }

    pub(crate) fn screen_name(&self) -> &'static str {
        match self.screen() {
            Screen::Board if self.is_paused() => "paused",
            Screen::Board => "playing",
            Screen::Results | Screen::Report => "results",
            Screen::Quiz => "quiz",
            Screen::Review if self.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_shared) => "replay",
            Screen::Review => "review",
            screen => OPENABLE.iter().find(|(openable, _)| *openable == screen).map_or("menu", |(_, name)| name),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.screens = vec![screen];
        self.reviewing = None;
        self.results_due_ms = None;
    }

    pub(super) fn go_back(&mut self) {
        self.notice = None;
        self.is_confirming_erase = false;
        self.reviewing = None;
        if self.screens.len() > 1 {
            self.screens.pop();
        } else if self.screen() != Screen::Menu {
            self.leave_round();
        }
    }

    pub(super) fn open(&mut self, name: &str) {
        self.store.refresh();
        self.draft.clear();
        self.screens.extend(OPENABLE.iter().find(|(_, key)| *key == name).map(|(screen, _)| *screen));
    }
}
