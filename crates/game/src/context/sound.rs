//! When the game may sound and speak.

use super::{Context, Switch};
use crate::config::{Sound, Sounds};
use crate::event::Effect;
use crate::typeset::{COLOUR, EMOJI};

impl Context {
    pub fn is_audible(&self) -> bool {
        self.is_visible && !self.hosting.is_muted
    }

    pub fn sound(&mut self, choose: fn(&Sounds) -> &Sound, semitones: u8) {
        if self.is_audible() && self.settings.is_on(Switch::Sound) {
            self.perform(Effect::Sound { sound: choose(&self.bundle.sounds).clone(), semitones });
        }
    }

    /// Plays the sound of one of the lesson's faces, or reads its text aloud when that is on or `is_asked_for`.
    pub fn voice(&mut self, pair: usize, side: usize, is_asked_for: bool) {
        let card = self.card(pair, side);
        let face = card.face;
        if let Some(clip) = face.audio.filter(|_| self.is_audible()) {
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
