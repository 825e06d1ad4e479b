//! Synthesises the game's sounds or plays a skin's recordings, and sleeps between them.

use memory_match_game::config::{Note, Sound};
use memory_match_game::records::digits;
use wasm_bindgen::JsValue;
use web_sys::{AudioBufferSourceNode, AudioContext, AudioContextOptions, GainNode};

use crate::dom::{Timer, attribute, find, find_all, now_ms, root};
use crate::promises::ignore_failure;
use crate::{Setup, tone};

/// Waking takes a moment, so audio stays awake between the taps of a move.
const LINGER_MS: f64 = 1_200.0;
/// A fraction of a card's turn. The smallest buffer would wake the processor several times as often.
const BUFFER_SECONDS: f64 = 0.04;
/// How long audio stays awake for a recording that plays once, and for one that repeats.
const RECORDING_MS: [f64; 2] = [15e3, 864e5];

pub struct Audio {
    context: Option<AudioContext>,
    /// Everything that is sounding passes through it, so that one cut silences all.
    bus: Option<GainNode>,
    /// It would go on for ever, even unheard.
    repeating: Option<AudioBufferSourceNode>,
    quiet_at_ms: f64,
    sleep: Timer,
}

impl Audio {
    pub fn new() -> Self {
        Self {
            context: None,
            bus: None,
            repeating: None,
            quiet_at_ms: 0.0,
            sleep: Timer::new(|player, _| player.audio.silence()),
        }
    }

    /// Call during a gesture that browsers accept. Until then, nothing sounds.
    pub fn unlock(&mut self, setup: &Setup) {
        if let Some(context) = self.context() {
            find_all(&root(), "[data-plays=once]").iter().for_each(|recording| setup.decode(recording, context, None));
        }
        self.stay_awake(0.0);
    }

    fn context(&mut self) -> Option<&AudioContext> {
        if self.context.is_none() {
            let options = AudioContextOptions::new();
            options.set_latency_hint_f64(BUFFER_SECONDS);
            self.context = AudioContext::new_with_context_options(&options).ok();
        }
        self.context.as_ref()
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
        let (context, bus) = self.output()?;
        tone::schedule(context, bus, sound, note, semitones)
    }

    /// False if the medium with this number is no recording of the skin's.
    pub fn play_recording(&mut self, number: u32, setup: &Setup) -> bool {
        let Some(recording) = find(&["[data-plays]#m", &digits(number.into())].concat()) else { return false };
        let repeats = attribute(&recording, "data-plays") == "again";
        // Music that starts with the page waits in a suspended context for the first tap.
        if repeats {
            self.context();
        }
        if let Ok((context, bus)) = self.output()
            && let Ok(source) = context.create_buffer_source()
        {
            source.set_loop(repeats);
            drop(source.connect_with_audio_node(bus));
            setup.decode(&recording, context, Some(&source));
            self.repeating = repeats.then_some(source).or(self.repeating.take());
            self.stay_awake(RECORDING_MS[usize::from(repeats)]);
        }
        true
    }

    fn output(&mut self) -> Result<(&AudioContext, &GainNode), JsValue> {
        let context = self.context.as_ref().ok_or(JsValue::NULL)?;
        let bus = match self.bus.take() {
            Some(bus) => bus,
            None => context.create_gain()?,
        };
        let bus = self.bus.insert(bus);
        bus.connect_with_audio_node(&context.destination())?;
        Ok((context, bus))
    }

    pub fn silence(&mut self) {
        self.repeating.take().into_iter().for_each(|source| source.set_loop(false));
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
