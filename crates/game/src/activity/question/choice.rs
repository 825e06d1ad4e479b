//! A question with up to four answers to choose from.

use memory_match_deck::Likeness;
use memory_match_engine::Random;

use super::kind::{Answer, Bank, Form, Given, Kind, Prompt};
use crate::context::Context;
use crate::input::{Action, Input};
use crate::table::Front;
use crate::view::{Markup, put};

pub(super) const KIND: Kind = Kind { name: "choice", pose };

pub(crate) const MOST_CHOICES: usize = 4;
/// The most letters that sit well in half of a phone's width.
const SHORT_ANSWER: usize = 28;
const SHORT_WORD: usize = 11;

struct Choices {
    prompt: Prompt,
    /// The pairs whose answers are offered. Only the prompt's own is right.
    pairs: Vec<usize>,
    chosen: Option<usize>,
}

fn pose(prompt: Prompt, bank: &Bank, random: &mut Random) -> Option<Box<dyn Form>> {
    Some(form(prompt, choices(prompt, bank.likeness, bank.order, random)?))
}

pub(super) fn form(prompt: Prompt, pairs: Vec<usize>) -> Box<dyn Form> {
    Box::new(Choices { prompt, pairs, chosen: None })
}

/// The pairs whose answers to offer, unless none in `order` has a wrong one.
pub(crate) fn choices(prompt: Prompt, likeness: &Likeness, order: &[usize], random: &mut Random) -> Option<Vec<usize>> {
    let meant = &likeness.meant;
    let shown = meant.of_set(prompt.pair, 2)[prompt.side];
    let answer_of = |pair: usize| meant.of_set(pair, 2)[prompt.answer_side()];
    let mut pairs = vec![prompt.pair];
    let start = random.below(order.len());
    for step in 0..order.len() {
        let other = order[(start + step) % order.len()];
        let answer = answer_of(other);
        let is_wrong = answer != shown && !meant.go_together(shown, answer);
        if is_wrong && pairs.iter().all(|&offered| answer_of(offered) != answer) {
            pairs.push(other);
        }
        if pairs.len() == MOST_CHOICES {
            break;
        }
    }
    random.shuffle(&mut pairs);
    (pairs.len() > 1).then_some(pairs)
}

impl Form for Choices {
    fn handle(&mut self, input: Input, _: &Context) -> Option<Answer> {
        let (Input::Action(Action::Answer(index)), None) = (input, self.chosen) else { return None };
        let chosen = *self.chosen.insert(*self.pairs.get(index)?);
        Some(Answer { given: Given::Chose(chosen), is_right: chosen == self.prompt.pair, nearly: None })
    }

    fn write(&self, page: &mut Markup) {
        let is_long = |&pair: &usize| {
            let text = &self.prompt.answer_of(pair, page.context).face.text;
            text.chars().count() > SHORT_ANSWER || text.split(' ').any(|word| word.chars().count() > SHORT_WORD)
        };
        put!(page, r#"<div class="answers $">"#, if self.pairs.iter().any(is_long) { "long" } else { "" });
        for (index, &pair) in self.pairs.iter().enumerate() {
            let answer = self.prompt.answer_of(pair, page.context);
            let class = match self.chosen {
                Some(_) if pair == self.prompt.pair => "right",
                Some(chosen) if pair == chosen => "wrong",
                _ => "",
            };
            page.open_button(class, &Action::Answer(index));
            put!(page, r#" data-answer="$" aria-disabled=$>"#, answer.face.name(), self.chosen.is_some());
            page.front("chip", Front::Lesson(answer));
            put!(page, "</button>");
        }
        put!(page, "</div>");
    }
}
