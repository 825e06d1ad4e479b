//! A round in play, kept after every move for Continue.

use memory_match_engine::Replay;

use super::{Board, Purpose};
use crate::activity::Flow;
use crate::context::Context;
use crate::layout::Grid;
use crate::records::Records;
use crate::table::{LineUp, Table};
use crate::version_1;

impl Board {
    pub(super) fn save(&self, context: &mut Context) {
        let (table, mut fields) = (&self.table, Records::default());
        let record = self.purpose.save(table, &mut fields, context);
        if table.round.ending().is_some() {
            // The record may be another tab's by now.
            context.store.refresh();
            let saved = Replay::decode(Self::saved(&record, context).text("code"));
            if saved.is_ok_and(|saved| saved.round.seed() == table.round.seed()) {
                context.store.set(&record, None);
            }
            return;
        }
        fields.push("code", &table.code(&table.round, context));
        self.rival.iter().for_each(|rival| fields.push("rival", &table.code(rival, context)));
        fields.push_number("columns", table.grid.columns as u64);
        fields.push_number("transposed", table.grid.transposed.into());
        fields.push_number("cursor", self.cursor as u64);
        context.store.set(&record, Some(&fields.to_line()));
    }

    /// The fields that a record holds, if any.
    pub fn saved(record: &str, context: &Context) -> Records {
        let text = context.store.get(record).unwrap_or_default();
        version_1::round(text).unwrap_or_else(|| Records::from_line(text))
    }

    /// Takes up a saved round, whose cards are now these `sets`. Nothing if they no longer make that board.
    pub fn restore(
        fields: &Records,
        sets: Vec<usize>,
        purpose: Box<dyn Purpose>,
        line_up: LineUp,
        context: &Context,
    ) -> Option<Flow> {
        let round = |key| Replay::decode(fields.text(key)).ok().map(|replay| replay.round);
        let (round, rival) = (round("code").filter(|round| round.ending().is_none())?, round("rival"));
        let cards = round.cards().len();
        let columns = (fields.number("columns") as usize).clamp(1, cards);
        let table = Table { round, sets, grid: Grid { cards, columns, transposed: fields.number("transposed") == 1 } };
        let cursor = (fields.number("cursor") as usize).min(cards - 1);
        let is_playable = table.is_playable(line_up, context);
        is_playable.then(|| Flow::Deal(Box::new(Self { cursor, ..Self::new(table, purpose, rival) })))
    }
}
