//! Whether a column says how the words of another are pronounced.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::content::script_of;
use super::survey::Profile;
use crate::notation::plain;
use crate::script::{Script, is_han, is_kana};

const INITIALS: &str = "zh ch sh b p m f d t n l g k h j q x r z c s y w ";
const FINALS: &str =
    "iang iong uang ang eng ing ong ian iao uai uan ai ei ao ou an en er ia ie iu in ua uo ui un ue ve a o e i u v";
const ONSETS: &str =
    "tch ssh cch kky ppy tts sh ch ts ky gy ny hy by py my ry kk ss tt pp k g s z t d n h b p m y r w f j ";
const VOWELS: &str = "an in un en on a i u e o";

/// Whether `column` is in the phonetic alphabet, whatever the other columns are.
pub fn is_phonetic(column: &Profile) -> bool {
    column.has_share(70, is_transcription)
}

pub fn is_transcription(text: &str) -> bool {
    let is_between = |open, close| text.len() > 2 && text.starts_with(open) && text.ends_with(close);
    is_between('/', '/') || is_between('[', ']') || text.contains(|c| "ˈˌːɪʊʌɒɑɔɜʃʒʁɐ".contains(c))
}

/// Whether `column` is the kana, pinyin or romaji of `word`.
pub fn is_reading_of(column: &Profile, word: &Profile) -> bool {
    // A word in kana is its own reading.
    let copies = column.beside(word).filter(|(word, text)| word == text).count();
    let in_han = word.texts().filter(|text| text.contains(is_han)).count();
    let has_han = in_han > 0 && (in_han + copies) * 10 >= word.texts().count() * 3;
    let is_japanese = word.texts().any(|text| text.contains(is_kana));
    let is_in_kana = |text: &str| text.contains(is_kana) && !text.contains(is_han);
    let is_furigana = |(word, text): (&str, &str)| text.contains('[') && plain(text) == word;
    has_han && (column.has_share(90, is_in_kana) || column.beside(word).take(20).any(is_furigana))
        || has_han && !is_japanese && column.has_share(80, |text| is_spelt_with(text, INITIALS, FINALS))
        || word.script() == Some(Script::Han) && column.has_share(90, |text| is_spelt_with(text, ONSETS, VOWELS))
}

/// How well the lengths of a column in Latin letters follow those of a word in another alphabet, from -1 to 1.
/// A transliteration follows closely, and a translation hardly.
pub fn follows_in_length(column: &Profile, word: &Profile) -> f64 {
    let length = |text: &str| text.nfd().filter(|c| c.is_alphabetic()).take(60).count() as f64;
    let lengths = Vec::from_iter(column.beside(word).map(|(word, text)| [length(word), length(text)]));
    let means = [0, 1].map(|side| lengths.iter().map(|both| both[side]).sum::<f64>() / lengths.len() as f64);
    let spread = |one: usize, other: usize| -> f64 {
        lengths.iter().map(|both| (both[one] - means[one]) * (both[other] - means[other])).sum()
    };
    let is_foreign = column.script() == Some(Script::Latin) && word.script().is_some_and(|it| it != Script::Latin);
    let correlation = spread(0, 1) / (spread(0, 0) * spread(1, 1)).sqrt();
    if is_foreign && lengths.len() >= 5 && correlation.is_finite() { correlation } else { 0.0 }
}

pub fn is_toned_pinyin(word: &str) -> bool {
    let has_tone =
        word.contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c)) || word.ends_with(['1', '2', '3', '4', '5']);
    has_tone && is_spelt_with(word, INITIALS, FINALS)
}

/// Whether every word is a run of syllables, each an onset and a rhyme.
fn is_spelt_with(text: &str, onsets: &str, rhymes: &str) -> bool {
    let letters: String = text.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).take(80).collect();
    let is_run = |word: &str| {
        let mut starts_syllable = vec![false; word.len() + 1];
        starts_syllable[0] = true;
        for at in word.char_indices().map(|(at, _)| at) {
            let cores = onsets.split(' ').filter_map(|onset| word[at..].strip_prefix(onset));
            for rest in cores.flat_map(|core| rhymes.split(' ').filter_map(|rhyme| core.strip_prefix(rhyme))) {
                starts_syllable[word.len() - rest.len()] |= starts_syllable[at];
            }
        }
        // Beijing's final r.
        starts_syllable[word.len()] || onsets == INITIALS && word.ends_with('r') && starts_syllable[word.len() - 1]
    };
    script_of(text) == Some(Script::Latin) && letters.split(|c: char| !c.is_alphabetic()).all(is_run)
}
