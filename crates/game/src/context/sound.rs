//! When the game may sound and speak.

use super::{Context, Switch};
use crate::config::{Sound, Sounds};
use crate::event::Effect;
use crate::typeset::COLOUR;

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
        if !self.is_audible() {
            return;
        }
        if let Some(clip) = face.audio {
            self.perform(Effect::Clip(clip));
        } else if is_asked_for || self.settings.is_on(Switch::ReadAloud) {
            let language = if face.lang.is_empty() { &self.words.tag } else { &face.lang };
            let (text, language) = match card.typeset() {
                Some(typeset) if typeset.kind == COLOUR => (card.name(&self.words), &self.words.tag),
                _ => (face.name(), language),
            };
            self.perform(Effect::Speak { text: text.to_owned(), language: language.clone() });
        }
    }
}
