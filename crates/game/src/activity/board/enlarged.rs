//! Text that is too long for its card, shown whole in the half of the screen that the card is not in.

use super::Board;
use crate::input::Action;
use crate::view::{Markup, icons, put};

impl Board {
    pub(super) fn enlarged(&self, page: &mut Markup) {
        let Some(looked_at) = self.looked_at.filter(|_| page.context.is_lesson()) else { return };
        let (round, grid) = (&self.table.round, &self.table.grid);
        let (is_matched, set_of) = (round.owner(looked_at).is_some(), |slot: usize| round.cards()[slot].set);
        let just_matched = round.latest_match();
        let belongs = |&&slot: &&usize| match is_matched {
            true if just_matched.contains(&looked_at) => just_matched.contains(&slot),
            true => round.owner(slot).is_some() && set_of(slot) == set_of(looked_at),
            false => round.is_picked(slot),
        };
        let mut slots = self.clipped.iter().filter(belongs).peekable();
        if slots.peek().is_some() {
            let is_low = self.table.place(looked_at).1 * 2 >= grid.shape().1;
            put!(page, "<div class=$><div>", if is_low { "above" } else { "below" });
            let fronts = self.table.fronts(page.context);
            slots.for_each(|&slot| page.front("chip", fronts[slot]));
            put!(page, "</div>");
            page.button("round", &Action::Fold, icons::CLOSE, "close");
            put!(page, "</div>");
        }
    }
}
