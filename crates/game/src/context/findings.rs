//! What the device cannot do. The player is told of each kind once, and the game goes on without it.

use super::{Context, Notice};
use crate::bundle::Face;
use crate::event::Finding;

#[derive(Default)]
pub(crate) struct Findings {
    /// The numbers of media.
    unplayable: Vec<u32>,
    pub(super) lacks_a_voice: bool,
    has_unknown_pad: bool,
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

    /// The face's sound, unless that has failed.
    pub fn playable_sound(&self, face: &Face) -> Option<u32> {
        face.audio.filter(|clip| !self.findings.unplayable.contains(clip))
    }
}
