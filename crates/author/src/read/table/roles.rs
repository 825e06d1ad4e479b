//! What each column is for, by its heading, its contents and its script.

use super::content::{is_label, is_reference, is_sum, is_time_stamp, is_whole_number};
use super::heading::{Heading, is_known_tag, names_a_unit, row_number};
use super::readings::{follows_in_length, is_phonetic, is_reading_of};
use super::survey::Profile;
use super::units::heads_units;
use crate::read::attach::{is_sound_name, names_medium};
use crate::script::Script;

/// Those up to [`Role::Sound`] make faces. Where too few do, the others serve, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Term,
    Meaning,
    /// Text of which nothing more is known.
    Words,
    Picture,
    Sound,
    Reading,
    /// Numbers, which may be answers or pages.
    Number,
    Example,
    /// A few values, over and over.
    Category,
    Language,
    Grammar,
    Note,
    /// Row numbers, pages and ids.
    Reference,
    Unit,
    MostlyEmpty,
}

/// How many columns are compared with one another.
const COMPARED: usize = 8;

impl Role {
    pub fn makes_a_face(self) -> bool {
        self <= Self::Sound
    }

    pub fn is_text(self) -> bool {
        self <= Self::Words
    }
}

pub fn roles(columns: &[&Profile]) -> Vec<Role> {
    let fullest = columns.iter().map(|column| column.filled).max().unwrap_or(0);
    let role = |(at, column): (usize, &&Profile)| {
        let before = at.checked_sub(1).map(|before| columns[before]);
        let named = heads_units(column.name).then_some(Role::Unit).or_else(|| by_heading(&column.heading));
        let named = named.filter(|_| !column.has_share(90, is_time_stamp));
        let role = named.unwrap_or_else(|| by_content(column, before));
        let joins_a_face =
            matches!(role, Role::Reading | Role::Picture | Role::Sound) && at > 1 || role == Role::Reading;
        if column.filled * 2 <= fullest && !joins_a_face { Role::MostlyEmpty } else { role }
    };
    let mut roles = Vec::from_iter(columns.iter().enumerate().map(role));
    let texts = Vec::from_iter((0..columns.len()).filter(|&at| roles[at].is_text()).take(COMPARED));
    for &at in texts.iter().filter(|_| texts.len() > 2) {
        let others =
            Vec::from_iter(texts.iter().filter(|&&other| other != at && roles[other].is_text()).map(|&it| columns[it]));
        if roles[at] == Role::Words && others.len() >= 2 && !columns[at].heading.is_language() {
            roles[at] = by_neighbours(columns[at], &others).unwrap_or(Role::Words);
        }
    }
    roles
}

fn by_heading(heading: &Heading) -> Option<Role> {
    const MEANINGS: [(&[&str], Role); 10] = [
        (&["picture"], Role::Picture),
        (&["sound"], Role::Sound),
        (&["note", "comment", "alt"], Role::Note),
        (&["example"], Role::Example),
        (&["grammar"], Role::Grammar),
        (&["group"], Role::Unit),
        (&["number"], Role::Reference),
        (&["reading"], Role::Reading),
        (&["definition", "translation", "answer", "capital", "date", "back"], Role::Meaning),
        (&["word", "script", "question", "country", "event", "front"], Role::Term),
    ];
    MEANINGS.iter().find(|(meanings, _)| heading.has(meanings)).map(|(_, role)| *role)
}

