//! Choosing pictures that need no file: one in the picker, or a list's worth as suggestions.

use memory_match_author::deck::Face;
use memory_match_author::encode::fingerprint;

use super::{Dialog, Effect, Model, Msg};
use crate::draft::Asset;
use crate::pictures::{self, PictureId, SHELVES, has_picture, words_of};

/// The picker, which opens within a row's dialog or that of the suggestions.
#[derive(Clone, Debug)]
pub(crate) struct Picking {
    pub row: usize,
    pub side: usize,
    pub query: String,
    pub shelf: &'static str,
    pub found: Vec<PictureId>,
    /// Whether the row's other cards get the picture too. None where they hold something of their own.
    pub is_for_all: Option<bool>,
}

impl Picking {
    fn look(&mut self, language: &str) {
        self.found = if self.query.trim().is_empty() {
            let on_shelf = (0..pictures::all().len()).filter(|&id| pictures::all()[id].shelf == self.shelf);
            let familiar = pictures::in_section(self.shelf);
            let others = Vec::from_iter(on_shelf.filter(|id| !familiar.contains(id)));
            [familiar, others].concat()
        } else {
            pictures::search(&self.query, language)
        };
    }
}

impl Model {
    /// It starts on the row's word, if that has a picture.
    pub(super) fn open_picker(&mut self, row: usize, side: usize) {
        let (Some(face), Some(Dialog::Row(_) | Dialog::Suggestions)) = (self.draft().face(row, side), self.dialog)
        else {
            return;
        };
        let (faces, language) = (&self.draft().rows[row].set.faces, self.strings.tag);
        let words = [face].into_iter().chain(faces).map(|face| words_of(&face.text).trim());
        let query = { words }.find(|word| !pictures::search(word, language).is_empty()).unwrap_or_default().into();
        let is_for_all = match has_picture(face) && faces.iter().all(|other| other.looks_like(face)) {
            true => Some(true),
            false => faces.iter().all(Face::is_empty).then_some(self.picks_for_all),
        };
        let mut picking = Picking { row, side, query, shelf: SHELVES[0], found: Vec::new(), is_for_all };
        picking.look(language);
        (self.picking, self.notice) = (Some(picking), None);
        self.effects.extend([Effect::Focus("dialog-title".into()), Effect::InviteTyping("search".into())]);
    }

    pub(super) fn search_pictures(&mut self, query: String, shelf: Option<&str>) {
        let Some(picking) = &mut self.picking else { return };
        picking.shelf = SHELVES.into_iter().find(|&known| Some(known) == shelf).unwrap_or(picking.shelf);
        picking.query = query;
        picking.look(self.strings.tag);
    }

    pub(super) fn pick_for_all(&mut self, is_on: bool) {
        self.picks_for_all = is_on;
        self.picking.iter_mut().flat_map(|picking| &mut picking.is_for_all).for_each(|it| *it = is_on);
    }

    pub(super) fn pick(&mut self, picture: PictureId) {
        let Some(Picking { row, side, is_for_all, .. }) = self.picking.clone() else { return };
        if picture >= pictures::all().len() {
            return;
        }
        self.go_back();
        if self.dialog == Some(Dialog::Suggestions) {
            for suggestion in self.suggestions.iter_mut().filter(|suggestion| suggestion.row == row) {
                (suggestion.picture, suggestion.language, suggestion.is_accepted) =
                    (Some(picture), self.strings.tag, true);
            }
            return;
        }
        let replaces = self.draft().face(row, side).is_some_and(has_picture);
        self.change_rows(None);
        self.place(picture, row, side);
        let faces = &mut self.state.draft.set_mut(row).map(|set| &mut set.faces[..]).unwrap_or_default();
        if let Some(placed) = faces.get(side).cloned().filter(|_| is_for_all == Some(true)) {
            for face in faces.iter_mut() {
                *face = Face { audio: face.audio.take(), lang: std::mem::take(&mut face.lang), ..placed.clone() };
            }
        }
        self.state.draft.prune();
        if replaces {
            self.tell(self.strings.get("overwritten"), vec![("undo", Msg::Undo)]);
        }
    }

    pub(super) fn suggest(&mut self) {
        self.suggestions = pictures::suggest(&self.draft().rows, self.strings.tag);
    }

    pub(super) fn accept_suggestion(&mut self, row: usize, is_on: bool) {
        let found = self.suggestions.iter_mut().filter(|it| it.row == row && it.picture.is_some());
        found.for_each(|suggestion| suggestion.is_accepted = is_on);
    }

    pub(super) fn add_suggested(&mut self) {
        let accepted = Vec::from_iter(self.suggestions.iter().filter(|it| it.is_accepted).cloned());
        if self.dialog != Some(Dialog::Suggestions) || accepted.is_empty() {
            return;
        }
        self.change_rows(None);
        for suggestion in &accepted {
            suggestion.picture.into_iter().for_each(|picture| self.place(picture, suggestion.row, suggestion.side));
        }
        self.dialog = None;
        self.tell(self.strings.count("picturesAdded", accepted.len()), vec![("undo", Msg::Undo)]);
        self.effects.push(Effect::Focus("pairs-title".into()));
    }

    /// A card keeps its words under the picture, unless they only repeat those of the row's other card.
    fn place(&mut self, picture: PictureId, row: usize, side: usize) {
        let (picture, draft) = (&pictures::all()[picture], &mut self.state.draft);
        let Some(face) = draft.face(row, side) else { return };
        let copies = draft.rows[row].set.faces.iter().filter(|other| other.looks_like(face)).count();
        let words = if copies > 1 && !has_picture(face) { String::new() } else { words_of(&face.text).to_owned() };
        let name = picture.name(if face.lang.is_empty() { self.strings.tag } else { &face.lang });
        // The description is the sound's, where there is one and no picture.
        let kept_alt = (face.audio.is_some() && face.image.is_none() && !face.alt.is_empty()).then(|| face.alt.clone());
        let (text, image, alt) = match picture.drawing(!words.is_empty()) {
            Some(drawing) => {
                let blob = fingerprint([drawing.bytes.as_slice()]);
                let asset = Asset { blob: blob.clone(), mime: drawing.mime.clone(), credit: String::new() };
                self.effects.push(Effect::Keep { blob, mime: drawing.mime, bytes: drawing.bytes });
                (words, Some(draft.add_asset(&format!("{}.svg", picture.name("en")), asset)), name.to_owned())
            }
            None => (picture.above(&words), None, String::new()),
        };
        if let Some(face) = draft.face_mut(row, side) {
            (face.text, face.image, face.alt) = (text, image, kept_alt.unwrap_or(alt));
        }
    }
}
