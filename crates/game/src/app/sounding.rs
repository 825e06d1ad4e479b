//! When the game may sound, and what keeps the music going.

use super::App;
use crate::bundle::Bundle;
use crate::config::Sound;
use crate::event::Effect;
use crate::setting::Setting;

impl App {
    pub(super) fn is_audible(&self) -> bool {
        self.is_visible && !self.hosting.is_muted && !self.hosting.is_holding()
    }

    /// Whether the page should keep audio ready.
    pub fn wants_audio(&self) -> bool {
        self.is_audible() && (self.settings.is_on(Setting::Sound) || self.settings.is_on(Setting::Music))
    }

    pub(super) fn sound(&mut self, choose: fn(&Bundle) -> &Sound, semitones: u8) {
        if self.is_audible() && self.settings.is_on(Setting::Sound) {
            self.effects.push(Effect::Sound { sound: choose(&self.bundle).clone(), semitones });
        }
    }

    pub(super) fn keep_music_going(&mut self) {
        let music = &self.bundle.sounds.music;
        let length = u64::from(music.length_ms());
        if !(length > 0 && self.settings.is_on(Setting::Music) && self.is_audible() && self.is_in_play()) {
            // A round's last chime is left to ring, and the music ends with its phrase.
            self.music_due_ms = None;
        } else if self.music_due_ms.is_none_or(|due| due <= self.now_ms) {
            if self.music_due_ms.is_none() {
                self.effects.insert(0, Effect::Silence);
            }
            self.music_due_ms = Some(self.now_ms + length);
            self.effects.push(Effect::Sound { sound: music.clone(), semitones: 0 });
        }
    }
}
