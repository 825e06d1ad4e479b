//! The rounds in play. Free play, the journey, the daily board and a challenge each keep their own.

use memory_match_engine::{Lineup, Rules};

use super::round::ArcadeRound;
use crate::activity::Flow;
use crate::activity::board::{Purpose, SavedRound};
use crate::activity::pages::menu::Unfinished;
use crate::context::words::{Date, Key, Piece, only_if};
use crate::context::{Choice, Context, Store, phrase};

/// The record of free play's round, with which the others' begin.
pub(super) const ROUND: &str = "round";

/// The one that was played last, first.
pub(super) fn all(store: &Store) -> Vec<SavedRound> {
    store.all(ROUND).iter().rev().filter_map(|(rest, _)| SavedRound::read(&[ROUND, rest].concat(), store)).collect()
}

pub(super) fn unfinished(context: &Context) -> Vec<Unfinished> {
    let words = &context.words;
    let named = |SavedRound { record, fields }| {
        let purpose = ArcadeRound::saved_as(&fields);
        let name = match purpose {
            ArcadeRound::Free => Key("freePlay").text(words),
            ArcadeRound::Level(index) => phrase::LEVEL.with(&[&index.saturating_add(1)]).text(words),
            ArcadeRound::Daily(day) => words.join(" ", &[&Key("daily"), only_if(day != context.today(), &Date(day))]),
            ArcadeRound::Challenge => Key("challenged").text(words),
        };
        Unfinished { record, name, is_usual: purpose == ArcadeRound::Free }
    };
    all(&context.store).into_iter().map(named).collect()
}

pub(super) fn line_up(rules: &Rules, sets: &[usize]) -> Option<Lineup> {
    sets.is_empty().then(|| Lineup::identical(rules))
}

/// An undo or an import may have brought back an earlier copy of a round that another tab has played further.
pub(super) fn restore(saved: SavedRound, context: &Context) -> Option<Flow> {
    let copies = all(&context.store).into_iter().filter(|it| it.fields.number("id") == saved.fields.number("id"));
    let mut saved = copies.max_by_key(|it| it.fields.number("steps"))?;
    if saved.fields.get("art").is_none() && !context.has_chosen(Choice::Art) {
        // It was dealt when other symbols were the default, and the player remembers those.
        saved.fields.push("art", &context.skin.former_art);
    }
    let purpose = Box::new(ArcadeRound::saved_as(&saved.fields));
    saved.restore(Vec::new(), purpose, &line_up, context)
}

/// Version 1 kept its one round in free play's record, whatever it was played for.
pub(super) fn migrate(store: &mut Store) {
    let Some(SavedRound { fields, .. }) = SavedRound::read(ROUND, store) else { return };
    let record = ArcadeRound::saved_as(&fields).record();
    if record != ROUND {
        store.set(ROUND, None);
        let spare = if store.get(&record).is_some() { [":", fields.text("id")].concat() } else { String::new() };
        store.set(&(record + &spare), Some(&fields.to_line()));
    }
}
