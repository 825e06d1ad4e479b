//! What keeps the music going while a round is played.

use crate::context::{Context, Switch};
use crate::event::Effect;

#[derive(Default)]
pub(super) struct Music {
    /// When the phrase that is playing ends.
    due_ms: Option<u64>,
}

impl Music {
    pub fn next_wake_ms(&self, context: &Context) -> Option<u32> {
        self.due_ms.map(|due| due.saturating_sub(context.now_ms) as u32)
    }

    pub fn keep_going(&mut self, is_in_play: bool, context: &mut Context) {
        let music = &context.bundle.sounds.music;
        let length = u64::from(music.length_ms());
        if !(is_in_play && length > 0 && context.settings.is_on(Switch::Music) && context.is_audible()) {
            // A round's last chime is left to ring, and the music ends with its phrase.
            self.due_ms = None;
        } else if self.due_ms.is_none_or(|due| due <= context.now_ms) {
            if self.due_ms.is_none() {
                context.effects.insert(0, Effect::Silence);
            }
            self.due_ms = Some(context.now_ms + length);
            context.perform(Effect::Sound { sound: music.clone(), semitones: 0 });
        }
    }
}
