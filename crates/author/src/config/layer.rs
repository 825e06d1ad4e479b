//! Laying one configuration over another, and the reverse. Objects join by key, themes and art by id, and
//! anything else, plural forms included, is replaced whole.

use serde_json::{Map, Value};

const LISTS_BY_ID: [&str; 2] = ["themes", "art"];

pub(super) fn lay(whole: &mut Value, changes: Value) {
    let Value::Object(changes) = changes else { return };
    for (key, change) in changes {
        match (&mut whole[&key], change) {
            (Value::Array(list), Value::Array(items)) if LISTS_BY_ID.contains(&key.as_str()) => {
                lay_by_id(list, items, key == "themes");
            }
            (old, change) => lay_by_key(old, change),
        }
    }
}

/// New items go first, because an author's own work is what the game should open with.
fn lay_by_id(list: &mut Vec<Value>, items: Vec<Value>, copy_first: bool) {
    let mut start = list.first().filter(|_| copy_first).cloned().unwrap_or_default();
    // A scene would hide the new theme's own colours.
    start.as_object_mut().into_iter().for_each(|theme| theme.retain(|key, _| key != "background" && key != "dim"));
    let mut added = 0;
    for item in items {
        let place = list.iter().position(|old| old["id"] == item["id"]).unwrap_or_else(|| {
            list.insert(added, start.clone());
            added += 1;
            added - 1
        });
        lay_by_key(&mut list[place], item);
    }
}

fn lay_by_key(old: &mut Value, change: Value) {
    match (old, change) {
        (Value::Object(old), Value::Object(changes)) if !is_plural(&changes) => {
            for (key, change) in changes {
                lay_by_key(old.entry(key).or_insert(Value::Null), change);
            }
        }
        (old, change) => *old = change,
    }
}

fn is_plural(object: &Map<String, Value>) -> bool {
    object.contains_key("other")
}

/// The least that gives `whole` when it is laid over `base`.
pub(super) fn difference(base: &Value, whole: &Value) -> Option<Value> {
    let mut changes = difference_by_key(base, whole)?;
    for key in LISTS_BY_ID {
        let (Some(old), Some(Value::Array(list))) = (base[key].as_array(), changes.get_mut(key)) else { continue };
        let changed = |item: &Value| {
            let old = old.iter().find(|old| old["id"] == item["id"]).unwrap_or(&Value::Null);
            let mut changes = difference_by_key(old, item)?;
            changes["id"] = item["id"].clone();
            Some(changes)
        };
        *list = list.iter().filter_map(changed).collect();
    }
    Some(changes)
}

fn difference_by_key(old: &Value, new: &Value) -> Option<Value> {
    match new {
        _ if old == new => None,
        Value::Object(entries) if old.is_object() && !is_plural(entries) => {
            let changed = |(key, new): (&String, &Value)| Some((key.clone(), difference_by_key(&old[key], new)?));
            Some(entries.iter().filter_map(changed).collect::<Map<_, _>>().into())
        }
        _ => Some(new.clone()),
    }
}

/// Makes `2.0` the same as `2`, as it is to a JSON Schema and to the programs that write either.
pub(super) fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_zero_fractions),
        Value::Object(entries) => entries.values_mut().for_each(drop_zero_fractions),
        _ => {
            if let Some(whole) = value.as_f64().filter(|number| f64::from(*number as i32) == *number) {
                *value = (whole as i32).into();
            }
        }
    }
}
