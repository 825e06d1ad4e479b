//! How those who take turns stand.

use super::Table;
use crate::context::words::{Piece, only_if};
use crate::context::{Context, phrase};

/// Where a round lies in a longer contest. The default is a round by itself.
#[derive(Clone, Default)]
pub(crate) struct Contest {
    /// The team that has the round's first seat.
    pub opener: u8,
    /// What each team had won before it.
    pub carried: Vec<usize>,
    pub goes_on: bool,
}

pub(crate) struct Scores {
    /// By team.
    pub points: Vec<usize>,
    /// Nobody's, once the play is over.
    pub turn: Option<u8>,
    pub is_against_computer: bool,
}

impl Table {
    /// Teams keep their names and colours, and take turns to begin.
    pub fn team(&self, seat: u8) -> u8 {
        (seat + self.contest.opener) % self.round.rules().seats
    }

    pub fn team_name(&self, seat: u8, context: &Context) -> String {
        context.seat_name(self.team(seat), self.round.rules().computer.is_some())
    }

    pub fn scores(&self) -> Scores {
        let (round, mut points) = (&self.round, self.contest.carried.clone());
        points.resize(round.rules().seats.into(), 0);
        (0..round.rules().seats).for_each(|seat| points[usize::from(self.team(seat))] += round.won_by(seat));
        let turn = round.ending().is_none().then(|| self.team(round.seat()));
        Scores { points, turn, is_against_computer: round.rules().computer.is_some() }
    }
}

impl Scores {
    pub fn name(&self, team: u8, context: &Context) -> String {
        context.seat_name(team, self.is_against_computer)
    }

    pub fn is_leading(&self, team: u8) -> bool {
        self.points.iter().all(|&other| other <= self.points[usize::from(team)])
    }

    fn leaders(&self, context: &Context) -> Vec<String> {
        (0..self.points.len() as u8)
            .filter(|&team| self.is_leading(team))
            .map(|team| self.name(team, context))
            .collect()
    }

    /// Who has won or, in a contest that goes on, who is ahead.
    pub fn headline(&self, goes_on: bool, context: &Context) -> String {
        match &self.leaders(context)[..] {
            [leader] => if goes_on { phrase::LEADS } else { phrase::WINS }.with(&[leader]).text(&context.words),
            _ => context.words.get(if goes_on { "neckAndNeck" } else { "draw" }).to_owned(),
        }
    }

    /// Who shares first place. Nothing, unless several do.
    pub fn draw_in_words(&self, context: &Context) -> String {
        let names = self.leaders(context);
        let [others @ .., last] = &names[..] else { return String::new() };
        only_if(!others.is_empty(), &phrase::DRAW_BETWEEN.with(&[&others.join(", "), last])).text(&context.words)
    }
}
