//! Players and their saves.

use crate::activity::{Activity, Flow};
use crate::context::{Context, Notice};
use crate::event::Effect;
use crate::input::{Action, Field, Input, Screen};
use crate::view::{Markup, icons, put};

#[derive(Default)]
pub(super) struct Players {
    new_name: String,
    is_confirming_erase: bool,
}

impl Activity for Players {
    fn screen(&self) -> Screen {
        Screen::Players
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        let action = match input {
            Input::Action(action) => action,
            Input::Typed(Field::Entry, name) => {
                self.new_name = name.to_owned();
                return Flow::Stay;
            }
            _ => return Flow::Pass,
        };
        let was_confirming = std::mem::take(&mut self.is_confirming_erase);
        match action {
            Action::Player(name) => return switch_to(name, context),
            Action::AddPlayer => match std::mem::take(&mut self.new_name).trim_ascii() {
                "" => {}
                name => return switch_to(name, context),
            },
            Action::Export => context.perform(Effect::Export(context.store.export())),
            Action::Import => context.perform(Effect::Import),
            Action::Erase if was_confirming => {
                context.store.erase();
                context.notice = Some(Notice::Erased);
                return Flow::OtherSave;
            }
            Action::Erase => self.is_confirming_erase = true,
            _ => return Flow::Pass,
        }
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let (store, words) = (&page.context.store, &page.context.words);
        page.heading(Screen::Players);
        put!(page, "<div class=choices>");
        for name in store.players() {
            page.open_toggle("", &Action::Player(name), name == store.player());
            put!(page, "<bdi>$</bdi></button>", if name.is_empty() { words.get("guest") } else { name });
        }
        put!(page, "</div>");
        page.field("draft", "name", &self.new_name);
        page.button("", &Action::AddPlayer, icons::PLUS, "addPlayer");
        if store.last_write_failed {
            put!(page, "<p class=warning>[notice.notSaved]</p>");
        } else {
            put!(page, "<p>[about.saves]</p>");
        }
        put!(page, "<div class=choices>");
        page.button("", &Action::Export, "", "export");
        page.button("", &Action::Import, "", "import");
        page.button("", &Action::Erase, "", if self.is_confirming_erase { "reallyErase" } else { "erase" });
        put!(page, "</div>");
    }
}

fn switch_to(name: &str, context: &mut Context) -> Flow {
    context.store.switch_to(name);
    Flow::OtherSave
}
