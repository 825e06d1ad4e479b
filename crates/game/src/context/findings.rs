//! What the device cannot do. The player is told of each kind once, and the game goes on without it.

use super::{Context, LessonCard, Notice};
use crate::bundle::Face;
use crate::event::Finding;

#[derive(Default)]
pub(crate) struct Findings {
    /// The numbers of media.
    unplayable: Vec<u32>,
    lacks_a_voice: bool,
    has_unknown_pad: bool,
}

impl Findings {
    /// Whoever asks to hear a face has it tried again, and is told again why nothing is heard.
    pub(super) fn forget_about(&mut self, sound: Option<u32>) {
        self.unplayable.retain(|clip| Some(*clip) != sound);
        self.lacks_a_voice = false;
    }
}

impl Context {
    pub fn note(&mut self, finding: Finding) {
        let known = &mut self.findings;
        let (notice, was_told) = match finding {
            Finding::Unplayable(clip) if known.unplayable.contains(&clip) => return,
            Finding::Unplayable(clip) => {
                known.unplayable.push(clip);
                (Notice::NoSound, known.unplayable.len() > 1)
            }
            Finding::NoVoice => (Notice::NoVoice, std::mem::replace(&mut known.lacks_a_voice, true)),
            Finding::UnknownPad => (Notice::UnknownPad, std::mem::replace(&mut known.has_unknown_pad, true)),
            Finding::Persistent => return self.store.put_off_backup(),
        };
        if !was_told {
            self.notice = Some(notice);
        }
    }

    /// A served page fetches each sound when it is played, so the fault may have been the network's.
    pub fn try_sounds_again(&mut self) {
        self.findings.unplayable.clear();
    }

    /// What a card shows when its sound was all that it had, so that its match can still be found: its partner or, where
    /// that is a sound too, one name for both.
    pub fn stand_in(&self, card: LessonCard) -> Option<LessonCard<'_>> {
        (card.is_only_heard() && self.findings.unplayable.contains(&card.face.audio?)).then(|| {
            let partner = self.card(card.pair, (card.side == 0).into());
            if partner.is_only_heard() { self.card(card.pair, 0) } else { partner }
        })
    }

    /// The face's sound, unless that has failed.
    pub fn playable_sound(&self, face: &Face) -> Option<u32> {
        face.audio.filter(|clip| !self.findings.unplayable.contains(clip))
    }
}
