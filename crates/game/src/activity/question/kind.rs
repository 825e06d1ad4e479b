//! What a kind of question is given, and what it gives back.

use memory_match_deck::Likeness;
use memory_match_engine::Random;

use crate::bundle::Set;
use crate::context::{Context, LessonCard};
use crate::input::Input;
use crate::options::Direction;
use crate::view::Markup;

pub(super) struct Kind {
    /// It stands in the log of attempts, so it never changes.
    pub name: &'static str,
    pub pose: Pose,
}

/// Nothing, where the pair or the author's options do not suit the kind. One that declines draws no random number,
/// so that a seed still gives the questions that it gave.
type Pose = fn(Prompt, &Bank, &mut Random) -> Option<Box<dyn Form>>;

/// The part of a question that is answered.
pub(super) trait Form {
    /// It gives one answer at most.
    fn handle(&mut self, input: Input, context: &Context) -> Option<Answer>;

    fn write(&self, page: &mut Markup);
}

/// What questions are made from.
pub(crate) struct Bank<'a> {
    pub context: &'a Context,
    pub likeness: &'a Likeness,
    /// The places in the deck of the pairs that wrong answers are taken from, shuffled.
    pub order: &'a [usize],
}

/// The face that is shown: one of a pair's first two. The other answers it.
#[derive(Clone, Copy)]
pub(crate) struct Prompt {
    pub pair: usize,
    pub side: usize,
}

pub(crate) struct Answer {
    pub given: Given,
    pub is_right: bool,
    /// The right answer that a wrong one came close to.
    pub nearly: Option<String>,
}

pub(crate) enum Given {
    /// The answer of the pair at this place.
    Chose(usize),
    Wrote(String),
}

impl Prompt {
    pub fn about(
        pair: usize,
        sets: &[Set],
        direction: Direction,
        likeness: &Likeness,
        random: &mut Random,
    ) -> Option<Self> {
        let looks = likeness.shown.of_set(pair, 2);
        let side = match direction {
            Direction::Forwards => 0,
            Direction::Backwards => 1,
            Direction::Both => random.below(2),
        };
        // A sound makes a good prompt and a poor button.
        let answer = sets[pair].face(1 - side);
        let is_sound = answer.text.is_empty() && answer.image.is_none();
        (looks[0] != looks[1]).then_some(Self { pair, side: side ^ usize::from(is_sound) })
    }

    pub fn answer_side(self) -> usize {
        1 - self.side
    }

    pub fn card(self, context: &Context) -> LessonCard<'_> {
        context.card(self.pair, self.side)
    }

    /// The card with which a pair would answer it.
    pub fn answer_of(self, pair: usize, context: &Context) -> LessonCard<'_> {
        context.card(pair, self.answer_side())
    }
}
