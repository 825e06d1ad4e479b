//! Look first: the pairs in a list, with their sounds.

use crate::activity::{Activity, Flow};
use crate::context::Context;
use crate::context::words::Key;
use crate::input::{Action, Input, Screen};
use crate::view::{Markup, icons, put};

/// Shown at a time, so that a long deck of photos opens at once.
const PAGE: usize = 100;

pub(super) struct Look {
    pairs: Vec<usize>,
    shown: usize,
    /// The pair that was heard last, and the side of it that comes next.
    heard: (usize, usize),
}

impl Look {
    pub fn at(pairs: Vec<usize>) -> Self {
        Self { pairs, shown: PAGE, heard: (usize::MAX, 0) }
    }

    /// A recording comes first, and otherwise the side that is being learnt. Another press gives the next side.
    fn say(&mut self, pair: usize, context: &mut Context) {
        let Some(set) = context.bundle.sets().get(pair) else { return };
        let is_foreign = |language: &str| !language.is_empty() && !language.starts_with(&context.words.tag);
        let first = set.faces.iter().position(|face| face.audio.is_some());
        let first = first.or_else(|| set.faces.iter().position(|face| is_foreign(&face.lang)));
        let first = first.unwrap_or(set.faces[1].description().is_some().into());
        let side = if self.heard.0 == pair { self.heard.1 } else { first };
        self.heard = (pair, (side + 1) % set.faces.len());
        context.voice(pair, side, true);
    }
}

impl Activity for Look {
    fn screen(&self) -> Screen {
        Screen::LookFirst
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        match input {
            Input::Action(Action::Say(pair)) => self.say(pair, context),
            Input::Action(Action::ShowMore) => self.shown += PAGE,
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let context = page.context;
        page.heading(Screen::LookFirst);
        put!(page, "<ul class=sets>");
        for &pair in self.pairs.iter().take(self.shown) {
            put!(page, "<li>");
            let label = context.words.join(": ", &[&Key("listen"), &context.face_in_words(pair, 0)]);
            page.button_saying("round", &Action::Say(pair), icons::SPEAKER, &label);
            page.set(pair);
        }
        put!(page, "</ul>");
        if self.shown < self.pairs.len() {
            page.button("", &Action::ShowMore, icons::PLUS, "more");
        }
    }
}
