//! The board that is the same for everyone today.

use memory_match_engine::{Review, Round};

use super::calendar::{BONUS_STARS, WEEK, bonus_at};
use super::days::Day;
use super::round::ArcadeRound;
use crate::activity::{Activity, Flow};
use crate::context::words::{Date, Key, Tenths, only_if};
use crate::context::{Context, phrase};
use crate::date::{first_of_month, weekday};
use crate::input::{Action, Input, Screen};
use crate::modes::{Mode, Modes};
use crate::view::{Markup, icons, put};

const PAIRS: u8 = 10;
/// The values of the buttons that turn the calendar.
const EARLIER: usize = 1;
const LATER: usize = 0;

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

/// The daily board's screen, with the calendar turned back by some months.
pub(super) struct Daily(pub usize);

impl Activity for Daily {
    fn screen(&self) -> Screen {
        Screen::Daily
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        let Input::Action(Action::Month(step)) = input else { return Flow::Pass };
        self.0 = if step == EARLIER { self.0 + 1 } else { self.0.saturating_sub(1) };
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let (store, today) = (&page.context.store, page.context.today());
        page.heading(Screen::Daily);
        streak(page);
        let turned_back = |first: u64, _| first_of_month(first.saturating_sub(1));
        month(page, (0..self.0).fold(first_of_month(today), turned_back));
        if store.day(today).is_finished() {
            return share(page);
        }
        put!(page, "<p>[about.daily]</p>");
        let label = if ArcadeRound::Daily(today).saved(store).is_some() { "continue" } else { "play" };
        page.button("main", &Action::StartWith(Mode::Daily), icons::PLAY, label);
    }
}

/// The run of days, and how near it is to its next bonus.
pub(super) fn streak(page: &mut Markup) {
    let (store, today) = (&page.context.store, page.context.today());
    let streak = store.day_streak(today);
    let has_bonus = store.day(today).is_finished() && bonus_at(streak) > 0;
    put!(page, "<div class=streak>");
    page.icon(icons::FLAME);
    put!(page, "<div><b>$</b><span class=pips>", phrase::DAY_STREAK.with(&[&streak]));
    (0..WEEK).for_each(|day| put!(page, r#"<i class="$"></i>"#, only_if(has_bonus || day < streak % WEEK, &"on")));
    let (longest, days_left) = (store.longest_streak(), WEEK - streak % WEEK);
    let about = page.context.words.join(
        " ",
        &[
            only_if(has_bonus, &phrase::BONUS.with(&[&BONUS_STARS])),
            only_if(!has_bonus, &phrase::BONUS_IN.with(&[&days_left, &BONUS_STARS])),
            only_if(longest > streak, &phrase::LONGEST.with(&[&longest])),
        ],
    );
    put!(page, "</span><small>$</small></div></div>", about);
}

fn month(page: &mut Markup, first: u64) {
    let context = page.context;
    let (device, language, today) = (&context.device, &context.words.tag, context.today());
    put!(page, "<div class=stepper>");
    page.button("round back", &Action::Month(EARLIER), icons::LEFT, "arcade.earlier");
    put!(page, "<b aria-live=polite>$</b>", device.month_name(language, first));
    page.button("round back", &Action::Month(LATER), icons::RIGHT, "arcade.later");
    put!(page, "</div><ol class=calendar>");
    let monday = first + WEEK - weekday(first);
    (monday..monday + WEEK).for_each(|day| put!(page, "<li aria-hidden=true>$", device.weekday_letter(language, day)));
    for day in first..first_of_month(first + 31) {
        let stars = context.store.stars_on(day);
        let (class, column) = (if stars.is_some() { "played" } else { "" }, weekday(day) + 1);
        let current = if day == today { "date" } else { "false" };
        put!(page, r#"<li class="$" style=grid-column:$ aria-current=$>$"#, class, column, current, day - first + 1);
        // A bonus is more than a board can give.
        stars.iter().for_each(|stars| page.stars(stars % BONUS_STARS));
    }
    put!(page, "</ol>");
}

/// Shows the very text that its button copies.
pub(super) fn share(page: &mut Markup) {
    put!(page, "<p class=shared>$</p>", result_text(page.context));
    page.button("main", &Action::CopyDaily, icons::COPY, "copy");
}
