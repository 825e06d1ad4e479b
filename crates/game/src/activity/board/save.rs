//! A round in play, kept after every move for Continue. It has an id, by which every tab knows it.

use memory_match_deck::fingerprint;
use memory_match_engine::{Move, Replay};

use super::{Board, Purpose};
use crate::activity::Flow;
use crate::context::{Context, Store, UNTOUCHED};
use crate::layout::Grid;
use crate::records::{Records, digits};
use crate::table::{Contest, LineUp, Look, Table};
use crate::version_1;

/// The ids of the latest rounds that have ended, with spaces between. No tab and no import brings one of them back.
pub(super) const ENDED: &str = "ended";
const MOST_ENDED: usize = 40;

/// A round as a record holds it.
pub(crate) struct SavedRound {
    pub record: String,
    pub fields: Records,
}

impl SavedRound {
    pub fn read(record: &str, store: &Store) -> Option<Self> {
        let text = store.get(record)?;
        let mut fields = version_1::round(text).unwrap_or_else(|| Records::from_line(text));
        if fields.number("id") == 0 {
            fields.set("id", &digits(fingerprint(fields.get("code")?.as_bytes()).into()));
        }
        (!has_ended(fields.number("id"), store)).then(|| Self { record: record.to_owned(), fields })
    }

    /// Whether it is being played against this round of a friend's.
    pub fn is_against(&self, theirs: &Table, context: &Context) -> bool {
        self.fields.text("rival") == theirs.code(&theirs.round, context)
    }

    /// Which of two records to keep: ours, unless theirs is the same round further on or ours has not begun.
    pub fn further<'a>(ours: &'a str, theirs: &'a str) -> &'a str {
        let [our, their] = [ours, theirs].map(Records::from_line);
        let is_behind = our.number("id") == their.number("id") && our.number("steps") < their.number("steps");
        if is_behind || !Store::holds_work(ours) && Store::holds_work(theirs) { theirs } else { ours }
    }

    /// Two records of what has ended, as one.
    pub(super) fn join_ended(ours: &str, theirs: &str) -> String {
        let mut ids = Vec::new();
        for id in ours.split(' ').chain(theirs.split(' ')) {
            if !id.is_empty() && !ids.contains(&id) && ids.len() < MOST_ENDED {
                ids.push(id);
            }
        }
        ids.join(" ")
    }

    /// Takes it up, with these `sets` for its cards. Nothing if they no longer make that board.
    pub fn restore(
        self,
        sets: Vec<usize>,
        purpose: Box<dyn Purpose>,
        line_up: LineUp,
        context: &Context,
    ) -> Option<Flow> {
        let Self { record, fields } = self;
        let round = |key| Replay::decode(fields.text(key)).ok().map(|replay| replay.round);
        let (round, rival) = (round("code").filter(|round| round.ending().is_none())?, round("rival"));
        let cards = round.cards().len();
        let columns = (fields.number("columns") as usize).clamp(1, cards);
        let looked_at = round.log().iter().rev().find_map(|timed| match timed.action {
            Move::Flip(slot) | Move::ComputerFlip(slot) => Some(slot).filter(|&slot| round.is_picked(slot)),
            _ => None,
        });
        let grid = Grid { cards, columns, transposed: fields.number("transposed") == 1 };
        let mut table = Table { round, sets, grid, look: Look::default(), contest: Contest::default() };
        table.dress(Look::read(&fields));
        let board = Board {
            id: fields.number("id"),
            record,
            time_factor: fields.number("time") as u8,
            cursor: (fields.number("cursor") as usize).min(cards - 1),
            looked_at,
            ..Board::new(table, purpose, rival)
        };
        board.table.is_playable(line_up, context).then(|| Flow::Deal(Box::new(board)))
    }
}

fn has_ended(id: u64, store: &Store) -> bool {
    store.get(ENDED).unwrap_or_default().split(' ').any(|ended| ended == digits(id))
}

impl Board {
    /// A new round takes the place of the one in its record, to which there is then a way back.
    pub(super) fn claim_record(&mut self, context: &mut Context) {
        if self.id == 0 && !self.purpose.is_raced() {
            self.id = context.store.new_id();
            context.give_up(&[&self.record]);
            // Another tab may still be playing the round that a spare record is named after.
            if self.record.starts_with(&[&self.purpose.record(), ":"].concat()) {
                self.record = self.spare_record();
            }
        }
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if self.purpose.is_raced() {
            return;
        }
        let (store, id) = (&mut context.store, digits(self.id));
        let is_displaced = self.is_displaced(store);
        for record in self.records() {
            if self.saved_steps(&record, store).is_some() {
                store.set(&record, None);
            }
        }
        let ended = store.get(ENDED).unwrap_or_default();
        if self.table.round.ending().is_some() {
            return store.set(ENDED, Some(&SavedRound::join_ended(&id, ended)));
        }
        if has_ended(self.id, store) {
            // A reward has revived it.
            store.set(ENDED, Some(&Vec::from_iter(ended.split(' ').filter(|ended| *ended != id)).join(" ")));
        }
        if is_displaced {
            self.record = self.spare_record();
        }
        let line = self.fields(context).to_line();
        context.store.set(&self.record, Some(&line));
    }

    fn fields(&self, context: &Context) -> Records {
        let (table, steps, mut fields) = (&self.table, self.steps(), Records::default());
        self.purpose.describe(table, &mut fields);
        table.look.write(&mut fields);
        fields.push("code", &table.code(&table.round, context));
        self.rival.iter().for_each(|rival| fields.push("rival", &table.code(rival, context)));
        fields.push_numbers(&[
            ("id", self.id),
            ("steps", steps),
            (UNTOUCHED, (steps == 0).into()),
            ("time", self.time_factor.into()),
            ("columns", table.grid.columns as u64),
            ("transposed", table.grid.transposed.into()),
            ("cursor", self.cursor as u64),
        ]);
        fields
    }

    fn steps(&self) -> u64 {
        self.table.round.log().len() as u64
    }

    /// Where it is kept once another tab's round has its usual record.
    fn spare_record(&self) -> String {
        [&self.purpose.record(), ":", &digits(self.id)].concat()
    }

    /// Wherever some tab may have kept it.
    fn records(&self) -> [String; 3] {
        [self.record.clone(), self.purpose.record(), self.spare_record()]
    }

    fn is_displaced(&self, store: &Store) -> bool {
        SavedRound::read(&self.record, store).is_some_and(|saved| saved.fields.number("id") != self.id)
    }

    /// Nothing, unless the record holds this very round.
    fn saved_steps(&self, record: &str, store: &Store) -> Option<u64> {
        let fields = SavedRound::read(record, store)?.fields;
        (fields.number("id") == self.id).then(|| fields.number("steps"))
    }

    /// Whether another tab has played this round further, finished it, or put an end to it.
    pub(super) fn has_gone_on_elsewhere(&self, store: &Store) -> bool {
        match self.records().iter().filter_map(|record| self.saved_steps(record, store)).max() {
            Some(steps) => steps > self.steps(),
            None => has_ended(self.id, store) || !self.purpose.allows_others(),
        }
    }
}
