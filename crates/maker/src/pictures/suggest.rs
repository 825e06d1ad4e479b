//! Finds a picture for each word of a list. "Pain" is bread in French only, so a word is read in its column's language,
//! and anything less certain is marked as such.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::LazyLock;

use memory_match_author::deck::Face;

use super::spelling::{forms, has_accents, has_accents_of, is_latin, plain};
use super::{Name, PictureId, all, has_picture};
use crate::draft::Row;
use crate::language::Language;

/// Rows beyond these wait for the next go.
const MOST_ROWS: usize = 200;
/// A longer text is a sentence, in bytes.
const LONGEST_WORD: usize = 60;
/// Shorter words are often spelt alike by chance, in two languages or but for an accent.
const DISTINCTIVE_LETTERS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub row: usize,
    /// The card that would get the picture.
    pub side: usize,
    pub picture: Option<PictureId>,
    /// The language that the word was read in.
    pub language: &'static str,
    /// At first, whether the picture is certain.
    pub is_accepted: bool,
}

/// One thing that a word names.
#[derive(Clone, Copy)]
struct Meaning {
    picture: PictureId,
    language: &'static str,
    /// It has another sense in that language, or is the name only if its accents are ignored.
    is_doubtful: bool,
    /// It could hardly be a word of another language.
    is_distinctive: bool,
}

/// What one side's words have in common.
struct Column {
    language: Option<&'static str>,
    shelf: Option<&'static str>,
    /// Most of its words have a picture, though in no one language.
    is_mixed: bool,
}

/// One for each row that has a word and no picture: first those for which a picture was found. `own` is the user's language.
pub fn suggest(rows: &[Rc<Row>], own: &'static str) -> Vec<Suggestion> {
    let is_word = |face: &Face| !face.text.trim().is_empty() && face.text.len() <= LONGEST_WORD;
    let wants_one = |faces: &[Face]| faces.iter().any(is_word) && !faces.iter().any(has_picture);
    let rows = Vec::from_iter(rows.iter().map(|row| &row.set.faces[..]).enumerate().filter(|it| wants_one(it.1)));
    let of_face = |face: &Face| if is_word(face) { meanings(face, own) } else { Vec::new() };
    let meanings = Vec::from_iter(rows.iter().map(|(_, faces)| Vec::from_iter(faces.iter().map(of_face))));
    let column = |side| Column::of(&Vec::from_iter(meanings.iter().filter_map(|row| row.get(side))), own);
    let columns = [0, 1, 2].map(column);
    let known_rows = meanings.iter().filter(|row| row.iter().any(|word| !word.is_empty())).count();
    let is_about_things = known_rows * 3 >= rows.len();

    let (mut found, mut others) = (Vec::new(), Vec::new());
    for ((row, faces), meanings) in rows.into_iter().zip(&meanings) {
        let is_copy = |side: usize| faces[..side].iter().any(|earlier| earlier.looks_like(&faces[side]));
        let (words, free): (Vec<_>, Vec<_>) = (0..faces.len()).partition(|&it| !faces[it].is_empty() && !is_copy(it));
        let read = |&side: &usize| Some((side, columns.get(side)?.read(&meanings[side], own)?));
        let readings = Vec::from_iter(words.iter().filter_map(read));
        let Some(&(side, (meaning, is_certain))) = readings.first() else {
            let side = free.first().copied().unwrap_or(0);
            others.push(Suggestion { row, side, picture: None, language: own, is_accepted: false });
            continue;
        };
        // A translation settles what a word means, and a second card that is none casts doubt on it.
        let is_shared = |it: &&Meaning| {
            readings.iter().all(|(other, _)| meanings[*other].iter().any(|other| other.picture == it.picture))
        };
        let (meaning, is_accepted) = match [meaning].iter().chain(&meanings[side]).find(is_shared) {
            Some(&shared) if readings.len() > 1 => (shared, true),
            Some(_) => (meaning, is_certain && (words.len() == 1 || is_about_things)),
            None => (meaning, false),
        };
        let (side, picture) = (free.first().copied().unwrap_or(side), Some(meaning.picture));
        found.push(Suggestion { row, side, picture, language: meaning.language, is_accepted });
    }
    found.into_iter().chain(others).take(MOST_ROWS).collect()
}

