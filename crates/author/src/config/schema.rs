//! The JSON Schema of a configuration file. The same schema checks a file here and in the author's editor.

use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

use super::mistake::{Mistake, Mistakes, item_path, unknown};
use super::skin::Skin;
use super::{Colour, FORMER_IDS, LESSON_ID, Settings, VERSION};

pub fn schema() -> &'static Value {
    static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
        let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
        let generator = settings.with_transform(RecursiveTransform(allow_parts)).into_generator();
        let mut schema = generator.clone().into_root_schema_for::<Settings>().to_value();
        add_missing(&mut schema, generator.into_root_schema_for::<Skin>().to_value());
        // No built-in tune lies under a theme's, to fill its gaps.
        let music = schema.pointer_mut("/properties/themes/items/properties/music/anyOf/0/anyOf").map(Value::take);
        let mut kinds = music.and_then(|kinds| kinds.as_array().cloned()).expect("music is a file or notes");
        kinds[1]["required"] = json!(["wave", "volume", "notes"]);
        kinds.push(json!({ "type": "null" }));
        schema["properties"]["themes"]["items"]["properties"]["music"]["anyOf"] = kinds.into();
        schema["properties"]["$schema"] = json!({ "type": "string" });
        // These are no fields of `Settings`, whose released shape programs may spell out.
        schema["properties"]["ship"]["properties"]["links"] = json!({
            "description": "Whether a game without a deck opens the lessons in share links. With null: as html or pwa, with every language.",
            "type": ["boolean", "null"],
        });
        schema["properties"][LESSON_ID] = json!({
            "description": "Tells pupils' devices that a lesson is a new edition of one that they have played, whatever its title. The maker sets it.",
            "type": "string",
        });
        schema["properties"][FORMER_IDS] = json!({
            "description": "Keeps pupils' saves when a reopened game's pictures or sounds lose their metadata. Reopening sets it.",
            "type": "object",
            "additionalProperties": { "type": "string" },
        });
        schema
    });
    &SCHEMA
}

fn add_missing(schema: &mut Value, more: Value) {
    if let (Value::Object(entries), Value::Object(more)) = (schema, more) {
        for (key, value) in more {
            match entries.get_mut(&key) {
                Some(known) => add_missing(known, value),
                None => drop(entries.insert(key, value)),
            }
        }
    }
}

/// A file may leave out any key but those that have no built-in value, and may add none.
fn allow_parts(schema: &mut schemars::Schema) {
    const NEEDED: [&str; 6] = ["id", "name", "svg", "pairs", "stars", "other"];
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|key| NEEDED.iter().any(|needed| key == needed));
    }
    if schema.get("required") == Some(&json!([])) {
        schema.remove("required");
    }
    if schema.get("properties").is_some() {
        schema.insert("additionalProperties".into(), false.into());
    }
}

pub(super) fn check(changes: &Value) -> Result<(), Mistakes> {
    if let Some(version) = changes["version"].as_u64().filter(|version| *version > VERSION.into()) {
        let message = format!("this release reads version {VERSION}, not {version}; update Memory Match");
        return Err(Mistake::new("version", message).into());
    }
    let mut mistakes = Vec::new();
    check_value(schema(), changes, "", &mut mistakes);
    Mistakes::check(mistakes)
}

/// A new set of symbols has no built-in one to take them from.
pub(super) fn check_complete(whole: &Value) -> Result<(), Mistakes> {
    let empty = whole["art"].as_array().into_iter().flatten().filter(|art| art["symbols"].is_null());
    Mistakes::check(empty.map(|art| Mistake::new(item_path("art", 0, art), "`symbols` is missing")).collect())
}