/// `before` is the column on its left.
fn by_content(column: &Profile, before: Option<&Profile>) -> Role {
    let (count, distinct) = (column.texts().count(), column.distinct());
    let is_varied = distinct > 1 && !column.has_share(80, is_label);
    let repeats = distinct * 3 <= count * 2;
    let is_language = |text: &str| is_known_tag(text) || Heading::of(text).is_some_and(|heading| heading.is_language());
    let is_decimal = |text: &str| text.splitn(2, '.').all(is_whole_number);
    let is_year = |text: &str| text.parse().is_ok_and(|year: u16| (1000..2100).contains(&year));
    match () {
        () if column.has_share(80, is_sound_name) => Role::Sound,
        () if column.has_share(80, names_medium) || column.embedded * 5 > count * 4 => Role::Picture,
        () if column.heading.is_language() && is_varied && !column.has_share(100, is_whole_number) => Role::Words,
        () if counts_rows(column) && (before.is_none_or(|before| !before.has_share(80, is_sum))) => Role::Reference,
        () if before.is_some_and(|before| before.has_share(80, is_sum)) && column.has_share(80, is_whole_number) => {
            Role::Words
        }
        () if count > 2 && distinct == 1 && !column.has_share(100, is_language)
            || column.has_share(80, names_a_unit) =>
        {
            Role::Unit
        }
        () if column.has_share(90, is_year) => Role::Words,
        () if column.has_share(90, is_decimal) || is_section_number(column) => Role::Number,
        () if column.has_share(90, is_reference) => Role::Reference,
        () if repeats && column.has_share(90, is_language) => Role::Language,
        () if column.has_share(80, is_label)
            && (repeats || count < 8 && column.has_share(80, |text| text.chars().count() > 1)) =>
        {
            Role::Grammar
        }
        () if is_phonetic(column) => Role::Reading,
        () if count >= 6 && (distinct * 3 <= count || distinct * 2 <= count && runs(column) == distinct) => {
            Role::Category
        }
        () => Role::Words,
    }
}

/// What a column of words is to one of the `others`.
fn by_neighbours(column: &Profile, others: &[&Profile]) -> Option<Role> {
    let share = |other: &Profile, percent: usize, test: &dyn Fn(&str, &str) -> bool| {
        let hits = column.beside(other).filter(|(theirs, ours)| test(theirs, ours)).count();
        hits > 0 && hits * 100 >= column.beside(other).count() * percent
    };
    let uses_it = |word: &str, text: &str| {
        text.len() > 2 * word.len() && text.len() < 400 && text.to_lowercase().contains(&word.to_lowercase())
    };
    let transliterates = |word: &&Profile| {
        let is_unlike = |other: &&Profile| other.index == word.index || follows_in_length(other, word) < 0.6;
        follows_in_length(column, word) > 0.85
            && others.iter().all(is_unlike)
            && others.iter().any(|it| it.script() == Some(Script::Latin))
    };
    // A definition may use its word too, so something else must be able to say what that means.
    let is_example_of = |word: &&Profile| {
        let explains = |other: &&Profile| other.index != word.index && other.distinct() * 5 > other.texts().count() * 4;
        share(word, 60, &uses_it) && column.usual_length() > 12 && others.iter().any(explains)
    };
    let is_earlier = |other: &&&Profile| other.index < column.index;
    // Traditional characters beside simplified ones, or a column that is there twice.
    let is_variant = |other: &Profile| {
        let are_han = [column, other].map(Profile::script) == [Some(Script::Han); 2];
        share(other, 90, &|theirs, ours| theirs == ours)
            || are_han
                && share(other, 25, &|theirs, ours| theirs == ours)
                && share(other, 90, &|theirs, ours| theirs.len() == ours.len())
    };
    if others.iter().any(|word| is_reading_of(column, word))
        || column.name.is_empty() && others.iter().any(transliterates)
    {
        Some(Role::Reading)
    } else if others.iter().any(is_example_of) {
        Some(Role::Example)
    } else {
        others.iter().filter(is_earlier).any(|other| is_variant(other)).then_some(Role::Note)
    }
}

/// Whether a column mostly goes up by one.
fn counts_rows(column: &Profile) -> bool {
    let numbers = Vec::from_iter(column.texts().filter_map(row_number));
    let steps = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    steps > 0 && (steps + 1) * 2 > column.texts().count()
}

/// `1.1`, `1.2`, `2.1`.
fn is_section_number(column: &Profile) -> bool {
    let parts = |text: &str| {
        text.split_once(['.', '-', ':']).and_then(|(one, other)| one.parse::<u8>().ok().zip(other.parse::<u8>().ok()))
    };
    let sections: Option<Vec<_>> = column.texts().map(parts).collect();
    column.index == 0
        && sections.is_some_and(|sections| sections.is_sorted() && sections.first().is_some_and(|first| first.0 > 0))
}

/// How many stretches of one value it has.
fn runs(column: &Profile) -> usize {
    Vec::from_iter(column.texts()).chunk_by(|one, other| one == other).count()
}
