//! The board that is the same for everyone today.

use memory_match_engine::{Review, Round};

use super::days::Day;
use super::round::ArcadeRound;
use crate::activity::Flow;
use crate::context::words::{Date, Key, Tenths, only_if};
use crate::context::{Context, phrase};
use crate::input::Action;
use crate::modes::{Mode, Modes};
use crate::view::{Markup, icons, put};

const PAIRS: u8 = 10;

pub(super) fn start(context: &Context) -> Flow {
    let rules = context.rules(Modes::default(), PAIRS.min(context.bundle.most_sets()));
    ArcadeRound::Daily(context.today()).resume_or_deal(rules, context.daily_seed(), context)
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

/// The result that counts, to paste into a message: today's, or that of a board which was finished after midnight.
pub(super) fn result_text(context: &Context) -> String {
    let (store, words) = (&context.store, &context.words);
    let today = Some(store.day(context.today())).filter(Day::is_finished);
    let Some(day) = today.or_else(|| store.days().into_iter().rfind(Day::is_finished)) else { return String::new() };
    words.join(
        "\n",
        &[
            &words.join(" ", &[&context.title(), &Date(day.number), &"⭐".repeat(day.stars.into())]),
            &day.marks,
            only_if(day.finished_at_try > 1, &phrase::ATTEMPT.with(&[&day.finished_at_try])),
            only_if(day.was_helped, &Key("helped")),
            &phrase::SLIPS.with(&[&Tenths(day.slip_tenths)]),
            &phrase::DAY_STREAK.with(&[&store.day_streak(day.number)]),
        ],
    )
}

pub(super) fn page(page: &mut Markup) {
    let (store, today) = (&page.context.store, page.context.today());
    page.fan(today as usize);
    put!(page, "<p class=date>$</p><p>[about.daily]</p>", Date(today));
    if store.day(today).is_finished() {
        return share(page);
    }
    if let streak @ 1.. = store.day_streak(today) {
        page.paragraph(&phrase::DAY_STREAK.with(&[&streak]));
    }
    let label = if ArcadeRound::Daily(today).saved(store).is_some() { "continue" } else { "play" };
    page.button("main", &Action::StartWith(Mode::Daily), icons::PLAY, label);
}

/// Shows the very text that its button copies.
pub(super) fn share(page: &mut Markup) {
    put!(page, "<p class=shared>$</p>", result_text(page.context));
    page.button("main", &Action::CopyDaily, icons::COPY, "copy");
}
