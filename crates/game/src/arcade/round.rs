//! Why a round of symbols is being played, and what it adds to the save.

use memory_match_engine::{Lineup, Move, Rules};

use super::calendar::bonus_at;
use super::days::Day;
use super::progress::Totals;
use super::saved::{self, ROUND};
use super::{album, daily, goals, journey};
use crate::activity::Flow;
use crate::activity::board::{Board, Deal, Purpose, SavedRound, Verdict};
use crate::context::{Context, HostEvent, Room, Store, Summary, UNTOUCHED, phrase};
use crate::input::{Action, Screen};
use crate::records::Records;
use crate::rules::{is_cleared, is_won, tenths};
use crate::table::{Look, Table};
use crate::view::{Markup, icons, put};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ArcadeRound {
    Free,
    Level(usize),
    /// The day, counted from 1970.
    Daily(u64),
    Challenge,
}

impl ArcadeRound {
    pub fn deal(self, rules: Rules, seed: u64, context: &Context) -> Flow {
        Board::deal(Deal { rules, lineup: Lineup::identical(&rules), sets: Vec::new(), seed }, Box::new(self), context)
    }

    /// Goes on with the round that has been begun for this very purpose, if there is one.
    pub fn resume_or_deal(self, rules: Rules, seed: u64, context: &Context) -> Flow {
        let resumed = self.saved(&context.store).and_then(|saved| saved::restore(saved, context));
        resumed.unwrap_or_else(|| self.deal(rules, seed, context))
    }

    pub fn saved(self, store: &Store) -> Option<SavedRound> {
        let is_begun = |saved: &SavedRound| saved.fields.get(UNTOUCHED).is_none();
        saved::all(store).into_iter().filter(is_begun).find(|saved| Self::saved_as(&saved.fields) == self)
    }

    fn stored_as(self) -> (&'static str, u64) {
        match self {
            Self::Free => ("free", 0),
            Self::Level(index) => ("level", index as u64),
            Self::Daily(day) => ("daily", day),
            Self::Challenge => ("challenge", 0),
        }
    }

    pub fn saved_as(fields: &Records) -> Self {
        match fields.text("for") {
            "level" => Self::Level(fields.number("number") as usize),
            "daily" => Self::Daily(fields.number("number")),
            "challenge" => Self::Challenge,
            _ => Self::Free,
        }
    }

    /// Only what one player does alone is kept.
    fn keep(self, table: &Table, verdict: &mut Verdict, context: &mut Context) {
        let round = &table.round;
        // A later try at the daily board has seen its cards.
        if matches!(self, Self::Daily(day) if context.store.day(day).tries > 1) {
            (verdict.is_own_work, verdict.stars) = (false, 0);
        }
        let was_revived = round.log().iter().any(|timed| timed.action == Move::Revive);
        context.store.add_to_totals(Totals {
            played: (!was_revived).into(),
            won: is_won(round).into(),
            perfect: (verdict.is_own_work && verdict.is_perfect()).into(),
        });
        if !is_won(round) {
            return;
        }
        let slips = verdict.review.split.as_ref().map(|split| tenths(split.slips));
        if let Some(slips) = slips.filter(|_| verdict.is_own_work) {
            context.store.add_recent(context.device.local_seconds(), slips);
        }
        match self {
            Self::Free => verdict.compare_with_best(round, context),
            Self::Level(index) => {
                if let Some(level) = context.bundle.levels.get(index) {
                    verdict.stars = level.stars_for(round, &verdict.review);
                }
                verdict.new_stars = context.store.offer_stars(index, verdict.stars);
            }
            Self::Daily(number)
                if let day = context.store.day(number)
                    && !day.is_finished() =>
            {
                let streak = context.store.day_streak(number).saturating_add(1);
                verdict.new_stars = verdict.stars + bonus_at(streak);
                context.store.mark_day(number, verdict.new_stars);
                context.store.set_day(&Day {
                    finished_at_try: day.tries.max(1),
                    streak,
                    slip_tenths: slips.unwrap_or(0),
                    stars: verdict.stars,
                    was_helped: round.was_helped(),
                    marks: daily::marks(round, &verdict.review),
                    ..day
                })
            }
            Self::Daily(_) | Self::Challenge => {}
        }
    }
}

