//! How one round looks where the player's settings do not decide it, and where its cards lie.

use super::Table;
use crate::context::{Context, Room};
use crate::layout::{Grid, Rect};
use crate::records::Records;

/// Each part is empty where there is nothing special.
#[derive(Clone, Default)]
pub(crate) struct Look {
    pub theme: String,
    pub art: String,
    /// Rows with `/` between, in which `#` is a card.
    pub shape: String,
}

impl Look {
    pub fn read(fields: &Records) -> Self {
        let [theme, art, shape] = ["theme", "art", "shape"].map(|key| fields.text(key).to_owned());
        Self { theme, art, shape }
    }

    pub fn write(&self, fields: &mut Records) {
        for (key, value) in [("theme", &self.theme), ("art", &self.art), ("shape", &self.shape)] {
            fields.push(key, value);
        }
    }

    /// The place in the shape's grid of each card.
    fn cells(&self) -> Vec<usize> {
        let marks = self.shape.bytes().filter(|mark| *mark != b'/');
        marks.enumerate().filter(|(_, mark)| *mark == b'#').map(|(cell, _)| cell).collect()
    }
}

impl Table {
    /// For a new deal. A shape is given up where it would make the cards hard to tap, as a tall one does on a low screen.
    pub fn dress_to_fit(&mut self, look: Look, room: Room, context: &Context) {
        const LEAST_WIDTH: i32 = 44;
        let (plain, plain_width) = (self.grid, self.boxes(room, context)[0].width);
        self.dress(look);
        if self.boxes(room, context)[0].width < plain_width.min(LEAST_WIDTH) {
            (self.grid, self.look.shape) = (plain, String::new());
        }
    }

    /// A shape that does not hold exactly these cards is dropped.
    pub fn dress(&mut self, look: Look) {
        self.look = look;
        let columns = self.look.shape.split('/').next().map_or(0, str::len);
        if self.look.cells().len() == self.cards() && columns > 0 {
            let cards = self.look.shape.bytes().filter(|mark| *mark != b'/').count();
            self.grid = Grid { cards, columns, transposed: false };
        } else {
            self.look.shape.clear();
        }
    }

    pub fn cards(&self) -> usize {
        self.round.cards().len()
    }

    /// A heart on its side is no heart.
    pub fn refit(&mut self, room: Room, context: &Context) {
        if self.look.shape.is_empty() {
            self.grid.refit(room.area(context));
        }
    }

    /// A card's column and row as shown, from 0.
    pub fn place(&self, slot: usize) -> (usize, usize) {
        self.grid.place(self.look.cells().get(slot).copied().unwrap_or(slot))
    }

    /// By slot.
    pub fn boxes(&self, room: Room, context: &Context) -> Vec<Rect> {
        let (grid, cells) = (room.card_boxes(&self.grid, context), self.look.cells());
        if cells.is_empty() { grid } else { cells.into_iter().map(|cell| grid[cell]).collect() }
    }
}
