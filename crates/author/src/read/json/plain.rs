//! JSON that other programs write: a list of lists, a list of records, or an object from fronts to backs, alone or
//! under a key.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{mistake, scalar};
use crate::limits::{Limit, MAX_COLUMNS};
use crate::read::Error;
use crate::read::table::Table;

const TITLE_KEYS: [&str; 4] = ["title", "name", "deck", "deckName"];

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
    gather(value, &mut found);
    // Beside the cards may stand a shorter list of another shape, such as that of their tags.
    let largest = shape(found.cards.iter().max_by_key(|cards| entries(cards).len())?);
    found.cards.retain(|cards| shape(cards) == largest);
    Some(found).filter(|found| !std::ptr::eq(found.cards[0], value))
}

fn gather<'a>(value: &'a Value, found: &mut Found<'a>) {
    let inside = entries(value);
    let is_group = |entry: &&Value| entries(entry).into_iter().any(is_cards);
    // A card may hold a list of its own, such as its examples. It is known by having two texts beside that.
    let is_unit = |entry: &&Value| is_group(entry) && (texts(entry) < 2 || !is_cards(value) || names_its_cards(entry));
    if is_cards(value) && !inside.iter().all(is_unit) && !(value.is_object() && inside.iter().any(|it| is_cards(it))) {
        return found.cards.push(value);
    }
    let before = found.cards.len();
    inside.into_iter().for_each(|entry| gather(entry, found));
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

/// Whether most of its entries are cards.
fn is_cards(value: &Value) -> bool {
    let inside = entries(value);
    let is_card = |entry: &&&Value| match entry {
        Value::Object(_) => entries(entry).into_iter().filter(|field| !text(field).is_empty()).count() >= 2,
        _ => value.is_array() && texts(entry) >= 2,
    };
    inside.iter().filter(is_card).count() * 2 > inside.len() && (value.is_array() || inside.len() > 1)
}

fn names_its_cards(unit: &Value) -> bool {
    ["cards", "flashcards", "words", "terms", "items", "notes", "vocabulary"].iter().any(|key| is_cards(&unit[key]))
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
                let named = fields.iter().map(|(name, field)| (name.as_str(), text(field)));
                self.by_name(key.map(|key| ("", key.clone())).into_iter().chain(named))
            }
            Value::Array(cells) if key.is_none() => cells.iter().map(text).collect(),
            other => key.cloned().into_iter().chain([text(other)]).collect(),
        };
        self.table.push_texts(self.count, cells)
    }

    fn by_name<'a>(&mut self, fields: impl Iterator<Item = (&'a str, String)>) -> Vec<String> {
        let mut cells = Vec::new();
        for (name, text) in fields {
            let next = self.columns.len();
            if next < MAX_COLUMNS || self.columns.contains_key(name) {
                let column = *self.columns.entry(name.into()).or_insert(next);
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        cells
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
