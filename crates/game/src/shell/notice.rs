//! The message that floats over the screen, with its way back where it has one.

use super::Shell;
use crate::context::Notice;
use crate::context::words::Key;
use crate::input::Action;
use crate::view::{Markup, put};

/// An offer to undo outlasts this on the pause screen and the menu.
const PASSING_MS: u64 = 8_000;

impl Shell {
    pub(super) fn time_the_notice(&mut self) {
        let context = &mut self.context;
        let timed = self.timed_notice.filter(|(notice, _)| context.notice == Some(*notice));
        if timed.is_some_and(|(_, ends_ms)| ends_ms <= context.now_ms) {
            context.notice = None;
        }
        let passing = context.notice.filter(|notice| notice.is_passing());
        self.timed_notice = passing.map(|notice| timed.unwrap_or((notice, context.now_ms + PASSING_MS)));
    }
}

pub(super) fn write(page: &mut Markup, is_held: bool) {
    let Some(notice) = is_held.then_some(Notice::AwaitingAd).or(page.context.notice) else { return };
    page.paragraph(&Key(notice.key()));
    match notice {
        Notice::NotCopied => put!(page, r#"<textarea readonly aria-label="[copy]">$</textarea>"#, page.context.copied),
        Notice::Replaced => page.button("", &Action::Undo, "", "undo"),
        _ => {}
    }
}
