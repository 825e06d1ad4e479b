//! Players and their saves.

use crate::activity::{Activity, Flow};
use crate::context::{Context, Notice, phrase};
use crate::event::Effect;
use crate::input::{Action, Field, Input, Screen};
use crate::view::{Markup, icons, put};

#[derive(Default)]
pub(super) struct Players {
    typed_name: String,
    is_confirming_erase: bool,
}

impl Players {
    /// Adds a player by the typed name, or gives it to the current one.
    fn use_name(&mut self, renames: bool, context: &mut Context) -> Flow {
        let (typed, lower) = (self.typed_name.trim_ascii(), |name| context.device.lower_case(name));
        let is_guest = [context.words.get("guest"), "guest"].into_iter().any(|guest| lower(guest) == lower(typed));
        let (name, store) = (if is_guest { "" } else { typed }, &mut context.store);
        if typed.is_empty() {
            context.notice = Some(Notice::NeedsName);
        } else if !renames {
            store.switch_to(name);
        } else if store.player_called(name).is_some_and(|holder| holder != store.player()) {
            context.notice = Some(Notice::NameTaken);
        } else {
            store.rename_player(name);
        }
        if context.notice.is_some() {
            return Flow::Stay;
        }
        self.typed_name.clear();
        Flow::OtherSave
    }
}

impl Activity for Players {
    fn screen(&self) -> Screen {
        Screen::Players
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Flow {
        let action = match input {
            Input::Action(action) => action,
            Input::Typed(Field::Entry, name) => {
                self.typed_name = name.to_owned();
                return Flow::Stay;
            }
            _ => return Flow::Pass,
        };
        let was_confirming = std::mem::take(&mut self.is_confirming_erase);
        match action {
            Action::AddPlayer => return self.use_name(false, context),
            Action::RenamePlayer => return self.use_name(true, context),
            Action::Import => context.perform(Effect::Import),
            Action::Erase if !was_confirming => self.is_confirming_erase = true,
            _ => return change_save(action, context),
        }
        Flow::Stay
    }

    fn panel(&self, page: &mut Markup) {
        let (store, words) = (&page.context.store, &page.context.words);
        let shown = |name: &str| if name.is_empty() { words.get("guest") } else { name }.to_owned();
        page.heading(Screen::Players);
        put!(page, "<div class=choices>");
        for name in store.players() {
            page.open_toggle("", &Action::Player(name), name == store.player());
            put!(page, "<bdi>$</bdi></button>", shown(name));
        }
        put!(page, "</div>");
        if store.can_restore() {
            put!(page, "<div class=offer role=status><p>[removed]</p>");
            page.button("main", &Action::Restore, "", "undo");
            put!(page, "</div>");
        }
        page.field("draft", "name", &self.typed_name);
        page.button("", &Action::AddPlayer, icons::PLUS, "addPlayer");
        put!(page, "<div class=choices>");
        page.button_saying("", &Action::RenamePlayer, "", &phrase::RENAME.with(&[&shown(store.player())]));
        if !store.player().is_empty() {
            page.button_saying("", &Action::RemovePlayer, "", &phrase::REMOVE.with(&[&store.player()]));
        }
        put!(page, "</div>");
        if !store.is_unkept() {
            put!(page, "<p>[about.saves]</p>");
        }
        put!(page, "<div class=choices>");
        page.button("", &Action::Export, "", "export");
        page.button("", &Action::Import, "", "import");
        page.button("", &Action::Erase, "", if self.is_confirming_erase { "reallyErase" } else { "erase" });
        put!(page, "</div>");
    }
}

fn change_save(action: Action, context: &mut Context) -> Flow {
    let store = &mut context.store;
    match action {
        Action::Player(name) => store.switch_to(name),
        Action::RemovePlayer if !store.player().is_empty() => store.remove_player(),
        Action::Restore => store.restore(),
        Action::Erase => {
            store.erase();
            context.notice = Some(Notice::Erased);
        }
        _ => return Flow::Pass,
    }
    Flow::OtherSave
}
