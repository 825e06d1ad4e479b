//! A round in words, for the screen and for a screen reader alike.

use memory_match_engine::{Ending, Review};

use super::Table;
use crate::context::words::{Key, Piece, Tenths, Words, only_if};
use crate::context::{Context, Switch, phrase};

impl Table {
    pub fn place_name(&self, slot: usize, context: &Context) -> String {
        let (column, row) = self.place(slot);
        if context.settings.is_on(Switch::Labels) {
            context.words.join("", &[&column_letters(column), &(row + 1)])
        } else {
            phrase::PLACE.with(&[&(row + 1), &(column + 1)]).text(&context.words)
        }
    }
}

/// A, B … Z, AA, as in a spreadsheet.
pub(crate) fn column_letters(column: usize) -> String {
    let mut letters = if column >= 26 { column_letters(column / 26 - 1) } else { String::new() };
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}

/// How a round ended.
pub(crate) fn headline(table: &Table, context: &Context) -> String {
    let key = match table.round.ending() {
        Some(Ending::OutOfTime) => "outOfTime",
        Some(Ending::OutOfLives) => "outOfLives",
        _ if table.round.rules().seats > 1 => return table.scores().headline(table.contest.goes_on, context),
        _ if context.bundle.options.wordless => "cheer",
        _ => "won",
    };
    context.words.get(key).to_owned()
}

/// Moves = par + slips − luck. Where that is not exact, only the avoidable misses.
pub(crate) fn verdict_in_words(review: &Review, was_helped: bool, words: &Words) -> String {
    let helped = only_if(was_helped, &Key("helped"));
    let Some(split) = &review.split else {
        return words.join(" · ", &[&phrase::AVOIDABLE.with(&[&review.avoidable_misses]), helped]);
    };
    let slips = Tenths::of(split.slips);
    words.join(
        " ",
        &[
            &phrase::PAR.with(&[&Tenths::of(split.par)]),
            only_if(slips.0 == 0, &Key("forgotNothing")),
            only_if(slips.0 > 0, &phrase::FORGOT.with(&[&slips])),
            &luck_in_words(split.luck, words),
            helped,
        ],
    )
}

pub(crate) fn luck_in_words(luck: f64, words: &Words) -> String {
    let (size, phrase) = (Tenths::of(luck), if luck > 0.0 { phrase::LUCK_SAVED } else { phrase::LUCK_COST });
    only_if(size.0 > 0, &phrase.with(&[&size])).text(words)
}
