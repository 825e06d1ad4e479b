//! What happens to the screens when the save changes under them: in another tab, by an import, or by an undo.

use super::Shell;
use crate::activity::Flow;
use crate::context::Notice;

impl Shell {
    /// Takes up what another tab has stored. False when that has ended what was on screen, so that input which was
    /// meant for it must not count.
    pub fn follow_other_tabs(&mut self) -> bool {
        if !self.context.store.refresh() {
            return true;
        }
        let has_lost_its_player = self.context.store.has_lost_its_player();
        if !has_lost_its_player && !self.stack[0].is_outdated(&self.context) {
            return true;
        }
        self.stop_play();
        self.go(Flow::Home(None));
        if has_lost_its_player {
            self.context.store.find_player();
            self.go(Flow::OtherSave);
        }
        self.context.notice = Some(Notice::Elsewhere);
        false
    }

    pub fn import(&mut self, text: &str) {
        let store = &mut self.context.store;
        self.context.notice = Some(match store.read_export(text) {
            Ok(mut theirs) => {
                self.program.prepare_import(&mut theirs, store);
                store.import(theirs);
                store.flush();
                if store.is_unkept() { Notice::NotKept } else { Notice::Imported }
            }
            Err(fault) => Notice::of(fault, Notice::BadSave),
        });
        self.go(Flow::OtherSave);
    }

    pub(super) fn undo(&mut self) -> Flow {
        let Some(record) = self.context.store.undo() else { return Flow::Stay };
        self.program.follow_undo(&mut self.context);
        self.program.resume(&record, &mut self.context).unwrap_or_else(|| {
            self.stop_play();
            Flow::Home(None)
        })
    }
}
