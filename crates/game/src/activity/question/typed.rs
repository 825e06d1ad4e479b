//! A question whose answer is typed.

use memory_match_deck::{Likeness, sorted};
use memory_match_engine::Random;
use memory_match_learning::spelling::{Verdict, can_be_typed, is_accented, judge};

use super::kind::{Answer, Bank, Form, Given, Kind, Prompt};
use crate::context::{Context, LessonCard};
use crate::input::{Action, Field, Input};
use crate::options::Ask;
use crate::typeset::READING;
use crate::view::{Markup, icons, put};

pub(super) const KIND: Kind = Kind { name: "typed", pose };

/// More would not fit above a phone's keyboard.
const MOST_LETTERS: usize = 16;

struct Typing {
    prompt: Prompt,
    right: Vec<(usize, usize)>,
    text: String,
    /// The class that shows how the answer went, once it is given.
    outcome: Option<&'static str>,
}

/// The ways to type a card: none for a formula, a picture or a sound, and two for a word with its reading.
pub(crate) fn spellings(card: LessonCard<'_>) -> Vec<&str> {
    let text = card.face.text.as_str();
    match card.typeset() {
        _ if card.face.image.is_some() || !can_be_typed(text) => Vec::new(),
        None => vec![text],
        Some(typeset) if typeset.kind == READING => {
            let reading = typeset.words.strip_prefix(text).and_then(|rest| rest.strip_prefix(" (")?.strip_suffix(')'));
            vec![text, reading.unwrap_or(text)]
        }
        Some(_) => Vec::new(),
    }
}

fn pose(prompt: Prompt, &Bank { context, likeness, .. }: &Bank, _: &mut Random) -> Option<Box<dyn Form>> {
    if context.bundle.options.ask != Ask::Typed || spellings(prompt.answer_of(prompt.pair, context)).is_empty() {
        return None;
    }
    Some(Box::new(Typing { prompt, right: right_cards(prompt, likeness), text: String::new(), outcome: None }))
}

/// The pair and side of every card that answers the prompt, its own first.
pub(crate) fn right_cards(prompt: Prompt, likeness: &Likeness) -> Vec<(usize, usize)> {
    let (meant, mut right) = (&likeness.meant, vec![(prompt.pair, prompt.answer_side())]);
    let shown = meant.of_set(prompt.pair, 2)[prompt.side];
    for pair in if likeness.overlaps(prompt.pair) { 0..meant.set_count() } else { prompt.pair..prompt.pair + 1 } {
        for (side, &look) in meant.of_set(pair, 3).iter().enumerate() {
            if look != shown && meant.go_together(shown, look) {
                right.push((pair, side));
            }
        }
    }
    right
}

impl Typing {
    fn answer(&mut self, context: &Context) -> Answer {
        let (mut right, mut others) = (Vec::new(), Vec::new());
        self.right.iter().for_each(|&(pair, side)| right.extend(spellings(context.card(pair, side))));
        (0..context.bundle.sets().len())
            .for_each(|pair| others.extend(spellings(self.prompt.answer_of(pair, context))));
        let decompose = |text: &str| context.device.decomposed(&context.device.lower_case(text));
        let verdict = judge(&self.text, &right, &others, &decompose);
        self.outcome = Some(if verdict == Verdict::Right { "right" } else { "wrong" });
        Answer {
            given: Given::Wrote(self.text.trim_ascii().to_owned()),
            is_right: verdict == Verdict::Right,
            nearly: if let Verdict::Almost(answer) = verdict { Some(answer.to_owned()) } else { None },
        }
    }

    /// Those of every answer on this side, so that they give none away.
    fn accented_letters(&self, context: &Context) -> Vec<char> {
        let mut answers = String::new();
        (0..context.bundle.sets().len()).for_each(|pair| answers += &self.prompt.answer_of(pair, context).face.text);
        let mut letters = Vec::new();
        for letter in context.device.lower_case(&answers).chars().filter(|letter| is_accented(*letter)) {
            if !letters.contains(&(letter as usize)) {
                letters.push(letter as usize);
            }
        }
        letters.truncate(MOST_LETTERS);
        sorted(letters).into_iter().filter_map(|letter| char::from_u32(letter as u32)).collect()
    }
}

impl Form for Typing {
    fn handle(&mut self, input: Input, context: &Context) -> Option<Answer> {
        match input {
            // The field stays open after the answer, so that a phone's keyboard does.
            Input::Typed(Field::Entry, text) => self.text = text.to_owned(),
            _ if self.outcome.is_some() => {}
            Input::Action(Action::Check) if !self.text.trim_ascii().is_empty() => return Some(self.answer(context)),
            Input::Action(Action::GiveUp) => {
                self.text.clear();
                return Some(Answer { nearly: None, ..self.answer(context) });
            }
            _ => {}
        }
        None
    }

    fn write(&self, page: &mut Markup) {
        let (context, outcome) = (page.context, self.outcome.unwrap_or_default());
        let language = &self.prompt.answer_of(self.prompt.pair, context).face.lang;
        put!(page, r#"<div class="typing $"><label class=field><span class=unseen>[yourAnswer]</span>"#, outcome);
        put!(page, r#"<input data-field=answer value="$" lang="$" placeholder="[yourAnswer]""#, self.text, *language);
        put!(page, " dir=auto maxlength=200 enterkeyhint=go");
        put!(page, " autocomplete=off autocapitalize=off autocorrect=off spellcheck=false></label>");
        if self.outcome.is_some() {
            return put!(page, "</div>");
        }
        page.button("round", &Action::Check, icons::TICK, "check");
        put!(page, "</div><div class=letters>");
        for letter in self.accented_letters(context) {
            let letter = String::from(letter);
            page.button_saying("", &Action::Letter(&letter), "", &letter);
        }
        page.button("quiet", &Action::GiveUp, "", "dontKnow");
        put!(page, "</div>");
    }
}
