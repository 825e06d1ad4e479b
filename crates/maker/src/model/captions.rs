//! A photo that is matched with itself has one caption, which is on both its cards.

use super::{Field, Model, Msg};
use crate::draft::Draft;

impl Draft {
    /// Whether every card of the row has one picture, and one text.
    pub(crate) fn repeats_a_photo(&self, row: usize) -> bool {
        let faces = self.rows.get(row).map_or(&[][..], |row| &row.set.faces);
        faces.iter().all(|face| face.image.is_some() && (&face.image, &face.text) == (&faces[0].image, &faces[0].text))
            && !faces.is_empty()
    }

    /// Writes a card's text, or a caption.
    pub(super) fn write_text(&mut self, row: usize, side: usize, text: String, is_caption: bool) {
        for side in if is_caption { 0..self.sides() } else { side..side + 1 } {
            Field::Text { row, side }.write(self, text.clone());
        }
    }
}

impl Model {
    pub(crate) fn has_one_caption(&self, row: usize) -> bool {
        self.captioned_apart != Some(row) && self.draft().repeats_a_photo(row)
    }

    /// Two captions that pass through being the same, as they are typed, stay two.
    pub(super) fn type_text(&mut self, row: usize, side: usize, text: String, topic: Option<Field>) {
        let is_caption = side == 0 && self.has_one_caption(row);
        self.change_rows(topic).write_text(row, side, text, is_caption);
        (self.cursor, self.captioned_apart) = (Some((row, true)), (!is_caption).then_some(row));
    }

    pub(super) fn join_captions(&mut self, row: usize, is_on: bool) {
        let texts = self.draft().rows.get(row).into_iter().flat_map(|row| &row.set.faces).map(|face| &face.text);
        let caption = { texts }.find(|text| !text.is_empty()).cloned().unwrap_or_default();
        if is_on && !self.draft().repeats_a_photo(row) {
            self.change_rows(None).write_text(row, 0, caption, true);
            self.tell(self.strings.get("overwritten"), vec![("undo", Msg::Undo)]);
        }
        self.captioned_apart = (!is_on).then_some(row);
    }
}
