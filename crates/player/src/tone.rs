//! One note of a sound. The teacher's page plays its own with this file too.

use memory_match_game::config::{Note, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode, OscillatorType, js_sys};

const ATTACK_SECONDS: f64 = 0.006;

pub fn schedule(
    context: &AudioContext,
    bus: &GainNode,
    sound: &Sound,
    Note(pitch, start_ms, length_ms): Note,
    semitones: u8,
) -> Result<(), JsValue> {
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
