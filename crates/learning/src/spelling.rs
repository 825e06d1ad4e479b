//! Whether a typed answer is right. Unicode's tables would burden the player, so the caller lends those that it has.

use std::ops::RangeInclusive;

const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
/// In a shorter word, one letter is too large a part of it to be a slip.
const SHORTEST_WITH_A_SLIP: usize = 3;
const LONGEST_TYPED: usize = 60;

/// Gives a text in lower case, with its accents apart from their letters (Unicode's NFD).
pub type Decompose<'a> = &'a dyn Fn(&str) -> String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Right,
    /// With the answer that it is close to.
    Almost(&'a str),
    Wrong,
}

/// Whether an ordinary keyboard can write it, and it is short enough to ask for.
pub fn can_be_typed(answer: &str) -> bool {
    let is_a_sign = |letter| {
        matches!(letter, '\n' | '²' | '³' | '¹' | '¼'..='¾' | '×' | '÷' | '\u{2070}'..='\u{209f}' | '\u{1f000}'..='\u{1ffff}')
            || ('\u{2100}'..='\u{2bff}').contains(&letter) && letter != '−'
    };
    (1..=LONGEST_TYPED).contains(&answer.chars().count()) && !answer.chars().any(is_a_sign)
}

/// `right` are the deck's answers to this prompt. `others` are those to other prompts, which are never a slip.
pub fn judge<'a>(typed: &str, right: &[&'a str], others: &[&str], decompose: Decompose) -> Verdict<'a> {
    let letters = |text: &str| plain_letters(&decompose(text));
    let (typed, right) = (letters(typed), alternatives(right));
    if right.iter().any(|answer| letters(answer) == typed) {
        return Verdict::Right;
    }
    let is_roman_numeral = |answer: &str| answer.bytes().all(|letter| b"IVXLCDM".contains(&letter));
    match right.into_iter().find(|answer| !is_roman_numeral(answer) && is_slip(&typed, &letters(answer))) {
        Some(answer) if alternatives(others).iter().all(|other| letters(other) != typed) => Verdict::Almost(answer),
        _ => Verdict::Wrong,
    }
}

/// The letters of a text in lower case that a pupil's keyboard may lack.
pub fn is_accented(letter: char) -> bool {
    matches!(letter, '¡' | '¿' | 'ß'..='ö' | 'ø'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' | 'ά'..='ΰ' | 'ϊ'..='ώ' | 'ё')
}

/// Each answer, and each side of one such as `big / large`. Neither `3/4` nor `km/h` has sides.
fn alternatives<'a>(answers: &[&'a str]) -> Vec<&'a str> {
    let mut all = Vec::new();
    for &answer in answers {
        let is_a_word = |side: &str| !side.chars().any(is_digit) && (side.len() > 2 || side.contains(' '));
        if answer.contains('/') && answer.split('/').all(is_a_word) {
            all.extend(answer.split('/').map(str::trim_ascii).filter(|side| !side.is_empty()));
        }
        all.push(answer);
    }
    all
}

/// Without stray spaces, and without the differences that a keyboard makes by itself.
fn plain_letters(decomposed: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in decomposed.chars() {
        let letter = match letter {
            '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(letter) - 0xfee0) as u8),
            '\t' | '\n' | '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '‘' | '’' | 'ʼ' => '\'',
            '“' | '”' => '"',
            '‐' | '–' | '—' | '−' => '-',
            // These are what a capital may stand for, besides its usual small letter.
            'ς' => 'σ',
            'ı' => 'i',
            other => other,
        };
        match (letters.last(), letter) {
            (None | Some(' ' | '/'), ' ') | (Some('i'), '\u{307}') | (_, '\u{200b}' | '\u{2060}' | '\u{feff}') => {
                continue;
            }
            (Some(' '), '/' | '?' | '!') => drop(letters.pop()),
            _ => {}
        }
        letters.push(letter);
    }
    letters.pop_if(|last| *last == ' ');
    letters
}

fn is_digit(letter: char) -> bool {
    matches!(letter, '0'..='9' | '٠'..='٩' | '۰'..='۹' | '०'..='९' | '০'..='৯')
}

/// Whether only accents differ, or one letter is wrong, missing, spare or changed with its neighbour.
fn is_slip(typed: &[char], answer: &[char]) -> bool {
    let only =
        |letters: &[char], is_kept: fn(char) -> bool| Vec::from_iter(letters.iter().copied().filter(|it| is_kept(*it)));
    if answer.iter().copied().any(is_digit) {
        // A number is right or wrong, though the words beside it may have a slip.
        let is_of_a_number = |letter: char| is_digit(letter) || letter.is_ascii_punctuation();
        let words = answer.iter().filter(|letter| !is_of_a_number(**letter) && **letter != ' ');
        if words.count() <= SHORTEST_WITH_A_SLIP || only(typed, is_of_a_number) != only(answer, is_of_a_number) {
            return false;
        }
    }
    let is_bare = |letter| !COMBINING_ACCENTS.contains(&letter) && !matches!(letter, '¡' | '¿');
    let (typed, answer) = (only(typed, is_bare), only(answer, is_bare));
    let same_start = typed.iter().zip(&answer).take_while(|(ours, theirs)| ours == theirs).count();
    let (ours, theirs) = (&typed[same_start..], &answer[same_start..]);
    let after = |our_count: usize, their_count: usize| {
        ours.get(our_count..).is_some_and(|rest| Some(rest) == theirs.get(their_count..))
    };
    let is_swap = matches!((ours, theirs), ([a, b, ..], [c, d, ..]) if a == d && b == c) && after(2, 2);
    after(0, 0) || answer.len() >= SHORTEST_WITH_A_SLIP && (after(1, 1) || after(1, 0) || after(0, 1) || is_swap)
}
