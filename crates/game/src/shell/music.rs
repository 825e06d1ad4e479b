//! What keeps the music going while a round is played.

use crate::context::{Context, Switch};
use crate::event::Effect;
use crate::skin::Skin;

#[derive(Default)]
pub(super) struct Music {
    /// When the phrase that is playing ends.
    due_ms: Option<u64>,
    /// The recording that is playing, which repeats until it is silenced.
    recording: Option<u32>,
}

impl Music {
    pub fn next_wake_ms(&self, context: &Context) -> Option<u32> {
        self.due_ms.map(|due| due.saturating_sub(context.now_ms) as u32)
    }

    /// A theme's music comes before the game's, and a recording before notes.
    pub fn keep_going(&mut self, is_in_play: bool, theme: &str, context: &mut Context) {
        let is_wanted = is_in_play && context.settings.is_on(Switch::Music) && context.is_audible();
        let skin = &context.skin;
        let tune = skin.tunes.iter().find(|(id, _)| id == theme).map(|(_, tune)| tune);
        let recording =
            skin.recording(&Skin::music_of(theme)).or(skin.recording(Skin::MUSIC).filter(|_| tune.is_none()));
        let tune = (is_wanted && recording.is_none()).then(|| tune.unwrap_or(&context.bundle.sounds.music).clone());
        self.repeat(recording.filter(|_| is_wanted), context);

        // A round's last chime is left to ring, and a tune ends with its phrase.
        let Some(tune) = tune.filter(|tune| tune.length_ms() > 0) else { return self.due_ms = None };
        if self.due_ms.is_none_or(|due| due <= context.now_ms) {
            if self.due_ms.is_none() {
                context.effects.insert(0, Effect::Silence);
            }
            self.due_ms = Some(context.now_ms + u64::from(tune.length_ms()));
            context.perform(Effect::Sound { sound: tune, semitones: 0 });
        }
    }

    fn repeat(&mut self, recording: Option<u32>, context: &mut Context) {
        let is_changed = std::mem::replace(&mut self.recording, recording) != recording;
        if is_changed {
            context.effects.insert(0, Effect::Silence);
        }
        if context.effects.iter().any(|effect| matches!(effect, Effect::Silence)) {
            context.effects.extend(recording.map(Effect::Clip));
        }
    }
}
