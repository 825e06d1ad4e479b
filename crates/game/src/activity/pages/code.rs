//! Where a friend's code is pasted.

use crate::activity::{Activity, Flow};
use crate::context::Context;
use crate::input::{Action, Field, Input, Screen};
use crate::view::{Markup, icons};

#[derive(Default)]
pub(super) struct Code(String);

impl Activity for Code {
    fn screen(&self) -> Screen {
        Screen::Code
    }

    fn handle(&mut self, input: Input, _: &mut Context) -> Flow {
        match input {
            Input::Action(Action::Watch) => Flow::Watch(self.0.clone()),
            Input::Typed(Field::Entry, code) => {
                self.0 = code.to_owned();
                Flow::Stay
            }
            _ => Flow::Pass,
        }
    }

    fn panel(&self, page: &mut Markup) {
        page.heading(Screen::Code);
        page.field("draft", "about.code", &self.0);
        page.button("main", &Action::Watch, icons::PLAY, "watch");
    }
}
