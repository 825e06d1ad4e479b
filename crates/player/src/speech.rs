//! Reads aloud, and only with a voice that is on the device: any other would be sent the words.

use memory_match_game::Finding;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::Player;
use crate::dom::{Timer, window};

/// The list of voices comes late and in parts, and nothing tells when it is whole.
const LOOKS: u8 = 20;
const LOOK_MS: u32 = 100;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type Locale;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<Locale, JsValue>;
    #[wasm_bindgen(method)]
    fn maximize(this: &Locale) -> Locale;
    #[wasm_bindgen(method, getter, js_name = baseName)]
    fn base_name(this: &Locale) -> String;
}

pub struct Speech {
    /// A text and its language, for which no voice has been found yet.
    waiting: Option<(String, String)>,
    looks_left: u8,
    look: Timer,
    speaker: Option<SpeechSynthesis>,
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|it| it.is_object())
}

/// A browser begins to list them when it is first asked.
pub fn load_voices() {
    synthesis().map(|it| it.get_voices());
}

/// Language, script and region, under their current names: `iw` is `he-Hebr-IL`. Android writes `en_us` or `eng-US-f000`.
fn in_full(tag: &str) -> String {
    let mut parts = Vec::from_iter(tag.split(['-', '_']));
    // Voices know Norwegian by its usual written form, and WebKit does not know that the others are the same.
    parts[0] = match parts[0] {
        "no" => "nb",
        "cmn" => "zh",
        "tl" => "fil",
        language => language,
    };
    let locale = Locale::new(&parts.join("-")).or_else(|_| Locale::new(&parts[..parts.len().min(2)].join("-")));
    locale.map(|it| it.maximize().base_name()).unwrap_or_default()
}

/// The local voice of that language whose script and region agree best. Of equals, the device's own choice or its first.
fn best_voice(synthesis: &SpeechSynthesis, language: &str) -> Option<SpeechSynthesisVoice> {
    let (wanted, mut best, mut best_rank) = (in_full(language), None, 1);
    let voices = synthesis.get_voices();
    for voice in voices.iter().map(SpeechSynthesisVoice::unchecked_from_js).filter(|it| it.local_service()) {
        let offered = in_full(&voice.lang());
        let agreeing =
            wanted.split('-').zip(offered.split('-')).take_while(|(ours, its)| ours == its && !its.is_empty());
        let rank = 2 * agreeing.count() + usize::from(voice.default());
        if rank > best_rank {
            (best, best_rank) = (Some(voice), rank);
        }
    }
    best
}

impl Speech {
    pub fn new() -> Self {
        Self { waiting: None, looks_left: LOOKS, look: Timer::new(|player, _| player.look_for_voice()), speaker: None }
    }

    /// At once if it can, since Safari on a phone speaks only during a tap.
    pub fn say(&mut self, text: String, language: String) {
        if self.speak(&text, &language).is_none() {
            self.waiting = Some((text, language));
            self.look.set(Some(LOOK_MS));
        }
    }

    fn speak(&mut self, text: &str, language: &str) -> Option<()> {
        let synthesis = synthesis()?;
        let voice = best_voice(&synthesis, language)?;
        let utterance = SpeechSynthesisUtterance::new_with_text(text).ok()?;
        // Android goes by the language alone.
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        self.speaker.insert(synthesis).speak(&utterance);
        Some(())
    }

    pub fn silence(&mut self) {
        self.waiting = None;
        if let Some(speaker) = self.speaker.take() {
            speaker.cancel();
        }
    }
}

impl Player {
    fn look_for_voice(&mut self) {
        let speech = &mut self.speech;
        let Some((text, language)) = speech.waiting.take() else { return };
        if speech.looks_left == 0 {
            return self.report(Finding::NoVoice);
        }
        speech.looks_left -= 1;
        speech.say(text, language);
    }
}