impl Purpose for ArcadeRound {
    fn record(&self) -> String {
        if *self == Self::Free { ROUND.into() } else { [ROUND, ":", self.stored_as().0].concat() }
    }

    fn describe(&self, _: &Table, fields: &mut Records) {
        let (name, number) = self.stored_as();
        fields.push("for", name);
        fields.push_number("number", number);
    }

    fn allows_others(&self) -> bool {
        true
    }

    fn conclude(&mut self, table: &Table, verdict: &mut Verdict, context: &mut Context) {
        let (round, tally) = (&table.round, table.round.tally());
        if round.rules().seats == 1 {
            self.keep(table, verdict, context);
        }
        let score = Summary::memory_score(round.rules().sets.into(), tally.avoidable_misses.into());
        context.emit(HostEvent::Finished(&Summary {
            is_won: is_won(round),
            score: if is_won(round) { score } else { 0 },
            moves: tally.moves.into(),
            seconds: (round.clock_ms() / 1000).into(),
            quiz: None,
        }));
    }

    fn again(&self, _: &Table, _: &Context) -> Option<Box<dyn Purpose>> {
        Some(Box::new(*self))
    }

    fn keeps_the_deal(&self) -> bool {
        matches!(self, Self::Daily(_))
    }

    fn next(&self, context: &mut Context) -> Flow {
        if let Self::Level(index) = self { journey::start(index.saturating_add(1), context) } else { Flow::Stay }
    }

    fn came_from(&self) -> Option<Screen> {
        matches!(self, Self::Level(_)).then_some(Screen::Journey)
    }

    fn look(&self, context: &Context) -> Look {
        if let Self::Level(index) = self { journey::look_of(*index, context) } else { Look::default() }
    }

    fn room(&self, rules: &Rules, context: &Context) -> Room {
        let below = if let Self::Level(_) = self { goals::tray_height(context) } else { 0 };
        Room { below, ..Room::for_play(rules, context) }
    }

    fn tray(&self, page: &mut Markup, _: &Table) {
        if let Self::Level(index) = self {
            goals::tray(page, *index);
        }
    }

    /// A try at the daily board begins with its first card, so a restart that is undone at once costs nothing.
    fn card_turned(&self, table: &Table, slot: usize, context: &mut Context) -> String {
        context.read_aloud(table.fronts(context)[slot].name(&context.words).to_owned());
        let flips = table.round.log().iter().filter(|timed| matches!(timed.action, Move::Flip(_)));
        if let (Self::Daily(number), 1) = (*self, flips.count()) {
            let day = context.store.day(number);
            context.store.set_day(&Day { tries: day.tries.saturating_add(1), ..day });
        }
        String::new()
    }

    fn caption(&self, page: &mut Markup, verdict: &Verdict) {
        match *self {
            Self::Level(index) => goals::caption(page, index, verdict),
            Self::Daily(day) if let tries @ 2.. = page.context.store.day(day).tries => {
                page.paragraph(&phrase::ATTEMPT.with(&[&tries]))
            }
            _ => {}
        }
    }

    fn winnings(&self, page: &mut Markup, verdict: &Verdict) {
        let world = match *self {
            Self::Level(index) => page.context.skin.world_of(index),
            Self::Daily(_) => {
                daily::streak(page);
                None
            }
            Self::Free | Self::Challenge => return,
        };
        album::news(page, world, verdict.new_stars.into());
    }

    fn lead_on(&self, page: &mut Markup, table: &Table) -> bool {
        match *self {
            Self::Level(_) if !is_cleared(&table.round) => false,
            Self::Level(index) if goals::lead_to(page, index.saturating_add(1)) => true,
            Self::Level(_) => {
                put!(page, "<p class=praise>[journey.finished]</p>");
                page.button("main", &Action::Open(Screen::Album), icons::ALBUM, Screen::Album.key());
                true
            }
            Self::Daily(_) => {
                daily::share(page);
                true
            }
            Self::Free if table.round.rules().seats == 1 && is_won(&table.round) && journey::has_more(page.context) => {
                journey::signpost(page, "main");
                true
            }
            Self::Free | Self::Challenge => false,
        }
    }
}
