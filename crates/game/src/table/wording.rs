//! A round in words, for the screen and for a screen reader alike.

use memory_match_engine::{Ending, Review, Round};

use super::Table;
use crate::context::words::{Key, Piece, Tenths, Words, only_if};
use crate::context::{Context, Switch, phrase};

impl Table {
    pub fn place_name(&self, slot: usize, context: &Context) -> String {
        let (column, row) = self.grid.place(slot);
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

/// The seats that have won most.
fn leaders(round: &Round) -> impl Iterator<Item = u8> {
    let won = round.tally().won;
    (0..round.rules().seats).filter(move |&seat| won.iter().all(|&other| other <= won[usize::from(seat)]))
}

/// Who shares first place. Nothing, unless several do.
pub(crate) fn draw_in_words(round: &Round, context: &Context) -> String {
    let names = Vec::from_iter(leaders(round).map(|seat| context.seat_name(seat, round.rules().computer.is_some())));
    let [others @ .., last] = &names[..] else { return String::new() };
    only_if(!others.is_empty(), &phrase::DRAW_BETWEEN.with(&[&others.join(", "), last])).text(&context.words)
}

/// How a round ended.
pub(crate) fn headline(round: &Round, context: &Context) -> String {
    let (rules, mut leaders) = (round.rules(), leaders(round));
    let key = match (round.ending(), leaders.next(), leaders.next()) {
        (Some(Ending::OutOfTime), ..) => "outOfTime",
        (Some(Ending::OutOfLives), ..) => "outOfLives",
        _ if rules.seats == 1 => "won",
        (_, Some(winner), None) => {
            return phrase::WINS.with(&[&context.seat_name(winner, rules.computer.is_some())]).text(&context.words);
        }
        _ => "draw",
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
