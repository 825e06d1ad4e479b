//! Synthesises the game's sounds, and sleeps between them.

use memory_match_game::config::{Note, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode, OscillatorType};

use crate::dom::{Timer, now_ms};
use crate::transfer::ignore_failure;

/// Waking takes a moment, so audio stays awake between the taps of a move.
const LINGER_MS: f64 = 1_200.0;
const ATTACK_SECONDS: f64 = 0.006;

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

    fn schedule(
        &mut self,
        sound: &Sound,
        Note(pitch, start_ms, length_ms): Note,
        semitones: u8,
    ) -> Result<(), JsValue> {
        let Some(context) = &self.context else { return Ok(()) };
        let bus = match &self.bus {
            Some(bus) => bus,
            None => self.bus.insert(context.create_gain()?),
        };
        bus.connect_with_audio_node(&context.destination())?;
        let start = context.current_time() + f64::from(start_ms) / 1000.0;
        let end = start + ATTACK_SECONDS + f64::from(length_ms) / 1000.0;

        let envelope = context.create_gain()?;
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(f32::from(sound.volume) / 100.0, start + ATTACK_SECONDS)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.001, end)?;
        envelope.connect_with_audio_node(bus)?;

        let tone = context.create_oscillator()?;
        let waves = [OscillatorType::Sine, OscillatorType::Triangle, OscillatorType::Square, OscillatorType::Sawtooth];
        tone.set_type(waves[sound.wave as usize]);
        let above_a4 = f64::from(pitch) + f64::from(semitones) - 69.0;
        tone.frequency().set_value((440.0 * js_sys::Math::pow(2.0, above_a4 / 12.0)) as f32);
        tone.connect_with_audio_node(&envelope)?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)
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
