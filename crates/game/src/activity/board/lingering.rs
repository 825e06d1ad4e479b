//! A match that fills the screen until the next tap, for those who play for the photo rather than the score.

use super::Board;
use crate::context::Context;
use crate::event::Effect;
use crate::input::Action;
use crate::view::{Markup, icons, put};

pub(super) struct Lingering {
    slots: Vec<usize>,
    note: String,
}

impl Board {
    /// The recorded voice is heard whichever of the cards has it.
    pub(super) fn linger(&mut self, note: String, context: &mut Context) {
        let (slots, fronts) = (self.table.round.latest_match(), self.table.fronts(context));
        let clip = slots.iter().find_map(|&slot| fronts[slot].card()?.face.audio);
        if let Some(clip) = clip.filter(|_| context.is_audible()) {
            context.perform(Effect::Clip(clip));
        }
        self.lingering = Some(Lingering { slots, note });
    }

    pub(super) fn show_match(&self, page: &mut Markup, Lingering { slots, note }: &Lingering) {
        let (fronts, cards) = (self.table.fronts(page.context), self.table.round.cards());
        page.open_button("main", &Action::Fold);
        put!(page, "><span class=pair>");
        let mut shown = Vec::new();
        for side in 0..slots.len() as u8 {
            for &slot in slots.iter().filter(|&&slot| cards[slot].side == side) {
                if !shown.iter().any(|&earlier| fronts[slot].repeats(earlier)) {
                    page.front("chip", fronts[slot]);
                    shown.push(fronts[slot]);
                }
            }
        }
        put!(page, "</span><b dir=auto>$</b><span class=onward>", *note);
        page.icon(icons::PLAY);
        put!(page, "[continue]</span></button>");
    }
}
