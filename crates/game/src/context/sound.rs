//! When the game may sound and speak.

use super::{Context, Switch};
use crate::config::{Note, Sound};
use crate::event::Effect;
use crate::keyed::keyed;
use crate::typeset::{COLOUR, EMOJI};

keyed! {
    /// By its key in the configuration's `sounds`.
    pub(crate) enum Cue {
        Flip = "flip",
        Match = "match",
        Miss = "miss",
        Win = "win",
        Lose = "lose",
    }
}

impl Context {
    pub fn is_audible(&self) -> bool {
        self.is_visible && !self.hosting.is_muted
    }

    pub fn sound(&mut self, cue: Cue, semitones: u8) {
        let sounds = &self.bundle.sounds;
        let sound = match cue {
            Cue::Flip => &sounds.flip,
            Cue::Match => &sounds.r#match,
            Cue::Miss => &sounds.miss,
            Cue::Win => &sounds.win,
            Cue::Lose => &sounds.lose,
        };
        if self.is_audible() && self.settings.is_on(Switch::Sound) {
            let synthesised = Effect::Sound { sound: sound.clone(), semitones };
            self.perform(self.skin.recording(cue.key()).map_or(synthesised, Effect::Clip));
        }
    }

    /// A rising note as each star lands, in the voice of a match. The style sheet has the same times.
    pub fn chime_stars(&mut self, stars: u8) {
        let landings = [Note(76, 300, 300), Note(79, 600, 300), Note(84, 900, 700)];
        let notes = landings[..usize::from(stars).min(landings.len())].to_vec();
        let is_synthesised = self.skin.recording(Cue::Win.key()).is_none() && !self.bundle.sounds.win.notes.is_empty();
        if stars > 0 && is_synthesised && self.is_audible() && self.settings.is_on(Switch::Sound) {
            self.perform(Effect::Sound { sound: Sound { notes, ..self.bundle.sounds.r#match }, semitones: 0 });
        }
    }

    /// Plays the sound of one of the lesson's faces, or reads its text aloud when that is on or `is_asked_for`.
    pub fn voice(&mut self, pair: usize, side: usize, is_asked_for: bool) {
        if is_asked_for {
            self.findings.forget_about(self.card(pair, side).face.audio);
        }
        let card = self.card(pair, side);
        let face = card.face;
        if let Some(clip) = self.playable_sound(face).filter(|_| self.is_audible()) {
            self.perform(Effect::Clip(clip));
        } else if is_asked_for || self.settings.is_on(Switch::ReadAloud) {
            let (text, language) = match card.typeset() {
                Some(typeset) if typeset.kind == COLOUR => (card.name(&self.words), ""),
                Some(typeset) if typeset.kind == EMOJI => (typeset.words, face.lang.as_str()),
                _ => (face.description().unwrap_or_default(), face.lang.as_str()),
            };
            self.speak(text.to_owned(), language.to_owned());
        }
    }

    /// Reads the interface's own words aloud, when that is on.
    pub fn read_aloud(&mut self, text: String) {
        if self.settings.is_on(Switch::ReadAloud) {
            self.speak(text, String::new());
        }
    }

    /// With no `language`, in the interface's.
    fn speak(&mut self, text: String, language: String) {
        if self.is_audible() && !text.is_empty() {
            let language = if language.is_empty() { self.words.tag.clone() } else { language };
            self.perform(Effect::Speak { text, language });
        }
    }
}
