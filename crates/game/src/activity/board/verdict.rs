//! The end of a round: what it was worth, and whether it is the player's best.

use memory_match_engine::{Move, Review, Round};

use super::{Board, Stage};
use crate::context::{Context, Cue, HostEvent};
use crate::event::Effect;
use crate::modes::Modes;
use crate::records::{spaced, unspaced};
use crate::rules::{is_cleared, is_won, usual_stars};
use crate::table::headline;

/// The record of a best is named after the size, the modes and the symbols, as `best:8 classic shapes`.
pub(crate) const BEST: &str = "best:";
/// Portals forbid an offer after every loss.
const LOSSES_FOR_EACH_REWARD: u32 = 3;

pub(crate) struct Verdict {
    pub review: Review,
    /// One player, on a deal not seen before, with no help.
    pub is_own_work: bool,
    /// Zero where stars do not apply.
    pub stars: u8,
    /// How many times longer than usual the time limit was.
    pub time_factor: u8,
    /// How many of them the player did not have before.
    pub new_stars: u8,
    pub(super) best: Option<Best>,
    pub(super) is_new_best: bool,
    /// A first best beats none.
    pub(super) has_beaten_best: bool,
}

/// Fewer moves are better, and time breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Best {
    pub moves: u32,
    pub ms: u32,
}

impl Best {
    pub fn parse(text: &str) -> Option<Self> {
        unspaced(text).map(|([moves, ms], _)| Self { moves: moves as u32, ms: ms as u32 })
    }

    /// Which of two records is the better.
    pub(super) fn better<'a>(ours: &'a str, theirs: &'a str) -> &'a str {
        let is_beaten = Self::parse(theirs).is_some_and(|theirs| Self::parse(ours).is_none_or(|ours| theirs < ours));
        if is_beaten { theirs } else { ours }
    }
}

impl Verdict {
    pub fn is_perfect(&self) -> bool {
        self.review.split.as_ref().is_some_and(|split| split.slips < 1e-9)
    }

    /// Shows the best for this kind of board beside a round that one player has won, and keeps a better one.
    pub fn compare_with_best(&mut self, round: &Round, context: &mut Context) {
        let (rules, art) = (round.rules(), context.art().map_or("-", |art| &art.id));
        if rules.seats > 1 || !is_won(round) {
            return;
        }
        let board = [BEST, &context.words.join(" ", &[&rules.sets, &Modes::behind(rules).to_text()]), " "].concat();
        let record = [&board, art].concat();
        let result = Best { moves: round.tally().moves, ms: round.clock_ms() };
        // A best holds whatever the symbols.
        self.best = context.store.all(&board).iter().filter_map(|(_, text)| Best::parse(text)).min();
        if self.is_own_work && self.best.is_none_or(|best| result < best) {
            context.store.set(&record, Some(&spaced(&[result.moves.into(), result.ms.into()])));
            (self.has_beaten_best, self.is_new_best) = (self.best.replace(result).is_some(), true);
        }
    }
}

impl Board {
    pub(super) fn finish_if_over(&mut self, context: &mut Context) {
        if self.table.round.ending().is_none() || !matches!(self.stage, Stage::Playing) {
            return;
        }
        self.save(context);
        let (round, rules) = (&self.table.round, self.table.round.rules());
        if is_cleared(round) {
            context.store.forget_undo();
        }
        context.store.count_round();
        if context.hosting.offers_rewards && round.check(Move::Revive).is_ok() {
            self.has_reward_on_offer = context.hosting.losses.is_multiple_of(LOSSES_FOR_EACH_REWARD);
            context.hosting.has_offered_reward = self.has_reward_on_offer;
            context.hosting.losses += 1;
        }
        let lost_to_computer = rules.computer.is_some() && round.tally().won[1] > round.tally().won[0];
        if is_won(round) && !lost_to_computer {
            context.sound(Cue::Win, 0);
            context.perform(Effect::Confetti);
        } else {
            context.sound(Cue::Lose, 0);
        }
        context.announce(&[&headline(&self.table, context)]);
        context.emit(HostEvent::Stop);
        context.emit(HostEvent::Round(round));

        let (review, is_alone) = (Review::of(round), rules.seats == 1);
        let mut verdict = Verdict {
            is_own_work: is_alone && !round.was_helped() && self.rival.is_none(),
            stars: if is_alone { usual_stars(round, &review) } else { 0 },
            review,
            time_factor: self.time_factor,
            new_stars: 0,
            best: None,
            is_new_best: false,
            has_beaten_best: false,
        };
        self.purpose.conclude(&self.table, &mut verdict, context);
        self.stage = Stage::Ending(verdict, context.now_ms + u64::from(context.bundle.timings.results));
    }
}
