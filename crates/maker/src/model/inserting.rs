//! The formula buttons, which stay out of sight until they are asked for.

use std::ops::Range;

use super::{Dialog, Effect, Model, cell_id};
use crate::signs::Sign;

impl Model {
    /// The id of the field in which a card is typed: the dialog's while its row is open, or else the table's.
    pub(crate) fn text_id(&self, row: usize, side: usize) -> String {
        if self.dialog == Some(Dialog::Row(row)) { format!("text-{side}") } else { cell_id(row, side) }
    }

    /// The card in the table that the buttons are beside, when they are on show.
    pub(crate) fn card_with_signs(&self) -> Option<(usize, usize)> {
        let (row, side) = self.typed_card;
        let row = row.min(self.draft().rows.len().checked_sub(1)?);
        let side = if self.has_one_caption(row) { 0 } else { side.min(self.draft().sides() - 1) };
        self.shows_signs.then_some((row, side))
    }

    pub(super) fn toggle_signs(&mut self) {
        self.shows_signs ^= true;
        if let Some((row, side)) = self.card_with_signs().filter(|_| self.dialog.is_none()) {
            self.go_to(row, side);
        }
    }

    pub(super) fn insert(&mut self, row: usize, side: usize, sign: Sign, selection: Range<usize>) {
        let Some(face) = self.draft().face(row, side) else { return };
        let (text, selection) = sign.typed_into(&face.text, selection);
        self.type_text(row, side, text, None);
        let id = self.text_id(row, side);
        self.effects.extend([Effect::Focus(id.clone()), Effect::Select(id, selection)]);
    }
}
