//! Totals, the trend of recent games, and personal bests.

use super::markup::Markup;
use crate::app::App;
use crate::modes::Modes;
use crate::progress::Best;
use crate::records::unspaced;
use crate::words::{Clock, Tenths, append};

impl App {
    pub(super) fn statistics_screen(&self, page: &mut Markup) {
        let totals = self.store.totals();
        page.heading("statistics");
        page.raw("<dl class=figures>");
        page.figure("gamesPlayed", &totals.played);
        page.figure("gamesWon", &totals.won);
        page.figure("gamesPerfect", &totals.perfect);
        page.raw("</dl><h2>[trend]</h2>");
        self.trend(page);
        self.bests(page);
    }

    fn trend(&self, page: &mut Markup) {
        let slips = self.store.recent_slips();
        let Some(most) = slips.iter().max().map(|most| (*most).clamp(20, 100_000)) else {
            return page.raw("<p>[noGames]</p>");
        };
        let mut figures = String::new();
        slips.iter().for_each(|&tenths| append(&mut figures, "; ", &self.words.join("", &[&Tenths(tenths)])));
        page.put(r#"<div class=trend role=img aria-label="$" data-most="$">"#, &[&figures, &Tenths(most)]);
        for tenths in slips {
            page.put(r#"<i title="$" style=height:$%></i>"#, &[&Tenths(tenths), &(tenths.min(most) * 100 / most)]);
        }
        page.raw("</div>");
    }

    fn bests(&self, page: &mut Markup) {
        let bests = self.store.bests();
        if bests.is_empty() {
            return;
        }
        page.raw("<h2>[bests]</h2><table><tr><td><th scope=col>[pairs]<th scope=col>[moves]<th scope=col>[time]");
        // By size, without putting a sort into the player.
        for size in 1..=memory_match_engine::MAX_SETS.into() {
            for (board, best) in &bests {
                if let (Some(([sets], rest)), Some(best)) = (unspaced(board), Best::parse(best))
                    && let Some((modes, art)) = rest.split_once(' ').filter(|_| sets == size)
                {
                    let modes = self.mode_names(Modes::parse(modes).unwrap_or_default());
                    page.put("<tr><th scope=row>$ <small>$</small>", &[&modes, &self.words.name("art.", art)]);
                    page.put("<td>$<td>$<td>$", &[&sets, &best.moves, &Clock(best.ms / 1000)]);
                }
            }
        }
        page.raw("</table>");
    }
}
