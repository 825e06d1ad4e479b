//! The message that floats over the screen, with its way back where it has one.

use super::Shell;
use crate::context::Notice;
use crate::context::words::Key;
use crate::input::Action;
use crate::view::{Markup, put};

/// The offer to undo covers the counters, so it does not stay. The pause screen and the menu go on offering it.
const UNDO_OFFER_MS: u64 = 8_000;

impl Shell {
    pub(super) fn time_the_notice(&mut self) {
        let context = &mut self.context;
        if self.notice_ends_ms.is_some_and(|end| end <= context.now_ms) {
            context.notice.take_if(|notice| *notice == Notice::Replaced);
        }
        let is_timed = context.notice == Some(Notice::Replaced);
        self.notice_ends_ms = is_timed.then(|| self.notice_ends_ms.unwrap_or(context.now_ms + UNDO_OFFER_MS));
    }
}

pub(super) fn write(page: &mut Markup) {
    let Some(notice) = page.context.notice else { return };
    page.paragraph(&Key(notice.key()));
    match notice {
        Notice::NotCopied => put!(page, r#"<textarea readonly aria-label="[copy]">$</textarea>"#, page.context.copied),
        Notice::Replaced => page.button("", &Action::Undo, "", "undo"),
        _ => {}
    }
}
