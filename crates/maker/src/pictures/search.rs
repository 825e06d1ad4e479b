//! Finds pictures by any part of a name.

use super::spelling::{forms, is_latin, plain};
use super::{Name, PictureId, all};
use crate::language::Language;

const MOST_FOUND: usize = 120;

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Word,
    StartOfAWord,
    Inside,
}

/// Names in the user's `own` language come first, unless the query is only buried in them.
pub fn search(query: &str, own: &str) -> Vec<PictureId> {
    let (typed, query) = (query.trim().trim_end_matches('\u{fe0f}'), plain(query));
    let forms = Vec::from_iter(Language::all().iter().map(|language| (language.tag, forms(&query, language))));
    let fit = |name: &Name| {
        let forms = forms.iter().filter(|(tag, _)| *tag == name.language).flat_map(|(_, forms)| forms);
        let fit = match { forms }.any(|form| form.plain == name.plain) {
            true => Fit::Whole,
            false => part_fit(&name.plain, &query)?,
        };
        Some((fit == Fit::Inside, name.language != own, fit, !name.is_everyday))
    };
    let mut found = Vec::new();
    for (id, picture) in all().iter().enumerate().filter(|_| !query.is_empty()) {
        let is_itself = picture.symbol.is_none() && picture.text.trim_end_matches('\u{fe0f}') == typed;
        let best = picture.names.iter().filter_map(fit).min();
        found.extend(best.or(is_itself.then_some((false, false, Fit::Whole, false))).map(|best| (best, id)));
    }
    memory_match_deck::sorted(found).into_iter().map(|(_, id)| id).take(MOST_FOUND).collect()
}

fn part_fit(name: &str, query: &str) -> Option<Fit> {
    let fit = |(at, _)| {
        let starts_a_word = at == 0 || name[..at].ends_with(' ');
        let ends_a_word = name[at + query.len()..].chars().next().is_none_or(|next| next == ' ');
        match (starts_a_word, ends_a_word) {
            (true, true) => Some(Fit::Word),
            (true, false) => Some(Fit::StartOfAWord),
            // A few Latin letters are inside too many names to mean anything.
            (false, _) => (query.len() > 3 || !is_latin(query)).then_some(Fit::Inside),
        }
    };
    name.match_indices(query).filter_map(fit).min()
}
