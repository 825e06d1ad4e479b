//! A round as it lies on the table: which faces its cards have, and where they are.

mod front;
mod look;
mod scores;
mod wording;

use memory_match_engine::{Lineup, Replay, ReplayError, Round, Rules};

pub(crate) use front::Front;
pub(crate) use look::Look;
pub(crate) use scores::{Contest, Scores};
pub(crate) use wording::{column_letters, headline, luck_in_words, verdict_in_words};

use crate::context::{Context, Notice, Room};
use crate::layout::Grid;

#[derive(Clone)]
pub(crate) struct Table {
    pub round: Round,
    /// The places in the deck of a lesson's sets. Empty for symbols, which follow from the seed.
    pub sets: Vec<usize>,
    /// With a shape, it has more places than there are cards.
    pub grid: Grid,
    pub look: Look,
    pub contest: Contest,
}

/// Which cards look alike on a board of these sets, unless this game cannot lay such a board.
pub(crate) type LineUp<'a> = &'a dyn Fn(&Rules, &[usize]) -> Option<Lineup>;

impl Table {
    pub fn new(round: Round, sets: Vec<usize>, room: Room, context: &Context) -> Self {
        // Text is easier to read on the largest cards, however ragged their rows.
        let has_text = |&set: &usize| {
            context.bundle.sets().get(set).is_some_and(|set| set.faces.iter().any(|face| !face.text.is_empty()))
        };
        let lay_out = if sets.iter().any(has_text) { Grid::best } else { Grid::tidiest };
        let grid = lay_out(round.cards().len(), room.area(context));
        Self { round, sets, grid, look: Look::default(), contest: Contest::default() }
    }

    /// Reads a friend's code or link.
    pub fn of_replay(code: &str, line_up: LineUp, context: &Context) -> Result<Self, Notice> {
        if !context.allows_replays() {
            return Err(Notice::Locked);
        }
        let Replay { deck, sets, round } = Replay::decode(code).map_err(|error| match error {
            ReplayError::Newer => Notice::Newer,
            ReplayError::Illegal { .. } => Notice::IllegalReplay,
            _ => Notice::BadReplay,
        })?;
        let room = Room::for_analysis(round.rules(), context);
        let table = Self::new(round, sets.iter().map(|&set| set as usize).collect(), room, context);
        if deck == context.bundle.id && table.is_playable(line_up, context) {
            Ok(table)
        } else {
            Err(Notice::OtherDeck)
        }
    }

    /// Whether this game has the cards that the round was dealt with.
    pub fn is_playable(&self, line_up: LineUp, context: &Context) -> bool {
        let rules = self.round.rules();
        rules.sets <= context.bundle.most_sets() && line_up(rules, &self.sets).as_ref() == Some(self.round.lineup())
    }

    /// A replay of a round on these sets.
    pub fn code(&self, round: &Round, context: &Context) -> String {
        let sets = self.sets.iter().map(|&set| set as u32).collect();
        Replay { deck: context.bundle.id.clone(), sets, round: round.clone() }.encode()
    }
}
