//! Puts a picture on a card.

use memory_match_author::deck::{Face, Medium};
use memory_match_author::media;

use super::{Picture, is_colour};

/// A card's text without the emoji that it starts with. A colour has no words.
pub fn words_of(text: &str) -> &str {
    let is_emoji = |sign: char| matches!(sign, '\u{1f000}'..='\u{1faff}' | '☀'..='➿' | '⌚'..='⏿' | '⬛'..='⭕' | '\u{200d}' | '\u{fe0f}');
    if is_colour(text) { "" } else { text.trim_start_matches(|sign: char| is_emoji(sign) || sign.is_whitespace()) }
}

pub fn has_picture(face: &Face) -> bool {
    face.image.is_some() || words_of(&face.text) != face.text.trim_start()
}

impl Picture {
    /// The drawing that shows it, where text cannot: a symbol, or a colour that shares its card with words.
    pub fn drawing(&self, has_words: bool) -> Option<Medium> {
        let content = match self.symbol {
            Some(symbol) => symbol.svg.as_symbol(),
            None if has_words && is_colour(self.text) => {
                format!(r##"<circle cx="24" cy="24" r="23" fill="{}" stroke="#888"/>"##, self.text)
            }
            None => return None,
        };
        let size = r#"viewBox="0 0 48 48" width="480" height="480""#;
        media::prepare(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{content}</svg>"#).as_bytes()).ok()
    }

    /// The text of a card that shows it without a drawing, above any words.
    pub fn above(&self, words: &str) -> String {
        if words.is_empty() { self.text.into() } else { format!("{}\n{words}", self.text) }
    }
}
