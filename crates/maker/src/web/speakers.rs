//! The projector's sounds, and the tune that repeats while a race runs.

#[path = "../../../player/src/tone.rs"]
mod tone;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState, GainNode};

use super::{App, Timer, window, with_app};
use crate::model::Cue;

#[derive(Default)]
pub struct Speakers {
    context: Option<AudioContext>,
    /// The tune passes through it, so that it can be cut.
    tune: Option<GainNode>,
    wants_tune: bool,
}

impl Speakers {
    /// Call during a click. Until then a browser lets nothing sound.
    pub fn unlock(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        if let Some(Ok(resuming)) = self.context.as_ref().filter(|_| self.awake().is_none()).map(AudioContext::resume) {
            spawn_local(async {
                drop(JsFuture::from(resuming).await);
                with_app(|app| app.set_music(app.speakers.wants_tune));
            });
        }
    }

    /// What is given to one that sleeps would all sound at once when it wakes.
    fn awake(&self) -> Option<&AudioContext> {
        self.context.as_ref().filter(|context| context.state() == AudioContextState::Running)
    }

    pub fn play(&self, cue: Cue) -> Result<(), JsValue> {
        self.start(cue).map(drop)
    }

    fn start(&self, cue: Cue) -> Result<GainNode, JsValue> {
        let (context, sound) = (self.awake().ok_or(JsValue::NULL)?, cue.sound());
        let bus = context.create_gain()?;
        bus.connect_with_audio_node(&context.destination())?;
        sound.notes.iter().try_for_each(|note| tone::schedule(context, &bus, &sound, *note, 0))?;
        Ok(bus)
    }
}

impl App {
    pub(super) fn set_music(&mut self, is_on: bool) -> Result<(), JsValue> {
        window().clear_timeout_with_handle(self.timers[Timer::Tune as usize]);
        self.speakers.wants_tune = is_on;
        self.speakers.tune.take().map(|bus| bus.disconnect());
        if is_on {
            self.speakers.tune = Some(self.speakers.start(Cue::Tune)?);
            self.later(Timer::Tune, Cue::Tune.sound().length_ms() as i32, || {
                drop(with_app(|app| app.set_music(true)))
            })?;
        }
        Ok(())
    }
}
