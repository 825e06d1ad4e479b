//! One question of a quiz. The prompt, the verdict and the way on are the same for all; how it is answered is up to
//! its kind, each of which has a file here.

mod choice;
mod kind;
mod typed;

use memory_match_engine::Random;

pub(crate) use choice::{MOST_CHOICES, choices};
pub(crate) use kind::{Answer, Bank, Given, Prompt};
pub(crate) use typed::{right_cards, spellings};

use self::kind::{Form, Kind};
use super::{Activity, Flow};
use crate::context::words::{Key, Piece};
use crate::context::{Context, Cue, Switch, phrase};
use crate::countdown::next_second_ms;
use crate::input::{Action, Change, Input, Screen};
use crate::table::{Front, Scores};
use crate::view::{Markup, icons, put};

/// A pair is asked by the first of these that can.
const KINDS: &[Kind] = &[typed::KIND, choice::KIND];
/// The most letters that are set in large type.
const SHORT_PROMPT: usize = 60;

pub(crate) struct Question {
    /// The name of its kind.
    pub kind: &'static str,
    pub prompt: Prompt,
    form: Box<dyn Form>,
}

impl Question {
    /// Nothing, for a pair that no kind can ask.
    pub fn about(pair: usize, bank: &Bank, random: &mut Random) -> Option<Self> {
        let bundle = &bank.context.bundle;
        let prompt = Prompt::about(pair, bundle.sets(), bundle.options.direction, bank.likeness, random)?;
        KINDS.iter().find_map(|kind| Some(Self { kind: kind.name, prompt, form: (kind.pose)(prompt, bank, random)? }))
    }

    /// One that was set elsewhere, with the answers of these pairs to choose from.
    pub fn with_choices(prompt: Prompt, pairs: Vec<usize>) -> Self {
        Self { kind: choice::KIND.name, prompt, form: choice::form(prompt, pairs) }
    }
}

/// Whoever sets the questions.
pub(crate) trait Quiz {
    fn record(&self, question: &Question, answer: Answer, ms: u64, context: &mut Context);

    /// How long a wrong answer holds back the way on.
    fn penalty_ms(&self) -> u32 {
        0
    }

    /// Puts off a question that was nearly answered. False when it has had that second chance.
    fn ask_again(&self, question: &Question, context: &mut Context) -> bool;

    /// How the teams stand, with the turn of the one that has the question at this place.
    fn scores(&self, place: usize, context: &Context) -> Option<Scores>;

    /// Whether the question has yet to be answered, in any tab.
    fn is_open(&self, question: &Question, context: &Context) -> bool;

    fn next(&self, context: &mut Context) -> Flow;
}

pub(crate) struct Asking {
    question: Question,
    quiz: Box<dyn Quiz>,
    /// How many of the quiz's questions came before it, and how many there are.
    progress: (usize, usize),
    asked_at_ms: u64,
    /// What is left of a penalty.
    held_ms: u32,
    /// Set by the answer, which stays on screen until Next.
    outcome: Option<Outcome>,
}

#[derive(PartialEq)]
enum Outcome {
    Right,
    Wrong,
    /// With how it is spelt.
    Almost(String),
}

impl Asking {
    pub fn new(question: Question, quiz: Box<dyn Quiz>, progress: (usize, usize), context: &Context) -> Self {
        Self { question, quiz, progress, asked_at_ms: context.now_ms, held_ms: 0, outcome: None }
    }

    fn take(&mut self, mut answer: Answer, context: &mut Context) {
        let prompt = self.question.prompt;
        context.sound(if answer.is_right { Cue::Match } else { Cue::Miss }, 0);
        context.voice(prompt.pair, prompt.answer_side(), false);
        self.outcome = Some(match answer.nearly.take().filter(|_| self.quiz.ask_again(&self.question, context)) {
            Some(spelling) => Outcome::Almost(spelling),
            None => {
                let outcome = if answer.is_right { Outcome::Right } else { Outcome::Wrong };
                self.held_ms = if answer.is_right { 0 } else { self.quiz.penalty_ms() };
                self.quiz.record(&self.question, answer, context.now_ms - self.asked_at_ms, context);
                outcome
            }
        });
        context.announce(&[&self.verdict(context)]);
    }

