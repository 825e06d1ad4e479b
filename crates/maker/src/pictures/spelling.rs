//! The ways in which one word gets typed: in any case, with or without accents, after an article, or as a plural.

use unicode_normalization::UnicodeNormalization;

use crate::language::Language;

/// Lower case with no accents or vowel marks, katakana as hiragana, and one space for any run of punctuation.
pub fn plain(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars().flat_map(char::to_lowercase).nfd() {
        match letter {
            '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}' | '\u{640}' | '\u{93c}' | '\u{fe0f}' => {}
            'ß' => plain += "ss",
            'œ' => plain += "oe",
            'ı' => plain.push('i'),
            'ة' => plain.push('ه'),
            '\u{901}' => plain.push('\u{902}'),
            'ァ'..='ヶ' => plain.extend(char::from_u32(letter as u32 - ('ァ' as u32 - 'ぁ' as u32))),
            _ if letter.is_whitespace() || letter.is_ascii_punctuation() || "’–。、¿¡".contains(letter) => {
                plain.extend((!plain.is_empty() && !plain.ends_with(' ')).then_some(' '));
            }
            _ => plain.push(letter),
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}

/// What a word may be listed under.
pub struct Form {
    pub plain: String,
    pub had_article: bool,
    pub was_plural: bool,
}

/// The forms of a [`plain`] word in one language, the least changed first.
pub fn forms(word: &str, language: &Language) -> Vec<Form> {
    let without_article = language.articles.iter().filter_map(|article| word.strip_prefix(article.as_str()));
    let mut forms = Vec::new();
    for (word, had_article) in [(word, false)].into_iter().chain(without_article.map(|word| (word, true))) {
        forms.push(Form { plain: word.into(), had_article, was_plural: false });
        for (plural, singular) in &language.plurals {
            // Too many short words end like a plural: "Eis" is none of "Ei".
            let singular = word.strip_suffix(plural.as_str()).map(|stem| [stem, singular].concat());
            let singular = singular.filter(|it| it.len() > 2 || plural.len() > 2);
            forms.extend(singular.map(|plain| Form { plain, had_article, was_plural: true }));
        }
    }
    forms
}

pub fn is_latin(word: &str) -> bool {
    word.chars().any(|letter| letter.is_ascii_alphabetic())
}

pub fn has_accents(word: &str) -> bool {
    word.nfd().any(|mark| matches!(mark, '\u{300}'..='\u{36f}'))
}

/// Whether `typed` holds `name` with the same accents.
pub fn has_accents_of(typed: &str, name: &str) -> bool {
    let [typed, name] = [typed, name].map(|text| String::from_iter(text.to_lowercase().nfc()));
    typed.contains(&name)
}
