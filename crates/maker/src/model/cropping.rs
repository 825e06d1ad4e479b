//! Cutting a photo to its card.

use std::collections::HashMap;

use memory_match_author::media::Square;

use super::{Dialog, Effect, Model, Msg, Task};
use crate::draft::{Asset, BlobId, Kind};
use crate::framing::Framing;
use crate::jobs::Crop;

/// A stored photo has no more pixels than a card needs, so it is soon blurred.
const MOST_ZOOM_OF_STORED: f64 = 3.0;
const MOST_ZOOM_OF_ORIGINAL: f64 = 6.0;
/// Keeps a cut photo's key apart from the whole one's, and its file's name as it was.
const FOLDER: &str = "cropped/";

/// Where the photos on the cards came from. It is not stored: only the page that was given a file can read it.
#[derive(Default)]
pub(super) struct Photos {
    /// For a photo at card size, the file that it was made from.
    pub originals: HashMap<BlobId, BlobId>,
    /// For a cut photo, the whole one and the square, so that the cut can be widened again.
    cuts: HashMap<BlobId, (BlobId, Square)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Cropping {
    pub row: usize,
    pub side: usize,
    /// The photo's key in the draft.
    key: String,
    pub whole: BlobId,
    pub original: Option<BlobId>,
    pub framing: Framing,
}

impl Asset {
    /// A drawing has no pixels to cut.
    pub(crate) fn can_be_cropped(&self) -> bool {
        self.mime.starts_with("image/") && self.mime != "image/svg+xml"
    }
}

impl Cropping {
    fn job(&self) -> Crop {
        let (name, whole, original) = (self.key.clone(), self.whole.clone(), self.original.clone());
        Crop { name, whole, original, square: self.framing.square }
    }
}

impl Model {
    pub(super) fn open_cropper(&mut self, row: usize, side: usize) {
        let Some(face) = self.draft().face(row, side).filter(|_| self.dialog == Some(Dialog::Row(row))) else { return };
        let photo = self.draft().asset(face, Kind::Picture).filter(|asset| asset.can_be_cropped());
        let (Some(photo), Some(key)) = (photo, face.image.clone()) else { return };
        let (whole, square) =
            self.photos.cuts.get(&photo.blob).cloned().unwrap_or((photo.blob.clone(), Square::LARGEST));
        let original = self.photos.originals.get(&whole).cloned();
        let framing =
            Framing::new(square, if original.is_some() { MOST_ZOOM_OF_ORIGINAL } else { MOST_ZOOM_OF_STORED });
        (self.cropping, self.notice) = (Some(Cropping { row, side, key, whole, original, framing }), None);
        self.effects.push(Effect::Focus("frame".into()));
    }

    pub(super) fn reframe(&mut self, change: impl FnOnce(&mut Framing)) {
        if let Some(cropping) = &mut self.cropping {
            change(&mut cropping.framing);
        }
    }

    pub(super) fn crop(&mut self) {
        if let Some(cropping) = &self.cropping {
            self.queue(Task::Crop(cropping.job()));
        }
    }

    /// Every card of the row that shows the photo gets the cut one. It is dropped if the user has moved on.
    pub(super) fn finish_crop(&mut self, crop: Crop, cut: Asset) {
        let is_awaited = |cropping: &&Cropping| cropping.key == crop.name && cropping.whole == crop.whole;
        let Some(&Cropping { row, .. }) = self.cropping.as_ref().filter(is_awaited) else { return };
        self.go_back();
        if cut.blob != crop.whole {
            self.photos.cuts.insert(cut.blob.clone(), (crop.whole, crop.square));
        }
        let draft = self.change_rows(None);
        let credit = draft.media.get(&crop.name).map(|whole| whole.credit.clone()).unwrap_or_default();
        let shows_it =
            |side: &usize| draft.face(row, *side).is_some_and(|face| face.image.as_ref() == Some(&crop.name));
        let sides = Vec::from_iter((0..draft.sides()).filter(shows_it));
        let key = draft
            .add_asset(&[FOLDER, crop.name.rsplit('/').next().unwrap_or_default()].concat(), Asset { credit, ..cut });
        for side in sides {
            draft.face_mut(row, side).into_iter().for_each(|face| face.image = Some(key.clone()));
        }
        draft.prune();
        self.tell(self.strings.get("cropped"), vec![("undo", Msg::Undo)]);
    }
}