fn check_value(schema: &Value, value: &Value, path: &str, mistakes: &mut Vec<Mistake>) {
    let choices: Vec<&Value> = schema["anyOf"].as_array().map_or(vec![schema], |any| any.iter().collect());
    let Some(schema) = choices.iter().find(|choice| types(choice).any(|name| has_type(value, name))) else {
        let expected: Vec<_> = choices.iter().flat_map(|choice| types(choice)).map(in_words).collect();
        return mistakes.push(Mistake::new(path, format!("expected {}, not {}", expected.join(" or "), shown(value))));
    };
    mistakes.extend(fault(schema, value).map(|message| Mistake::new(path, message)));
    match value {
        Value::Object(entries) => check_entries(schema, entries, path, mistakes),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let each = Some(&schema["items"]).filter(|each| each.is_object());
                if let Some(schema) = each.or(schema["items"].get(index)) {
                    check_value(schema, item, &item_path(path, index, item), mistakes);
                }
            }
        }
        _ => {}
    }
}

fn check_entries(schema: &Value, entries: &Map<String, Value>, path: &str, mistakes: &mut Vec<Mistake>) {
    for (key, value) in entries {
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        match schema["properties"].get(key).or(Some(&schema["additionalProperties"]).filter(|any| any.is_object())) {
            Some(schema) => check_value(schema, value, &path, mistakes),
            None => mistakes.push(Mistake::new(path, unknown_key(schema, key))),
        }
    }
    for key in texts(&schema["required"]).filter(|key| !entries.contains_key(*key)) {
        mistakes.push(Mistake::new(path, format!("`{key}` is missing")));
    }
}

fn unknown_key(schema: &Value, key: &str) -> String {
    let properties = || schema["properties"].as_object().into_iter().flatten();
    match properties().find(|(_, inner)| inner["properties"].get(key).is_some()) {
        Some((owner, _)) => format!("unknown key `{key}`; did you mean `{owner}.{key}`?"),
        None => unknown("key", key, properties().map(|(name, _)| name).filter(|name| *name != "$schema")),
    }
}

/// What is wrong with a value of the right type, leaving aside what it holds.
fn fault(schema: &Value, value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => {
            let most = schema["maximum"].as_f64().or((schema["format"] == "uint32").then_some(u32::MAX.into()));
            Some(format!("expected {}, not {number}", outside(number.as_f64()?, schema["minimum"].as_f64(), most)?))
        }
        Value::Array(items) => {
            let range = outside(items.len() as f64, schema["minItems"].as_f64(), schema["maxItems"].as_f64())?;
            Some(format!("expected a list of {range}, not of {}", items.len()))
        }
        Value::String(text) if schema["enum"].is_array() => {
            let valid = || texts(&schema["enum"]);
            (!valid().any(|name| name == text)).then(|| unknown("value", text, valid()))
        }
        Value::String(text) if schema["format"] == "color-hex" => Colour::try_from(text.clone()).err(),
        Value::String(text) if schema["format"] == "id" => {
            let valid = text.starts_with(|first: char| first.is_ascii_alphabetic())
                && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
            (!valid).then(|| format!("an id starts with a letter and holds only a-z, 0-9, - and _, unlike {value}"))
        }
        Value::String(text) if schema["minLength"] == 1 => text.trim().is_empty().then(|| "it is empty".into()),
        _ => None,
    }
}

/// The range in words, if `number` lies outside it.
fn outside(number: f64, least: Option<f64>, most: Option<f64>) -> Option<String> {
    let inside = least.is_none_or(|least| number >= least) && most.is_none_or(|most| number <= most);
    (!inside).then(|| match (least.unwrap_or(0.0), most) {
        (least, Some(most)) if least == most => least.to_string(),
        (least, Some(most)) => format!("{least} to {most}"),
        (least, None) => format!("at least {least}"),
    })
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn types(schema: &Value) -> impl Iterator<Item = &str> {
    schema["type"].as_str().into_iter().chain(texts(&schema["type"]))
}

fn has_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "number" || name == "integer" && !number.is_f64(),
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

fn in_words(name: &str) -> &str {
    match name {
        "boolean" => "true or false",
        "integer" => "a whole number",
        "number" => "a number",
        "string" => "text in quotes",
        "array" => "a list in [ ]",
        "object" => "keys and values in { }",
        other => other,
    }
}

fn shown(value: &Value) -> String {
    match value {
        Value::Array(_) => in_words("array").into(),
        Value::Object(_) => in_words("object").into(),
        Value::String(text) if text.len() > 40 => in_words("string").into(),
        short => short.to_string(),
    }
}
