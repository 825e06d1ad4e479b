//! `[anki:tts lang=es_ES]…[/anki:tts]`, which Anki reads aloud and does not show.

use crate::read::table::language_tag;

#[derive(Default)]
pub struct Speech {
    pub shown: String,
    pub spoken: String,
    /// Empty if it is not known.
    pub language: String,
}

impl Speech {
    pub fn of(mut text: &str) -> Self {
        let mut speech = Self::default();
        while let Some((before, tag)) = text.split_once("[anki:tts")
            && let Some((options, rest)) = tag.split_once(']')
            && let Some((spoken, after)) = rest.split_once("[/anki:tts]")
        {
            speech.shown += before;
            speech.spoken.extend([spoken, " "]);
            let named = options.split(' ').find_map(|option| option.strip_prefix("lang="));
            speech.language = named.map(language).unwrap_or_default();
            text = after;
        }
        speech.shown += text;
        speech
    }
}

/// The tag for a language as Anki writes it.
pub fn language(written: &str) -> String {
    language_tag(&written.replace('_', "-")).unwrap_or_default()
}
