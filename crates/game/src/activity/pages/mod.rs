//! The screens that every game has besides its play: menus, settings and help.

mod code;
pub(crate) mod menu;
mod modes;
mod players;
mod settings;

use super::Activity;
use crate::input::Screen;
use crate::view::Markup;

/// A screen with no state of its own.
pub(crate) struct Page(pub Screen, pub fn(&mut Markup));

impl Activity for Page {
    fn screen(&self) -> Screen {
        self.0
    }

    fn panel(&self, page: &mut Markup) {
        page.heading(self.0);
        self.1(page);
    }
}

/// `is_over_menu` says that there is no round below it.
pub(crate) fn open(screen: Screen, is_over_menu: bool) -> Option<Box<dyn Activity>> {
    let write = match screen {
        Screen::Players => return Some(Box::new(players::Players::default())),
        Screen::Code => return Some(Box::new(code::Code::default())),
        Screen::Settings if is_over_menu => settings::over_menu,
        Screen::Settings => settings::over_round,
        Screen::Modes => modes::modes,
        Screen::Together => modes::together,
        Screen::About => settings::about,
        _ => return None,
    };
    Some(Box::new(Page(screen, write)))
}
