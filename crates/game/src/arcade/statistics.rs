//! Totals, the trend of recent games, and personal bests.

use memory_match_deck::sorted;

use crate::activity::board::{BEST, Best};
use crate::context::words::{Clock, Piece, Tenths, append};
use crate::modes::Modes;
use crate::records::unspaced;
use crate::view::{Markup, put};

pub(super) fn page(page: &mut Markup) {
    let totals = page.context.store.totals();
    put!(page, "<dl class=figures>");
    page.figure("gamesPlayed", &totals.played);
    page.figure("gamesWon", &totals.won);
    page.figure("gamesPerfect", &totals.perfect);
    put!(page, "</dl><h2>[trend]</h2>");
    trend(page);
    bests(page);
}

fn trend(page: &mut Markup) {
    let slips = page.context.store.recent_slips();
    let Some(most) = slips.iter().max().map(|most| (*most).clamp(20, 100_000)) else {
        return put!(page, "<p>[noGames]</p>");
    };
    let mut figures = String::new();
    slips.iter().for_each(|&tenths| append(&mut figures, "; ", &Tenths(tenths).text(&page.context.words)));
    put!(page, r#"<div class=trend role=img aria-label="$" data-most="$">"#, figures, Tenths(most));
    for tenths in slips {
        put!(page, r#"<i title="$" style=height:$%></i>"#, Tenths(tenths), tenths.min(most) * 100 / most);
    }
    put!(page, "</div>");
}

fn bests(page: &mut Markup) {
    let (bests, words) = (page.context.store.all(BEST), &page.context.words);
    if bests.is_empty() {
        return;
    }
    put!(page, "<h2>[bests]</h2><table><tr><td><th scope=col>[pairs]<th scope=col>[moves]<th scope=col>[time]");
    let size = |board| unspaced(board).map_or(0, |([sets], _)| sets);
    for (_, index) in sorted(bests.iter().map(|(board, _)| size(board)).zip(0_usize..).collect()) {
        let (board, best) = bests[index];
        if let (Some(([sets], rest)), Some(best)) = (unspaced(board), Best::parse(best))
            && let Some((modes, art)) = rest.split_once(' ')
        {
            put!(
                page,
                "<tr><th scope=row>$ <small>$</small>",
                Modes::parse(modes).unwrap_or_default(),
                words.name("art.", art)
            );
            put!(page, "<td>$<td>$<td>$", sets, best.moves, Clock(best.ms / 1000));
        }
    }
    put!(page, "</table>");
}
