//! Which writing system a letter belongs to, as far as reading a list needs to know.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Han,
    Kana,
    Hangul,
    Other,
}

impl Script {
    /// Nothing, for what is no letter.
    pub fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '々'
            | '〆'
            | '〇'
            | 'ヶ'
            | '\u{3400}'..='\u{9fff}'
            | '\u{f900}'..='\u{faff}'
            | '\u{20000}'..='\u{3ffff}' => Self::Han,
            '\u{3041}'..='\u{30fa}' | 'ー' | '\u{ff66}'..='\u{ff9f}' => Self::Kana,
            _ if !letter.is_alphabetic() => return None,
            ..'\u{370}' | '\u{1d00}'..='\u{1eff}' | '\u{2070}'..='\u{209f}' | 'Ａ'..='ｚ' => Self::Latin,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}' | '\u{ac00}'..='\u{d7af}' => Self::Hangul,
            _ => Self::Other,
        })
    }
}

pub fn is_han(letter: char) -> bool {
    Script::of(letter) == Some(Script::Han)
}

pub fn is_kana(letter: char) -> bool {
    Script::of(letter) == Some(Script::Kana)
}
