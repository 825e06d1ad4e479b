//! The pictures in a configuration's JSON: fetching those that it names, and cleaning them as a deck's are.

use serde_json::Value;

use super::mistake::item_path;
use super::{Mistake, Mistakes, drawing};
use crate::limits::{Limit, MAX_BYTES};
use crate::media::{self, MediaError, svg};

/// Replaces each drawing that names a file with that file's picture.
pub(super) fn embed_files(changes: &mut Value, open: &dyn Fn(&str) -> Result<Vec<u8>, String>) -> Result<(), Mistakes> {
    let mut total = 0;
    let embedded = replace_each(changes, |name| {
        let is_a_name = !(name.trim().is_empty() || name.trim().starts_with('<') || name.starts_with("data:"));
        if !is_a_name || total > MAX_BYTES {
            return Ok(None);
        }
        let picture = picture(&open(name)?).map_err(|fault| format!("\"{name}\" {fault}"))?;
        total += picture.len() as u64;
        Ok(Some(picture))
    });
    if total > MAX_BYTES {
        return Err(Mistake::new("", format!("with its pictures, this {}", Limit::Bytes)).into());
    }
    embedded
}

/// Takes the metadata out of every drawing, and refuses those that are too large to draw.
pub(super) fn clean(changes: &mut Value) -> Result<(), Mistakes> {
    replace_each(changes, |source| {
        let bare = match source.trim() {
            document if drawing::is_document(document) && !document.starts_with("data:") => {
                svg::bare(source.as_bytes())
            }
            // What is wrong is left as it was written, for the review to name.
            other if other.is_empty() || drawing::fault(other).is_some() => return Ok(None),
            address if address.starts_with("data:") => svg::bare_address(address),
            _ => svg::bare(source.as_bytes()),
        };
        match bare {
            // A symbol may not be empty, or its game would not reopen.
            Ok(bare) if bare.trim().is_empty() => Ok(Some("<g/>".into())),
            Ok(bare) => Ok(Some(bare)),
            Err(MediaError::Unreadable { detail }) if source.contains('<') => Err(drawing::damaged(detail)),
            Err(other) => Err(format!("this {other}")),
        }
    })
}

fn replace_each(
    changes: &mut Value,
    mut replacement: impl FnMut(&str) -> Result<Option<String>, String>,
) -> Result<(), Mistakes> {
    let mut mistakes = Vec::new();
    let mut replace = |owner: &mut Value, key: &str, path: &str| {
        let Some(Value::String(source)) = owner.get_mut(key) else { return };
        match replacement(source) {
            Ok(Some(new)) => *source = new,
            Ok(None) => {}
            Err(cause) => mistakes.push(Mistake::new(format!("{path}.{key}"), cause)),
        }
    };
    for (path, theme) in items(changes, "themes") {
        replace(theme, "back", &path);
        replace(theme, "table", &path);
    }
    for (art_path, art) in items(changes, "art") {
        items(art, "symbols").for_each(|(path, symbol)| replace(symbol, "svg", &format!("{art_path}.{path}")));
    }
    Mistakes::check(mistakes)
}

fn items<'a>(owner: &'a mut Value, key: &'a str) -> impl Iterator<Item = (String, &'a mut Value)> {
    let list = owner.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten();
    list.enumerate().map(move |(index, item)| (item_path(key, index, item), item))
}

fn picture(file: &[u8]) -> Result<String, MediaError> {
    media::check_size(file)?;
    match str::from_utf8(file).map(|text| text.trim_start_matches('\u{feff}').trim()) {
        Ok(svg) if svg.starts_with('<') => {
            let svg = svg.replace("\r\n", "\n");
            if drawing::is_document(&svg) { svg::bare(svg.as_bytes()) } else { Ok(svg) }
        }
        _ => media::prepare(file).map(|medium| media::data_address(&medium)),
    }
}