/// Every name by its plain spelling, everyday words first. All names of a dog lead to the one picture of it.
static INDEX: LazyLock<HashMap<&str, Vec<(PictureId, &Name)>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<(PictureId, &Name)>> = HashMap::new();
    for is_everyday in [true, false] {
        for (id, picture) in all().iter().enumerate().filter(|(_, it)| it.names[0].is_everyday == is_everyday) {
            let mut namesakes = index.get(picture.names[0].plain.as_str()).into_iter().flatten();
            let earlier = namesakes.find(|(_, name)| name.language == "en" && !is_everyday).map(|(id, _)| *id);
            for name in &picture.names {
                let named = index.entry(name.plain.as_str()).or_default();
                let place = if name.is_everyday { named.partition_point(|it| it.1.is_everyday) } else { named.len() };
                named.insert(place, (earlier.unwrap_or(id), name));
            }
        }
    }
    index
});

/// In the card's language if it has one. Otherwise in all, the user's `own` first.
fn meanings(face: &Face, own: &str) -> Vec<Meaning> {
    let (word, mut meanings) = (plain(&face.text), Vec::new());
    let languages = Language::of(own).into_iter().chain(Language::all().iter().filter(|it| it.tag != own));
    for language in languages.filter(|it| face.lang.is_empty() || face.lang.split('-').next() == Some(it.tag)) {
        for form in forms(&word, language) {
            let names = INDEX.get(form.plain.as_str()).into_iter().flatten();
            let mut names = Vec::from_iter(names.filter(|(_, name)| name.language == language.tag));
            let Some(&&(first, best)) = names.first() else { continue };
            let is_long = form.plain.chars().count() >= DISTINCTIVE_LETTERS;
            let has_its_accents = names.iter().any(|(_, name)| has_accents_of(&face.text, name.text));
            let is_spelt_so = has_its_accents || form.was_plural || !is_latin(&word);
            // Accents get left out, but one that was typed is meant: "papá" is no potato.
            if !is_spelt_so && has_accents(&face.text) {
                continue;
            }
            // The fruit and the colour are both "orange". Any other name of a second picture is only a near miss.
            names.retain(|(id, name)| std::ptr::eq(*name, best) || name.is_everyday && *id != first);
            let is_homonym = names.len() > 1 || [&word, &form.plain].iter().any(|it| language.homonyms.contains(it));
            meanings.extend(names.iter().map(|&&(picture, _)| Meaning {
                picture,
                language: language.tag,
                is_doubtful: is_homonym || !(is_spelt_so || is_long),
                is_distinctive: !face.lang.is_empty()
                    || form.had_article
                    || !is_latin(&word)
                    || is_long && !form.was_plural,
            }));
            break;
        }
    }
    meanings
}

impl Column {
    fn of(words: &[&Vec<Meaning>], own: &'static str) -> Self {
        // Two names of one thing, such as "Turkey" and "Peru", say no more of a list than one does.
        let (all_words, mut seen) = (words.len(), HashSet::new());
        let words = Vec::from_iter(words.iter().filter(|word| word.first().is_some_and(|it| seen.insert(it.picture))));
        let known = words.len();
        // The one of these that at least two, and half, of the known words have. Of equals, the last.
        let prevailing = |keys: &mut dyn Iterator<Item = &'static str>, key_of: fn(&Meaning) -> &str| {
            let count = |key| words.iter().filter(|word| word.iter().any(|it| key_of(it) == key)).count();
            let best = keys.map(|key| (count(key), key)).max_by_key(|(count, _)| *count);
            best.filter(|(count, _)| *count >= 2 && count * 2 >= known).map(|(_, key)| key)
        };
        let language = prevailing(&mut Language::all().iter().map(|it| it.tag).chain([own]), |it| it.language);
        let shelf = prevailing(&mut super::SHELVES.into_iter(), |it| all()[it.picture].shelf);
        Self { language, shelf, is_mixed: language.is_none() && known * 2 > all_words }
    }

    /// The likeliest meaning of one of its words, and whether that is certain.
    fn read(&self, meanings: &[Meaning], own: &str) -> Option<(Meaning, bool)> {
        let expected = self.language.unwrap_or(own);
        let is_expected = meanings.iter().any(|meaning| meaning.language == expected);
        let likely = Vec::from_iter(meanings.iter().filter(|meaning| meaning.language == expected || !is_expected));
        // Among animals, a bat is one.
        let fitting = likely.iter().find(|meaning| Some(all()[meaning.picture].shelf) == self.shelf);
        let meaning = **fitting.or(likely.first())?;
        let is_plain = !meaning.is_doubtful && likely.iter().all(|other| other.picture == meaning.picture);
        let is_its_language = is_expected || meaning.is_distinctive || self.is_mixed;
        Some((meaning, is_its_language && (is_plain || fitting.is_some())))
    }
}
