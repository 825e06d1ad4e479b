//! A round on the table, with why it is being played and what the screen adds to it.

use memory_match_engine::{Ending, Outcome, Replay, Review, Round};

use crate::config::Level;
use crate::layout::Grid;
use crate::progress::Best;
use crate::records::{spaced, unspaced};
use crate::words::{Piece, Tenths};

#[derive(Clone, Debug)]
pub(crate) enum Occasion {
    Free,
    Level(usize),
    /// The day, counted from 1970.
    Daily(u64),
    Lesson,
    Practice,
    /// The same board as this rival's round.
    Challenge(Box<Round>),
}

pub(crate) struct Sitting {
    pub round: Round,
    /// The lesson's sets on the board. Empty for symbols, which follow from the seed.
    pub sets: Vec<u32>,
    pub occasion: Occasion,
    pub grid: Grid,
    pub cursor: usize,
    pub hint: Option<usize>,
    /// The latest card turned, and what came of it.
    pub latest: Option<(usize, Outcome)>,
    /// Cards of this move whose text needs the enlarged view.
    pub clipped: Vec<usize>,
    /// Set once the round is over.
    pub verdict: Option<Verdict>,
}

pub(crate) struct Verdict {
    pub review: Review,
    /// Zero where stars do not apply.
    pub stars: u64,
    pub best: Option<Best>,
    pub is_new_best: bool,
}

impl Verdict {
    pub fn is_perfect(&self) -> bool {
        self.review.split.as_ref().is_some_and(|split| split.slips < 1e-9)
    }
}

impl Sitting {
    pub fn new(round: Round, sets: Vec<u32>, occasion: Occasion, grid: Grid) -> Self {
        Self { round, sets, occasion, grid, cursor: 0, hint: None, latest: None, clipped: Vec::new(), verdict: None }
    }

    pub fn is_won(&self) -> bool {
        self.round.ending() == Some(Ending::Won)
    }

    /// Whether the round ended without being lost, so that a lesson may move on.
    pub fn is_cleared(&self) -> bool {
        matches!(self.round.ending(), Some(Ending::Won | Ending::Stalemate))
    }

    /// Luck earns nothing: stars count slips, or avoidable misses where slips are not defined, or
    /// the seconds of a timed level.
    pub fn stars(&self, review: &Review, level: Option<&Level>) -> u64 {
        let sets = f32::from(self.round.rules().sets);
        let goals = level.map_or([sets / 2.0, sets / 8.0], |level| level.stars);
        let cost = if level.is_some_and(|level| level.seconds.is_some()) {
            f64::from(self.round.clock_ms() / 1000)
        } else {
            review.split.as_ref().map_or(review.avoidable_misses.into(), |split| Tenths::of(split.slips).count())
        };
        let reached = goals.iter().filter(|&&goal| cost <= f64::from(goal) + 1e-6 && !self.round.was_helped());
        1 + reached.count() as u64
    }

    /// The record that Continue starts from.
    pub fn to_text(&self, deck: &str) -> String {
        let (kind, detail) = match self.occasion {
            Occasion::Free => (0, 0),
            Occasion::Level(level) => (1, level as u64),
            Occasion::Daily(day) => (2, day),
            Occasion::Lesson => (3, 0),
            Occasion::Practice => (4, 0),
            Occasion::Challenge(_) => (5, 0),
        };
        let grid = &self.grid;
        let numbers =
            [self.round.seed(), kind, detail, grid.columns as u64, grid.transposed.into(), self.cursor as u64];
        let mut text = spaced(&numbers) + &self.code(deck, &self.round) + " ";
        if let Occasion::Challenge(rival) = &self.occasion {
            text += &self.code(deck, rival);
        }
        text
    }

    pub fn code(&self, deck: &str, round: &Round) -> String {
        Replay { deck: deck.to_owned(), sets: self.sets.clone(), round: round.clone() }.encode()
    }

    /// `open` reads a replay code, and refuses one that this game cannot show.
    pub fn parse(text: &str, open: &dyn Fn(&str) -> Option<Replay>) -> Option<Self> {
        let ([_seed, kind, detail, columns, transposed, cursor], codes) = unspaced(text)?;
        let (code, rival) = codes.split_once(' ')?;
        let Replay { sets, round, .. } = open(code).filter(|replay| replay.round.ending().is_none())?;
        let occasion = match kind {
            1 => Occasion::Level(detail as usize),
            2 => Occasion::Daily(detail),
            3 => Occasion::Lesson,
            4 => Occasion::Practice,
            5 => Occasion::Challenge(Box::new(open(rival)?.round)),
            _ => Occasion::Free,
        };
        let cards = round.cards().len();
        let grid = Grid { cards, columns: (columns as usize).clamp(1, cards), transposed: transposed == 1 };
        Some(Self { cursor: (cursor as usize).min(cards - 1), ..Self::new(round, sets, occasion, grid) })
    }

    /// Whether a saved record is of this round, and not of one in another tab.
    pub fn is_saved_as(&self, text: &str) -> bool {
        unspaced(text).is_some_and(|([seed], _)| seed == self.round.seed())
    }
}
