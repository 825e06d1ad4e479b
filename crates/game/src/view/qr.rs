//! A QR code as a drawing.

use super::{Markup, put};
use crate::context::words::Key;
use crate::qr::Qr;

/// The blank modules that a scanner needs around a code.
const QUIET_ZONE: usize = 4;

impl Markup<'_> {
    /// Draws nothing for a text that is too long. `label` is the key of a string.
    pub fn qr(&mut self, text: &str, label: &str) {
        let Some(code) = Qr::of(text) else { return };
        let side = code.size + 2 * QUIET_ZONE;
        put!(self, r#"<svg class=qr role=img aria-label="$" viewBox="0 0 $ $"><path d=""#, Key(label), side, side);
        for (x, y) in (0..code.size * code.size).map(|at| (at % code.size, at / code.size)) {
            if code.is_dark(x, y) {
                put!(self, "M$ $h1v1h-1", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        put!(self, r#""/></svg>"#);
    }
}
