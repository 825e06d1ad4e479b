//! The board that is the same for everyone today.

use memory_match_engine::{Review, Round};

use super::round::ArcadeRound;
use crate::activity::Flow;
use crate::context::words::{Date, Tenths};
use crate::context::{Context, phrase};
use crate::input::Action;
use crate::modes::{Mode, Modes};
use crate::view::{Markup, icons, put};

const PAIRS: u8 = 10;

pub(super) fn start(context: &Context) -> Flow {
    let rules = context.rules(Modes::default(), PAIRS.min(context.bundle.most_sets()));
    ArcadeRound::Daily(context.today()).deal(rules, context.daily_seed(), context)
}

/// A mark for each move: a match, a blind miss, or a slip. Shapes differ as well as colours.
pub(super) fn marks(round: &Round, review: &Review) -> String {
    let (cards, mut marks) = (round.cards(), String::new());
    for turns in review.turns.chunks(2) {
        let matched = turns.iter().all(|turn| cards[turn.slot].set == cards[turns[0].slot].set);
        let slipped = turns.iter().any(|turn| turn.slip > 0.0);
        marks.push(match (slipped, matched) {
            (true, _) => '🔻',
            (false, true) => '🟩',
            (false, false) => '⚪',
        });
    }
    marks
}

/// The latest result, to paste into a message.
pub(super) fn result_text(context: &Context) -> String {
    let Some(daily) = context.store.daily() else { return String::new() };
    context.words.join(
        "\n",
        &[
            &context.words.join(" ", &[&context.title(), &Date(daily.day), &"⭐".repeat(daily.stars.into())]),
            &daily.marks,
            &phrase::SLIPS.with(&[&Tenths(daily.slip_tenths)]),
            &phrase::DAY_STREAK.with(&[&daily.streak]),
        ],
    )
}

pub(super) fn page(page: &mut Markup) {
    let (store, today) = (&page.context.store, page.context.today());
    page.fan(today as usize);
    put!(page, "<p class=date>$</p><p>[about.daily]</p>", Date(today));
    if let Some(daily) = store.daily().filter(|daily| daily.day == today) {
        page.stars(daily.stars);
        put!(page, "<p class=marks aria-hidden=true>$</p>", daily.marks);
        page.paragraph(&phrase::SLIPS.with(&[&Tenths(daily.slip_tenths)]));
        return share(page);
    }
    if store.day_streak(today) > 0 {
        streak(page);
    }
    page.button("main", &Action::StartWith(Mode::Daily), icons::PLAY, "play");
}

pub(super) fn share(page: &mut Markup) {
    streak(page);
    page.button("main", &Action::CopyDaily, icons::COPY, "copy");
}

fn streak(page: &mut Markup) {
    page.paragraph(&phrase::DAY_STREAK.with(&[&page.context.store.day_streak(page.context.today())]));
}
