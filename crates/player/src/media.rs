//! A lesson's pictures, sounds and speech. Each medium waits in the page as text until a round needs it.

use memory_match_game::records::digits;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlAudioElement, HtmlImageElement, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice,
};

use crate::PLAYS_LESSONS;
use crate::dom::{attribute, by_id, create, find_all, set_attribute, window};

#[derive(Default)]
pub struct Media {
    /// Held so that the browser keeps this round's pictures loaded.
    pictures: Vec<HtmlImageElement>,
    clip: Option<HtmlAudioElement>,
    speech: Option<SpeechSynthesis>,
}

fn load_into(element: &Element, number: &str) {
    set_attribute(element, "src", &by_id(&["m", number].concat()).text_content().unwrap_or_default());
}

pub fn attach_pictures(parent: &Element) {
    if !PLAYS_LESSONS {
        return;
    }
    for picture in find_all(parent, "[data-medium]:not([src])") {
        load_into(&picture, &attribute(&picture, "data-medium"));
    }
}

impl Media {
    pub fn prepare(&mut self, pictures: &[u32]) {
        self.pictures.clear();
        for &number in pictures {
            let picture = create("img");
            load_into(&picture, &digits(number.into()));
            self.pictures.push(picture.unchecked_into());
        }
    }

    pub fn play(&mut self, number: u32) {
        self.silence();
        let clip = self.clip.get_or_insert_with(|| create("audio").unchecked_into());
        load_into(clip, &digits(number.into()));
        // A clip that is cut short or cannot be decoded rejects, and the game goes on.
        if let Ok(playing) = clip.play() {
            crate::transfer::ignore_failure(&playing);
        }
    }

    pub fn speak(&mut self, text: &str, language: &str) {
        self.silence();
        let (Ok(utterance), Ok(speech)) = (SpeechSynthesisUtterance::new_with_text(text), window().speech_synthesis())
        else {
            return;
        };
        // A remote voice would send the words off the device.
        let voices = speech.get_voices();
        let local_voice = |prefix: &str| {
            let mut voices = voices.iter().map(SpeechSynthesisVoice::unchecked_from_js);
            voices.find(|voice| voice.local_service() && voice.lang().starts_with(prefix))
        };
        let voice = local_voice(language).or_else(|| local_voice(language.split('-').next().unwrap_or(language)));
        if voice.is_some() || voices.length() == 0 {
            utterance.set_voice(voice.as_ref());
            utterance.set_lang(language);
            speech.speak(&utterance);
            self.speech = Some(speech);
        }
    }

    pub fn silence(&mut self) {
        if let Some(clip) = &self.clip {
            drop(clip.pause());
        }
        if let Some(speech) = self.speech.take() {
            speech.cancel();
        }
    }
}
