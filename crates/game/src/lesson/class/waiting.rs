//! A race between its boards and questions: the lobby, the countdown, a pause and the finish.

use super::Class;
use super::message::Phase;
use super::racing::Racing;
use crate::activity::Activity;
use crate::context::words::{Key, only_if};
use crate::context::{Context, Cue, phrase};
use crate::countdown::next_second_ms;
use crate::event::Effect;
use crate::input::{Action, Change, Screen};
use crate::view::{Markup, icons, put};

pub(super) struct Waiting {
    pub class: Class,
    /// The number that the countdown last showed.
    pub second: u64,
}

fn ms_left(racing: &Racing, context: &Context) -> u64 {
    racing.starts_at_ms.saturating_sub(context.now_ms)
}

impl Waiting {
    fn has_finished(&self, racing: &Racing) -> bool {
        self.class.position(racing).leg(&racing.news.course).is_none()
    }

    /// The key of its string.
    fn headline(&self, racing: &Racing) -> &'static str {
        match racing.news.phase {
            _ if self.has_finished(racing) => "class.finished",
            Phase::Over => "class.over",
            _ if !racing.has_pictures => "class.loading",
            Phase::Lobby => "class.lobby",
            Phase::Paused => "paused",
            Phase::Running => "class.ready",
        }
    }
}

impl Activity for Waiting {
    fn screen(&self) -> Screen {
        Screen::Race
    }

    fn follow(&mut self, change: Change, context: &mut Context) {
        let line = self.class.line.borrow();
        let Some(racing) = &line.racing else { return };
        let second = ms_left(racing, context).div_ceil(1000);
        if std::mem::replace(&mut self.second, second) != second {
            context.sound(Cue::Flip, if second == 0 { 12 } else { 0 });
        }
        if let Change::Entered = change {
            context.announce(&[&Key(self.headline(racing))]);
            if self.has_finished(racing) {
                context.sound(Cue::Win, 0);
                context.perform(Effect::Confetti);
            }
        }
    }

    fn next_wake_ms(&self, context: &Context) -> Option<u32> {
        next_second_ms(ms_left(self.class.line.borrow().racing.as_ref()?, context))
    }

    fn panel(&self, page: &mut Markup) {
        let (context, line) = (page.context, self.class.line.borrow());
        let Some(racing) = &line.racing else { return };
        let (news, position) = (&racing.news, self.class.position(racing));
        let is_done = news.phase == Phase::Over || self.has_finished(racing);
        put!(page, "<div class=runner data-seat=$ data-place=$ aria-hidden=true>", news.team, news.place);
        match self.second {
            0 => put!(page, "<i>$</i></div>", news.animal),
            second => put!(page, "<b>$</b></div>", second),
        }
        put!(page, "<p class=who><bdi>$</bdi>", context.launch.learner);
        put!(page, "$$</p>", only_if(news.team > 0, &" · "), only_if(news.team > 0, &phrase::TEAM.with(&[&news.team])));
        put!(page, "<h1>$</h1>", Key(self.headline(racing)));
        if news.place > 0 {
            put!(page, "<p class=date data-rank=$>$</p>", news.place, phrase::RANK.with(&[&news.place]));
        }
        if is_done && position.asked > 0 {
            page.paragraph(&phrase::KNOWN_COUNT.with(&[&position.known, &position.asked]));
        }
        if is_done && !position.missed.is_empty() {
            put!(page, "<h2>[notYet]</h2>");
            page.set_list("notYet", &position.missed);
        }
        // An eager Enter in the countdown must not leave the race.
        if is_done || self.second == 0 {
            page.button("quiet", &Action::Menu, icons::HOME, "menu");
        }
    }
}
