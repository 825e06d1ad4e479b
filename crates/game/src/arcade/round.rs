//! Why a round of symbols is being played, and what it adds to the save.

use memory_match_engine::{Lineup, Move, Rules};

use super::progress::Totals;
use super::{SAVED_ROUND, daily, journey};
use crate::activity::Flow;
use crate::activity::board::{Board, Deal, Purpose, Verdict};
use crate::context::{Context, HostEvent, Summary};
use crate::input::Screen;
use crate::records::Records;
use crate::rules::{is_cleared, is_won, tenths};
use crate::table::Table;
use crate::view::Markup;

#[derive(Clone, Copy)]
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
                context.store.offer_stars(index, verdict.stars);
            }
            Self::Daily(day) => {
                context.store.offer_daily(day, slips.unwrap_or(0), verdict.stars, &daily::marks(round, &verdict.review))
            }
            Self::Challenge => {}
        }
    }
}

impl Purpose for ArcadeRound {
    fn save(&self, _: &Table, fields: &mut Records, _: &Context) -> String {
        let (name, number) = match *self {
            Self::Free => ("free", 0),
            Self::Level(index) => ("level", index as u64),
            Self::Daily(day) => ("daily", day),
            Self::Challenge => ("challenge", 0),
        };
        fields.push("for", name);
        fields.push_number("number", number);
        SAVED_ROUND.into()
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

    fn again(&self, _: &Table) -> Option<Box<dyn Purpose>> {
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

    fn caption(&self, page: &mut Markup, verdict: &Verdict) {
        if let Self::Level(index) = self {
            journey::caption(page, *index, verdict);
        }
    }

    fn lead_on(&self, page: &mut Markup, table: &Table) -> bool {
        match *self {
            Self::Level(index) => is_cleared(&table.round) && journey::lead_to(page, index.saturating_add(1)),
            Self::Daily(_) => {
                daily::share(page);
                true
            }
            Self::Free | Self::Challenge => false,
        }
    }
}
