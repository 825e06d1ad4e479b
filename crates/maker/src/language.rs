//! What the maker knows of how each of its languages is written, from `data/languages.json`.

use std::sync::LazyLock;

use serde_json::Value;

use crate::pictures::plain;
use crate::strings::LANGUAGES;

#[derive(Debug)]
pub struct Language {
    pub tag: &'static str,
    /// With the space after them, if they have one.
    pub articles: Vec<String>,
    /// A plural's ending, and the singular's.
    pub plurals: Vec<(String, String)>,
    /// Names of pictures that as often mean something else.
    pub homonyms: Vec<String>,
    /// Each letter, with what a learner matches it to.
    pub letters: Vec<(String, String)>,
    /// What that is: `small`, `kana`, `pinyin` or `word`.
    pub letter_partner: String,
}

impl Language {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
            let file: Value = include_str!("../data/languages.json").parse().expect("the tests read this file");
            LANGUAGES.iter().map(|(tag, _)| Language::read(tag, &file[tag])).collect()
        });
        &ALL
    }

    /// The language of a tag such as `pt-BR`.
    pub fn of(tag: &str) -> Option<&'static Self> {
        Self::all().iter().find(|language| tag.split('-').next() == Some(language.tag))
    }

    /// Each list has spaces between its items. In an item, `_` is a space and `>` stands between the two of a pair.
    fn read(tag: &'static str, lists: &Value) -> Self {
        let items = |key: &str| lists[key].as_str().unwrap_or_default().split_whitespace();
        let letter = |item: &str| match item.split_once('>') {
            Some((letter, partner)) => (letter.into(), partner.into()),
            None => (item.into(), item.to_lowercase()),
        };
        Self {
            tag,
            articles: items("articles").map(|article| article.replace('_', " ")).collect(),
            plurals: items("plurals").filter_map(|it| it.split_once('>')).map(|(a, b)| (plain(a), plain(b))).collect(),
            homonyms: items("homonyms").map(plain).collect(),
            letters: items("letters").map(letter).collect(),
            letter_partner: items("letterPartner").next().unwrap_or("small").into(),
        }
    }
}
