//! The strings that take values, and how many. The compiler holds each use to that number, and a test holds this
//! list to the English strings.

use super::words::{Piece, Say};

#[derive(Clone, Copy)]
pub(crate) struct Phrase<const VALUES: usize>(&'static str);

impl<const VALUES: usize> Phrase<VALUES> {
    /// The first value chooses the plural form.
    pub fn with<'a>(self, values: &'a [&'a dyn Piece; VALUES]) -> Say<'a> {
        Say { key: self.0, values }
    }
}

pub(crate) const TRY: Phrase<1> = Phrase("try");
pub(crate) const MOVE_COUNT: Phrase<1> = Phrase("moveCount");
pub(crate) const PAIR_COUNT: Phrase<1> = Phrase("pairCount");
pub(crate) const TRIPLE_COUNT: Phrase<1> = Phrase("tripleCount");
pub(crate) const SECONDS: Phrase<1> = Phrase("seconds");
pub(crate) const STARS: Phrase<1> = Phrase("stars");
pub(crate) const PLACE: Phrase<2> = Phrase("place");
pub(crate) const SIDE: Phrase<1> = Phrase("side");
pub(crate) const MATCH: Phrase<2> = Phrase("match");
pub(crate) const LIVES_LEFT: Phrase<1> = Phrase("livesLeft");
pub(crate) const BEST: Phrase<1> = Phrase("best");
pub(crate) const NEW_BEST: Phrase<1> = Phrase("newBest");
pub(crate) const PAR: Phrase<1> = Phrase("par");
pub(crate) const FORGOT: Phrase<1> = Phrase("forgot");
pub(crate) const LUCK_COST: Phrase<1> = Phrase("luckCost");
pub(crate) const LUCK_SAVED: Phrase<1> = Phrase("luckSaved");
pub(crate) const SLIPS: Phrase<1> = Phrase("slips");
pub(crate) const AVOIDABLE: Phrase<1> = Phrase("avoidable");
pub(crate) const BETTER: Phrase<1> = Phrase("better");
pub(crate) const MOVE: Phrase<2> = Phrase("move");
pub(crate) const LEVEL: Phrase<1> = Phrase("level");
pub(crate) const GOAL_TIME: Phrase<1> = Phrase("journey.time");
pub(crate) const GOAL_WASTE: Phrase<1> = Phrase("journey.waste");
pub(crate) const LIVES: Phrase<1> = Phrase("journey.lives");
pub(crate) const NEXT_STAR: Phrase<1> = Phrase("journey.nextStar");
pub(crate) const RUN: Phrase<1> = Phrase("arcade.run");
pub(crate) const OPENS_AT: Phrase<1> = Phrase("journey.opensAt");
pub(crate) const BONUS_IN: Phrase<2> = Phrase("arcade.bonusIn");
pub(crate) const BONUS: Phrase<1> = Phrase("arcade.bonus");
pub(crate) const LONGEST: Phrase<1> = Phrase("arcade.longest");
pub(crate) const DAY_STREAK: Phrase<1> = Phrase("dayStreak");
pub(crate) const PLAYER: Phrase<1> = Phrase("player");
pub(crate) const TURN: Phrase<1> = Phrase("turn");
pub(crate) const COMPUTER_TURNS: Phrase<2> = Phrase("computerTurns");
pub(crate) const WINS: Phrase<1> = Phrase("wins");
pub(crate) const ROUND: Phrase<2> = Phrase("round");
pub(crate) const WRONG: Phrase<1> = Phrase("wrong");
pub(crate) const KNOWN_COUNT: Phrase<2> = Phrase("knownCount");
pub(crate) const ATTEMPT: Phrase<1> = Phrase("attempt");
pub(crate) const FIRST_ATTEMPT: Phrase<2> = Phrase("firstAttempt");
pub(crate) const EXTRA_TIME: Phrase<1> = Phrase("extraTime");
pub(crate) const DRAW_BETWEEN: Phrase<2> = Phrase("drawBetween");
pub(crate) const RENAME: Phrase<1> = Phrase("rename");
pub(crate) const REMOVE: Phrase<1> = Phrase("remove");
pub(crate) const TEAM: Phrase<1> = Phrase("team");
pub(crate) const LEADS: Phrase<1> = Phrase("leads");
pub(crate) const ALMOST: Phrase<1> = Phrase("almost");
pub(crate) const THIS_ATTEMPT: Phrase<2> = Phrase("thisAttempt");
pub(crate) const UNIT: Phrase<1> = Phrase("unit");
pub(crate) const RANK: Phrase<1> = Phrase("class.rank");
