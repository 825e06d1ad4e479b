//! Readings, which are set above their word: `学校[がっこう]`, or for any other word `｜ability[əˈbɪləti]`.

use super::marks::{GUARD, Part};
use crate::script::{is_han, is_kana};

/// Marks where a word starts, as in Japanese typesetting.
const START: char = '｜';
const LONGEST_READING: usize = 200;

/// How to write a word with its reading, after the text `before`. The word stays alone where the reading adds nothing
/// or cannot be written.
pub fn written(before: &str, word: &str, reading: &str) -> String {
    let is_writable = |text: &str| !text.is_empty() && !text.contains(['[', ']', START, '\n', '\\', '$']);
    let reading = reading.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(reading).trim();
    if super::plain(reading) == word {
        return reading.into();
    } else if !is_writable(word) || !is_writable(reading) || reading.len() > LONGEST_READING {
        return word.into();
    }
    let is_clear = (before.is_empty() || before.ends_with(']')) && unmarked(word, reading) == Some(("", word));
    if is_clear { format!("{word}[{reading}]") } else { format!("{START}{word}[{reading}]") }
}

/// If `rest` starts with a reading of the end of `before`: the parts of both, and the reading's length.
pub(super) fn at<'a>(before: &'a str, rest: &'a str) -> Option<(Vec<Part<'a>>, usize)> {
    let inside = rest.strip_prefix('[')?;
    let reading = &inside[..inside.bytes().take(LONGEST_READING + 1).position(|byte| byte == b']')?];
    if reading.contains(['[', '\n', GUARD]) {
        return None;
    }
    let (lead, word) = match before.rsplit_once(START) {
        Some(marked) if !marked.1.is_empty() && !marked.1.contains('\n') && !reading.trim().is_empty() => marked,
        _ => unmarked(before, reading)?,
    };
    // The kana that both start or end with need no reading: 食[た]べる.
    let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(ours, theirs)| ours == theirs && is_kana(*ours)).map(|(kana, _)| kana.len_utf8()).sum()
    };
    let head = shared(&mut word.chars().zip(reading.chars()));
    let tail = shared(&mut word[head..].chars().rev().zip(reading[head..].chars().rev()));
    let (head, tail) = if head + tail < word.len().min(reading.len()) { (head, tail) } else { (0, 0) };
    let ruby = Part::Ruby { base: &word[head..word.len() - tail], reading: &reading[head..reading.len() - tail] };
    let lead = [lead, &word[..head]].into_iter().enumerate().filter(|(at, text)| *at == 0 || !text.is_empty());
    let parts = lead.map(|(_, text)| Part::Text(text)).chain([ruby, Part::Text(&word[word.len() - tail..])]);
    Some((parts.collect(), reading.len() + 2))
}

/// What stands before the word, and the word: its Chinese characters, with the kana that the reading has too.
fn unmarked<'a>(before: &'a str, reading: &str) -> Option<(&'a str, &'a str)> {
    let is_kana_reading = reading.contains(is_kana) && !reading.contains(|c: char| c.is_alphanumeric() && !is_kana(c));
    // Pinyin shows itself by its tones. Without them `学校[n]` or `意思[formal]` would be taken for it.
    let has_tone = |syllable: &str| {
        syllable.contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c))
            || syllable.starts_with(char::is_alphabetic) && syllable.ends_with(|c| ('1'..='5').contains(&c))
    };
    let is_zhuyin = reading.starts_with(|c| ('ㄅ'..='ㄯ').contains(&c));
    if !is_kana_reading && !is_zhuyin && (!reading.split(' ').any(has_tone) || reading.contains(is_han)) {
        return None;
    }
    let mut lead = before;
    loop {
        let kana = &lead[lead.trim_end_matches(is_kana).len()..];
        let rest = &lead[..lead.len() - kana.len()];
        let is_read = if lead.len() == before.len() { reading.ends_with(kana) } else { reading.contains(kana) };
        let earlier = rest.trim_end_matches(is_han);
        if !is_read || earlier.len() == rest.len() {
            lead = if is_read && reading.starts_with(kana) { rest } else { lead };
            break;
        }
        lead = earlier;
    }
    let word = Some(&before[lead.len()..]).filter(|word| word.contains(is_han))?;
    // Anki puts a space where a word starts, which is not shown.
    let unspaced = lead.strip_suffix(' ').filter(|lead| !lead.ends_with(|c: char| c.is_ascii_graphic() || c == ' '));
    Some((unspaced.unwrap_or(lead), word))
}
