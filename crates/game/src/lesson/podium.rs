//! The end of a contest between teams.

use std::rc::Rc;

use super::{Run, Track};
use crate::activity::{Activity, Flow};
use crate::context::{Context, Cue};
use crate::event::Effect;
use crate::input::{Action, Change, Input, Screen};
use crate::modes::Modes;
use crate::table::Scores;
use crate::view::{Markup, icons, put};

pub(super) struct Podium {
    scores: Scores,
    modes: Modes,
    missed: Vec<usize>,
}

impl Podium {
    pub fn show(run: Run, track: &Rc<Track>, context: &Context) -> Flow {
        let missed = run.marks(track, context).missed();
        let scores = Scores { points: run.points, turn: None, is_against_computer: false };
        Flow::Show(Box::new(Self { scores, modes: run.modes, missed }))
    }
}

impl Activity for Podium {
    fn screen(&self) -> Screen {
        Screen::Results
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        if let Input::Action(Action::Restart) = input { Flow::Start(self.modes) } else { Flow::Pass }
    }

    fn follow(&mut self, change: Change, context: &mut Context) {
        if let Change::Entered = change {
            context.sound(Cue::Win, 0);
            context.perform(Effect::Confetti);
        }
    }

    fn panel(&self, page: &mut Markup) {
        put!(page, "<div class=summary>");
        page.icon(icons::TROPHY);
        put!(page, "<h1>$</h1>", self.scores.headline(false, page.context));
        page.paragraph_if_any(&self.scores.draw_in_words(page.context));
        page.seats(&self.scores);
        put!(page, "</div><div class=actions>");
        page.button("main", &Action::Restart, icons::AGAIN, "playAgain");
        page.button("", &Action::Menu, icons::HOME, "menu");
        put!(page, "</div>");
        if !self.missed.is_empty() {
            put!(page, "<h2>[notYet]</h2>");
            page.set_list("notYet", &self.missed);
        }
    }
}
