//! Asks for a pupil's name, and lets pupils who share a device take turns.

use super::{Class, pupils};
use crate::activity::pages::menu;
use crate::activity::{Activity, Flow};
use crate::context::Context;
use crate::context::words::Key;
use crate::input::{Action, Input, Screen};
use crate::view::{Markup, icons, put};

pub(super) struct Join {
    pub class: Class,
    /// `Join`, or `Players` for a pupil who has joined.
    pub screen: Screen,
    pub name: String,
}

impl Activity for Join {
    fn screen(&self) -> Screen {
        self.screen
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        match input {
            Input::Typed(_, name) => self.name = name.to_owned(),
            Input::Action(Action::Join) => self.class.line.borrow_mut().join(&self.name, context),
            Input::Action(Action::Player(key)) => {
                context.store.switch_to(key);
                context.reread_settings();
                return Flow::Home(None);
            }
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let (context, line) = (page.context, self.class.line.borrow());
        if self.screen == Screen::Players {
            page.heading(self.screen);
            put!(page, "<div class=actions>");
            page.button("main", &Action::Player(""), icons::PLUS, "class.someoneElse");
        } else {
            menu::hero(page, context.bundle.lesson.as_ref().map_or("", |lesson| &lesson.instructions));
        }
        // What was typed into the first paint would be lost when the game starts.
        if self.screen == Screen::Join && line.is_ready_to_ask() {
            put!(
                page,
                r#"<label class=field><span>[class.askName]</span><input data-field=pupil value="$""#,
                self.name
            );
            put!(
                page,
                " dir=auto maxlength=40 autocomplete=off autocapitalize=words enterkeyhint=go autofocus></label>"
            );
            page.button("main", &Action::Join, icons::PLAY, "class.join");
        }
        if let Some(trouble) = line.trouble().filter(|_| self.screen == Screen::Join) {
            put!(page, "<p class=trouble role=alert>$</p>", Key(trouble));
        }
        for (key, name) in pupils::named(&context.store) {
            page.button_saying("", &Action::Player(key), icons::PEOPLE, &name);
        }
        put!(page, "</div>");
    }
}
