//! Where a word may break on a card that is too narrow for it. A browser hyphenates only the languages that it has a
//! dictionary for, and most lists name no language.

const VOWELS: &str = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüıаеёиоуыэюяαεηιουωάέήίόύώ";
/// Consonants that begin a syllable together.
const CLUSTERS: &str = "sch bl br ch cl cr dr fl fr gl gr ph pl pr sh th tr";
/// No fewer letters are left before a break, and one more after it.
const LEAST_LETTERS: usize = 2;

/// Up to the end of the Cyrillic letters. Other scripts break in other ways.
fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || ('\u{c0}'..='\u{52f}').contains(&letter)
}

fn is_vowel(letter: char) -> bool {
    VOWELS.chars().any(|vowel| vowel == letter.to_ascii_lowercase())
}

/// The text, cut before each consonant or cluster that leads from one vowel to the next.
pub fn syllables(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut run, mut has_vowel) = (Vec::new(), 0, 0, false);
    for (place, letter) in text.char_indices() {
        let rest = &text[place..];
        let onset = CLUSTERS.split(' ').find(|cluster| rest.starts_with(cluster)).map_or(1, str::len);
        let leads_to_vowel = !is_vowel(letter) && rest.chars().nth(onset).is_some_and(is_vowel);
        let has_room =
            run >= LEAST_LETTERS && rest.chars().take_while(|&it| is_letter(it)).nth(LEAST_LETTERS).is_some();
        if has_vowel && leads_to_vowel && has_room {
            parts.push(&text[start..place]);
            (start, has_vowel) = (place, false);
        }
        (run, has_vowel) = if is_letter(letter) { (run + 1, has_vowel || is_vowel(letter)) } else { (0, false) };
    }
    parts.push(&text[start..]);
    parts
}
