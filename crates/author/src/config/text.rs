//! A configuration as a file: reading one however it was saved, and writing one to edit.

use serde_json::{Map, Value};

use super::{Mistake, builtin};

pub(super) fn parse(file: &[u8]) -> Result<Value, Mistake> {
    let text = String::from_utf8_lossy(file);
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Mistake::new("", format!("this is not valid JSON: {error}")))
}

/// The whole built-in configuration, ready to edit beside the schema called `schema_file`.
pub fn starter(schema_file: &str) -> String {
    let mut whole = Map::from_iter([("$schema".to_owned(), schema_file.into())]);
    whole.extend(builtin::files().as_object().cloned().unwrap_or_default());
    laid_out(&whole.into(), 0) + "\n"
}

/// Indents like any pretty printer, but keeps a short note, level or plural on one line.
fn laid_out(value: &Value, depth: usize) -> String {
    const WIDTH: usize = 100;
    let (open, close, items): (_, _, Vec<String>) = match value {
        Value::Array(items) => ("[", "]", items.iter().map(|item| laid_out(item, depth + 1)).collect()),
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", Value::from(&**key), laid_out(value, depth + 1));
            ("{", "}", entries.iter().map(entry).collect())
        }
        plain => return plain.to_string(),
    };
    let (line, indent) = (items.join(", "), "  ".repeat(depth));
    match line.chars().count() <= WIDTH && !line.contains('\n') {
        true if value.is_object() => format!("{{ {line} }}"),
        true => format!("[{line}]"),
        false => format!("{open}\n{indent}  {}\n{indent}{close}", items.join(&format!(",\n{indent}  "))),
    }
}
