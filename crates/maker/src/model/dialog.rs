//! Opening and leaving dialogs, and the steps within them.

use super::{ClassDialog, Control, Dialog, Effect, Model};

impl Model {
    pub(super) fn open(&mut self, dialog: Dialog) {
        let is_the_same_link =
            [self.dialog, Some(dialog)].iter().all(|it| matches!(it, Some(Dialog::Share | Dialog::Projected)));
        self.close();
        self.dialog = Some(dialog);
        if is_the_same_link {
            return self.effects.push(Effect::Focus("dialog-title".into()));
        }
        match dialog {
            Dialog::Pack(pack) => self.open_pack(pack),
            Dialog::Suggestions => self.suggest(),
            Dialog::Class(dialog) => self.open_in_class(dialog),
            Dialog::Scan => self.effects.push(Effect::Scan),
            Dialog::Row(_) | Dialog::Formats | Dialog::Share | Dialog::Library | Dialog::Projected => {}
        }
        self.refresh_link();
    }

    pub(super) fn close(&mut self) {
        (self.dialog, self.capture, self.notice) = (None, None, None);
        (self.picking, self.cropping, self.captioned_apart) = (None, None, None);
    }

    /// Whether the dialog shows a step that can be left without closing it.
    pub fn can_go_back(&self) -> bool {
        self.picking.is_some() || self.cropping.is_some() || self.is_projecting_from_share()
    }

    fn is_projecting_from_share(&self) -> bool {
        self.classroom.is_none() && matches!(self.dialog, Some(Dialog::Projected | Dialog::Class(ClassDialog::Code(_))))
    }

    /// The focus returns to the button that began the step.
    pub(super) fn go_back(&mut self) {
        if self.is_projecting_from_share() {
            return self.open(Dialog::Share);
        }
        let picker = self.picking.take().map(|picking| format!("find-{}-{}", picking.row, picking.side));
        let cropper = self.cropping.take().map(|cropping| format!("crop-{}", cropping.side));
        self.effects.extend(picker.or(cropper).map(Effect::Focus));
    }

    /// What a dialog was about may be gone, or be another row's, once the draft has changed under it.
    pub(super) fn follow_draft(&mut self) {
        if self.can_go_back() {
            (self.picking, self.cropping) = (None, None);
            self.effects.push(Effect::Focus("dialog-title".into()));
        }
        match self.dialog {
            Some(Dialog::Row(row)) if row >= self.draft().rows.len() => self.dialog = None,
            Some(Dialog::Suggestions) => self.suggest(),
            _ => {}
        }
    }

    pub(super) fn adjust(&mut self, control: Control, value: String) {
        let is_on = value == "true";
        match control {
            Control::Pack(choice) => self.choose_for_pack(choice, &value),
            Control::Search => self.search_pictures(value, None),
            Control::Shelf => self.search_pictures(String::new(), Some(&value)),
            Control::AllCards => self.pick_for_all(is_on),
            Control::Suggestion(row) => self.accept_suggestion(row, is_on),
            Control::OneCaption(row) => self.join_captions(row, is_on),
            Control::SharedUnit => {
                self.shared_unit = value;
                self.refresh_link();
            }
            Control::Zoom => self.reframe(|framing| {
                let percent = value.parse::<u16>().map_or(f64::NAN, f64::from);
                framing.adjust((0.0, 0.0), percent / 100.0 / framing.square.zoom);
            }),
        }
    }
}
