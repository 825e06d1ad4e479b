//! JSON that other programs write: a list of lists, a list of records, or an object from fronts to backs, alone or
//! under a key.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{mistake, scalar};
use crate::limits::{Limit, MAX_COLUMNS};
use crate::read::Error;
use crate::read::table::Table;

const TITLE_KEYS: [&str; 4] = ["title", "name", "deck", "deckName"];
/// Where a unit has its cards. Any other list in a record, such as its examples, is a part of that card.
const CARD_KEYS: [&str; 9] =
    ["cards", "flashcards", "words", "terms", "items", "entries", "notes", "vocabulary", "questions"];
/// What stands under these describes the deck.
const ABOUT_KEYS: [&str; 6] = ["meta", "metadata", "info", "settings", "config", "languages"];

pub fn table(value: &Value) -> Result<Table, Error> {
    let no_rows = || mistake("it needs \"sets\", such as {\"version\": 2, \"sets\": [[\"dog\", \"perro\"]]}");
    let Found { cards, title } = cards_within(value).unwrap_or(Found { cards: vec![value], title: None });
    let mut rows = Rows::default();
    for cards in cards {
        match cards {
            Value::Array(cards) => cards.iter().try_for_each(|card| rows.add(None, card))?,
            Value::Object(cards) => cards.iter().try_for_each(|(front, back)| rows.add(Some(front), back))?,
            _ => return Err(no_rows()),
        }
    }
    if rows.table.rows.is_empty() && rows.count > 0 || rows.table.pairs() == 0 && value.is_object() && rows.count > 0 {
        return Err(no_rows());
    }
    let mut names = vec![String::new(); rows.columns.len()];
    rows.columns.into_iter().for_each(|(name, column)| names[column] = name);
    rows.table.names = Some(names).filter(|names| !names.is_empty());
    rows.table.title = title.map(String::from);
    Ok(rows.table)
}

/// The lists of cards that lie under keys, and what their deck is called.
pub struct Found<'a> {
    cards: Vec<&'a Value>,
    title: Option<&'a str>,
}

/// Nothing, if `value` is the cards itself.
pub fn cards_within(value: &Value) -> Option<Found<'_>> {
    let mut found = Found { cards: Vec::new(), title: None };
    gather(value, is_cards, &mut found);
    // Beside the cards may stand a shorter list of another shape, such as that of their tags.
    if let Some(largest) = found.cards.iter().max_by_key(|cards| entries(cards).len()).map(|cards| shape(cards)) {
        found.cards.retain(|cards| shape(cards) == largest);
    } else {
        gather(value, is_pairs, &mut found);
    }
    Some(found).filter(|found| found.cards.first().is_some_and(|first| !std::ptr::eq(*first, value)))
}

fn gather<'a>(value: &'a Value, is_wanted: fn(&Value) -> bool, found: &mut Found<'a>) {
    if is_wanted(value) {
        return found.cards.push(value);
    }
    let before = found.cards.len();
    let about = ABOUT_KEYS.map(|key| &value[key]);
    let inside = entries(value).into_iter().filter(|entry| !about.iter().any(|it| std::ptr::eq(*it, *entry)));
    inside.for_each(|entry| gather(entry, is_wanted, found));
    if found.cards.len() > before {
        let own = TITLE_KEYS.iter().find_map(|key| value[key].as_str());
        found.title = own.or(found.title.filter(|_| found.cards.len() == 1));
    }
}

fn entries(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(keys) => keys.values().collect(),
        _ => Vec::new(),
    }
}

fn texts(value: &Value) -> usize {
    entries(value).into_iter().filter(|entry| scalar(entry).is_some()).count()
}

/// Whether most of its entries are cards: lists of texts, or records that share a key.
fn is_cards(value: &Value) -> bool {
    let inside = entries(value);
    let shares_a_key = |record: &Value| {
        let other = if std::ptr::eq(record, inside[0]) { inside[inside.len() - 1] } else { inside[0] };
        record.as_object().into_iter().flatten().any(|(key, _)| other.get(key).is_some())
    };
    let is_card = |entry: &&&Value| match entry {
        Value::Object(fields) => {
            let own = fields.values().filter(|field| !text(field).is_empty()).count();
            let is_unit = CARD_KEYS.iter().any(|key| fields.get(*key).is_some_and(|it| is_cards(it) || is_pairs(it)));
            (own >= 2 || value.is_array() && fields.values().any(is_pairs)) && shares_a_key(entry) && !is_unit
        }
        _ => value.is_array() && texts(entry) >= 2,
    };
    inside.iter().filter(is_card).count() * 2 > inside.len() && (value.is_array() || inside.len() > 1)
}

/// Whether it is an object from fronts to backs.
fn is_pairs(value: &Value) -> bool {
    let backs = entries(value);
    value.is_object() && backs.len() >= 2 && backs.iter().all(|back| !back.is_object() && !text(back).is_empty())
}

/// The first key of the first card.
fn shape(cards: &Value) -> Option<&String> {
    entries(cards).first()?.as_object()?.keys().next()
}

#[derive(Default)]
struct Rows {
    table: Table,
    /// The column of each key that any record has.
    columns: BTreeMap<String, usize>,
    count: usize,
}

impl Rows {
    /// `key` is what the card stood under.
    fn add(&mut self, key: Option<&String>, card: &Value) -> Result<(), Limit> {
        self.count += 1;
        let cells = match card {
            Value::Object(fields) => {
                let named = fields.iter().flat_map(|(name, field)| columns_of(name, field));
                self.by_name(key.map(|key| (String::new(), key.clone())).into_iter().chain(named))
            }
            Value::Array(cells) if key.is_none() => cells.iter().map(text).collect(),
            other => key.cloned().into_iter().chain([text(other)]).collect(),
        };
        self.table.push_texts(self.count, cells)
    }

    fn by_name(&mut self, fields: impl Iterator<Item = (String, String)>) -> Vec<String> {
        let mut cells = Vec::new();
        for (name, text) in fields {
            let next = self.columns.len();
            if next < MAX_COLUMNS || self.columns.contains_key(&name) {
                let column = *self.columns.entry(name).or_insert(next);
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        cells
    }
}

/// `"translations": {"de": …, "it": …}` is a column for each language.
fn columns_of(name: &str, field: &Value) -> Vec<(String, String)> {
    match field.as_object().filter(|_| text(field).is_empty()) {
        Some(parts) => parts.iter().map(|(part, field)| (format!("{name} {part}"), text(field))).collect(),
        None => vec![(name.into(), text(field))],
    }
}

/// A list of words stands on one face, and `{"text": "dog"}` is its text.
fn text(field: &Value) -> String {
    match field {
        Value::Array(items) => Vec::from_iter(items.iter().filter_map(scalar)).join(", "),
        Value::Object(_) => scalar(&field["text"]).unwrap_or_default(),
        _ => scalar(field).unwrap_or_default(),
    }
}