    fn verdict(&self, context: &Context) -> String {
        let (prompt, words) = (self.question.prompt, &context.words);
        match &self.outcome {
            Some(Outcome::Right) => Key("right").text(words),
            Some(Outcome::Almost(spelling)) => phrase::ALMOST.with(&[spelling]).text(words),
            _ => phrase::WRONG.with(&[&context.face_in_words(prompt.pair, prompt.answer_side())]).text(words),
        }
    }

    /// A picture or a formula is shown, since no words say as well which one it was.
    fn write_verdict(&self, page: &mut Markup) {
        let (context, prompt) = (page.context, self.question.prompt);
        let answer = prompt.answer_of(prompt.pair, context);
        let is_pictured = answer.typeset().is_some() || answer.face.text.is_empty() && answer.face.image.is_some();
        if self.outcome != Some(Outcome::Wrong) || !is_pictured {
            return page.paragraph(&self.verdict(context));
        }
        let description = answer.face.description().filter(|_| answer.face.text.is_empty());
        put!(page, "<p class=pictured>$", phrase::WRONG.with(&[&description.unwrap_or_default()]));
        page.front("chip", Front::Lesson(answer));
        put!(page, "</p>");
    }
}

impl Activity for Asking {
    fn screen(&self) -> Screen {
        Screen::Quiz
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        let prompt = self.question.prompt;
        match input {
            Input::Action(Action::Listen) => context.voice(prompt.pair, prompt.side, true),
            Input::Action(Action::Next) if self.outcome.is_some() && self.held_ms == 0 => {
                return self.quiz.next(context);
            }
            _ if let Some(answer) = self.question.form.handle(input, context) => self.take(answer, context),
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn follow(&mut self, change: Change, context: &mut Context) {
        if let Change::ElapsedMs(elapsed_ms) = change {
            self.held_ms = self.held_ms.saturating_sub(elapsed_ms);
        }
        if let (Change::Entered, prompt) = (change, self.question.prompt) {
            context.deal_number += 1;
            context.voice(prompt.pair, prompt.side, false);
            let team = self.quiz.scores(self.progress.0, context).and_then(|it| Some(it.name(it.turn?, context)));
            let turn = team.map(|team| phrase::TURN.with(&[&team]).text(&context.words)).unwrap_or_default();
            context.announce(&[&turn, &context.face_in_words(prompt.pair, prompt.side)]);
        }
    }

    fn next_wake_ms(&self, _: &Context) -> Option<u32> {
        next_second_ms(self.held_ms.into())
    }

    fn is_outdated(&self, context: &Context) -> bool {
        self.outcome.is_none() && !self.quiz.is_open(&self.question, context)
    }

    fn panel(&self, page: &mut Markup) {
        let (context, (before, count)) = (page.context, self.progress);
        let card = self.question.prompt.card(context);
        let (face, answered) =
            (card.face, before + usize::from(matches!(self.outcome, Some(Outcome::Right | Outcome::Wrong))));
        page.heading(Screen::Quiz);
        put!(page, r#"<div class=progress><progress max=$ value=$ aria-label="[quiz]"></progress>"#, count, answered);
        put!(page, "<p><bdi>$ / $</bdi></p></div>", before + 1, count);
        self.quiz.scores(before, context).iter().for_each(|scores| page.seats(scores));
        let length = if face.text.chars().count() > SHORT_PROMPT { "long" } else { "" };
        put!(page, r#"<div class="prompt $" data-prompt="$">"#, length, face.name());
        page.front("chip", Front::Lesson(card));
        put!(page, "</div>");
        if face.audio.is_some() || context.settings.is_on(Switch::ReadAloud) {
            page.button("quiet", &Action::Listen, icons::SPEAKER, "listen");
        }
        self.question.form.write(page);
        put!(page, "<div class=feedback>");
        if self.outcome.is_some() {
            self.write_verdict(page);
            match self.held_ms.div_ceil(1000) {
                0 => page.button("main", &Action::Next, "", "next"),
                seconds => put!(page, "<p class=held>$</p>", phrase::SECONDS.with(&[&seconds])),
            }
        }
        put!(page, "</div>");
    }
}
