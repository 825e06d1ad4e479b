//! Keeps the finished board in view, in the room that the results leave. Only the page knows how large they turn out.

use web_sys::HtmlElement;

use crate::dom::{by_id, find, set_variable};

const MARGIN: i32 = 24;

/// The style sheet moves and shrinks the table by what this sets.
pub fn fit(cards: &[HtmlElement]) {
    let Some(sheet) = find(".sheet:has(.moment)") else { return };
    let (table, panel) = (by_id("table"), by_id("panel"));
    let is_beside = sheet.offset_left() * 4 > panel.client_width() && sheet.offset_left() > sheet.offset_top();
    let (width, height) = match is_beside {
        true => (sheet.offset_left(), panel.client_height()),
        false => (panel.client_width(), sheet.offset_top()),
    };
    // The board lies in the middle of the table.
    let least = |edge: fn(&HtmlElement) -> i32| cards.iter().map(edge).min().unwrap_or(0);
    let board_width = table.offset_width() - 2 * least(HtmlElement::offset_left);
    let board_height = table.offset_height() - 2 * least(HtmlElement::offset_top);
    let share = |room: i32, board: i32| (room - MARGIN) * 100 / board.max(1);
    let variables = [
        ("--shrink", share(width, board_width).min(share(height, board_height)).clamp(0, 100)),
        ("--shift-x", (width - table.offset_width()) / 2),
        ("--shift-y", (height - table.offset_height()) / 2 - table.offset_top()),
    ];
    variables.into_iter().for_each(|(name, value)| set_variable(&table, name, value.into()));
}
