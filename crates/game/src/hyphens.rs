//! Where a word may break on a card that is too narrow for it. A browser hyphenates only the languages that it has a
//! dictionary for, and most lists name no language.

const SOFT_HYPHEN: char = '\u{ad}';
const VOWELS: &str = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüıаеёиоуыэюяαεηιουωάέήίόύώ";
/// Consonants that begin a syllable together.
const CLUSTERS: &str = "bl br ch cl cr dr fl fr gl gr ph pl pr sh th tr";
/// No fewer letters are left on either side of a break.
const LEAST_LETTERS: usize = 2;

/// The text with a soft hyphen before each consonant, or cluster, that leads from one vowel to the next.
pub fn with_soft_hyphens(text: &str) -> String {
    let letters = Vec::from_iter(text.chars().filter(|&letter| letter != SOFT_HYPHEN));
    let lower = |place: usize| letters.get(place).map_or(' ', char::to_ascii_lowercase);
    // Up to the end of the Cyrillic letters. Other scripts break in other ways.
    let is_letter = |place| matches!(lower(place), 'a'..='z' | '\u{c0}'..='\u{52f}');
    let is_vowel = |place| VOWELS.chars().any(|vowel| vowel == lower(place));
    let is_cluster = |place| CLUSTERS.split(' ').any(|pair| pair.chars().eq([lower(place), lower(place + 1)]));
    let (mut marked, mut run, mut has_vowel) = (String::new(), 0, false);
    for (place, &letter) in letters.iter().enumerate() {
        let leads_to_vowel = !is_vowel(place) && is_vowel(place + 1 + usize::from(is_cluster(place)));
        let has_room = run >= LEAST_LETTERS && (place..=place + LEAST_LETTERS).all(is_letter);
        if has_vowel && leads_to_vowel && has_room {
            marked.push(SOFT_HYPHEN);
            has_vowel = false;
        }
        marked.push(letter);
        (run, has_vowel) = if is_letter(place) { (run + 1, has_vowel || is_vowel(place)) } else { (0, false) };
    }
    marked
}
