//! Synthesises the game's sounds, and sleeps between them.

use memory_match_game::config::{Note, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode};

use crate::dom::{Timer, now_ms};
use crate::tone;
use crate::transfer::ignore_failure;

/// Waking takes a moment, so audio stays awake between the taps of a move.
const LINGER_MS: f64 = 1_200.0;

pub struct Audio {
    context: Option<AudioContext>,
    /// Everything that is sounding passes through it, so that one cut silences all.
    bus: Option<GainNode>,
    quiet_at_ms: f64,
    sleep: Timer,
}

impl Audio {
    pub fn new() -> Self {
        Self { context: None, bus: None, quiet_at_ms: 0.0, sleep: Timer::new(|player, _| player.audio.silence()) }
    }

    /// Call during a gesture that browsers accept. Until then, nothing sounds.
    pub fn unlock(&mut self) {
        if self.context.is_none() {
            self.context = AudioContext::new().ok();
        }
        self.stay_awake(0.0);
    }

    fn stay_awake(&mut self, for_ms: f64) {
        if let Some(Ok(resuming)) = self.context.as_ref().map(AudioContext::resume) {
            ignore_failure(&resuming);
            self.quiet_at_ms = self.quiet_at_ms.max(now_ms() + for_ms);
            self.sleep.set(Some((self.quiet_at_ms - now_ms() + LINGER_MS) as u32));
        }
    }

    pub fn play(&mut self, sound: &Sound, semitones: u8) {
        for note in &sound.notes {
            drop(self.schedule(sound, *note, semitones));
        }
        self.stay_awake(sound.length_ms().into());
    }

    fn schedule(&mut self, sound: &Sound, note: Note, semitones: u8) -> Result<(), JsValue> {
        let Some(context) = &self.context else { return Ok(()) };
        let bus = match &self.bus {
            Some(bus) => bus,
            None => self.bus.insert(context.create_gain()?),
        };
        bus.connect_with_audio_node(&context.destination())?;
        tone::schedule(context, bus, sound, note, semitones)
    }

    pub fn silence(&mut self) {
        if let Some(bus) = self.bus.take() {
            drop(bus.disconnect());
        }
        if let Some(Ok(suspending)) = self.context.as_ref().map(AudioContext::suspend) {
            ignore_failure(&suspending);
        }
        self.quiet_at_ms = 0.0;
        self.sleep.set(None);
    }
}
