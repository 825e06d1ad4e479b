//! Pictures and sounds, onto cards and off them.

use std::rc::Rc;

use super::{Dialog, Effect, Model, Msg, Slot, Task};
use crate::draft::{Asset, Kind, Row};
use crate::jobs::Upload;

/// What the files that were given together have done so far. They are one step of undo.
#[derive(Default)]
pub(super) struct Attaching {
    has_begun: bool,
    has_replaced: bool,
}

impl Model {
    /// While a row is open, files that were aimed at neither of its cards go to the first without a picture.
    pub(super) fn open_slot(&self) -> Option<Slot> {
        let Some(Dialog::Row(row)) = self.dialog else { return None };
        let side = self.draft().rows.get(row)?.set.faces.iter().position(|face| face.image.is_none());
        Some(Slot::Face { row, side: side.unwrap_or(0) })
    }

    /// Several files fill the same side of the rows below, one each.
    pub(super) fn attach_files(&mut self, slot: Slot, files: Vec<Upload>) {
        let Slot::Face { row, side } = slot else {
            return self.attach_all(files.into_iter().take(1).map(|file| (slot, file)).collect());
        };
        if !files.iter().all(Upload::is_no_list) && self.dialog.is_none() {
            return self.import(files);
        }
        self.attach_all((row..).zip(files).map(|(row, file)| (Slot::Face { row, side }, file)).collect());
    }

    pub(super) fn attach_all(&mut self, files: Vec<(Slot, Upload)>) {
        (self.notice, self.attaching) = (None, Attaching::default());
        files.into_iter().for_each(|(slot, file)| self.queue(Task::Attach(slot, file)));
    }

    pub(super) fn attach(&mut self, slot: Slot, name: &str, asset: Asset, picture: Option<String>) {
        match slot {
            Slot::Back if picture.is_none() => self.fail(self.strings.fill("unsupportedMedium", &[("name", name)])),
            Slot::Back => self.change(None).draft.choices.set_back(picture),
            Slot::Face { row, side } => {
                if std::mem::replace(&mut self.attaching.has_begun, true) {
                    self.history.extend_step();
                }
                let kind = if picture.is_some() { Kind::Picture } else { Kind::Sound };
                let draft = self.change_rows(None);
                draft.extend_to(row);
                let replaces = draft.face(row, side).is_some_and(|face| draft.asset(face, kind).is_some());
                let key = draft.add_asset(name, asset);
                if let Some(face) = draft.face_mut(row, side) {
                    // The old description is of the old picture.
                    face.alt = if replaces { String::new() } else { face.alt.clone() };
                    *kind.on_mut(face) = Some(key);
                }
                draft.prune();
                self.attaching.has_replaced |= replaces;
                if self.attaching.has_replaced {
                    self.tell(self.strings.get("overwritten"), vec![("undo", Msg::Undo)]);
                }
            }
        }
    }

    pub(super) fn detach(&mut self, slot: Slot, kind: Kind) {
        let Slot::Face { row, side } = slot else { return self.change(None).draft.choices.set_back(None) };
        let draft = self.change_rows(None);
        if let Some(face) = draft.face_mut(row, side) {
            *kind.on_mut(face) = None;
            if face.media().next().is_none() {
                face.alt.clear();
            }
        }
        draft.prune();
        self.effects.push(Effect::Focus("dialog-title".into()));
    }

    /// The rows as they stand, if a file is on its way to one of them.
    pub(super) fn rows_awaiting_files(&self) -> Option<Vec<Rc<Row>>> {
        let is_waiting = self.running.iter().chain(&self.queue).any(|task| matches!(task, Task::Attach(..)));
        is_waiting.then(|| self.draft().rows.clone())
    }

    /// A large photo takes a moment. It follows a row that moves meanwhile, and is dropped with one that goes.
    pub(super) fn follow_rows(&mut self, before: &[Rc<Row>]) {
        let rows = &self.state.draft.rows;
        let is_at = |place: usize, row: &Rc<Row>| rows.get(place).is_some_and(|now| Rc::ptr_eq(now, row));
        let follow = |task: &mut Task| {
            let Task::Attach(Slot::Face { row, .. }, _) = task else { return true };
            let Some(aimed_at) = before.get(*row).filter(|aimed_at| !is_at(*row, aimed_at)) else { return true };
            let is_edited = rows.len() == before.len() && before.iter().all(|other| !is_at(*row, other));
            let moved_to = (0..rows.len()).find(|&place| is_at(place, aimed_at)).filter(|_| !is_edited);
            *row = moved_to.unwrap_or(*row);
            is_edited || moved_to.is_some()
        };
        self.queue.retain_mut(follow);
        if self.running.take_if(|task| !follow(task)).is_some() {
            self.effects.push(Effect::RestartWorker);
        }
    }
}
