//! The pictures, sounds, fonts and style sheets in a configuration's JSON: fetching those that it names, and cleaning
//! them as a deck's are.

use serde_json::Value;

use super::mistake::item_path;
use super::{Mistake, Mistakes, drawing, style_sheet};
use crate::encode::base64;
use crate::limits::{Limit, MAX_BYTES};
use crate::media::{self, CARD_PIXELS, MediaError, svg};

/// The longest side of a picture that fills a screen.
const SCENE_PIXELS: u32 = 1920;
const FONT_MARKS: [(&[u8], &str); 5] =
    [(b"wOF2", "woff2"), (b"wOFF", "woff"), (b"OTTO", "otf"), (b"\0\x01\0\0", "ttf"), (b"true", "ttf")];

pub(super) type Open<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

#[derive(Clone, Copy)]
enum Kind {
    /// With the longest side that a photo is scaled to.
    Picture(u32),
    Sound,
    Font,
    StyleSheet,
}

/// Replaces each name of a file with what the file holds.
pub(super) fn embed(changes: &mut Value, open: Open) -> Result<(), Mistakes> {
    let mut total = 0;
    let embedded = replace_each(changes, |kind, name| {
        let is_content = name.trim().starts_with('<') || name.starts_with("data:") || name.contains('{');
        if name.trim().is_empty() || is_content || total > MAX_BYTES {
            return Ok(None);
        }
        let file = open(name)?;
        let content = match kind {
            Kind::Picture(longest) => picture(&file, longest).map_err(|fault| fault.to_string()),
            Kind::Sound => sound(&file),
            Kind::Font => font(&file),
            Kind::StyleSheet => style_sheet::with_files(name, &file, open),
        };
        let content = content.map_err(|fault| format!("\"{name}\" {fault}"))?;
        total += content.len() as u64;
        Ok(Some(content))
    });
    if total > MAX_BYTES {
        return Err(Mistake::new("", format!("with its pictures, this {}", Limit::Bytes)).into());
    }
    embedded
}

/// Takes the metadata out of every drawing and sound, and refuses what cannot go into a game.
pub(super) fn clean(changes: &mut Value) -> Result<(), Mistakes> {
    replace_each(changes, |kind, source| {
        let again = |prepare: fn(&[u8]) -> Result<String, String>| match media::from_data_address(source) {
            Some(bytes) => prepare(&bytes).map(Some).map_err(|fault| format!("this {fault}")),
            None => Err("expected the name of a file beside a configuration file, or a base64 `data:` address".into()),
        };
        match kind {
            _ if source.is_empty() => Ok(None),
            Kind::Picture(_) => clean_drawing(source),
            Kind::Sound => again(sound),
            Kind::Font => again(font),
            Kind::StyleSheet => style_sheet::checked(source).map(Some).map_err(|fault| format!("this {fault}")),
        }
    })
}

fn clean_drawing(source: &str) -> Result<Option<String>, String> {
    let bare = match source.trim() {
        document if drawing::is_document(document) && !document.starts_with("data:") => svg::bare(source.as_bytes()),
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
}

fn replace_each(
    changes: &mut Value,
    mut replacement: impl FnMut(Kind, &str) -> Result<Option<String>, String>,
) -> Result<(), Mistakes> {
    const ON_A_CARD: Kind = Kind::Picture(CARD_PIXELS);
    const SCENE: Kind = Kind::Picture(SCENE_PIXELS);
    let mut mistakes = Vec::new();
    let mut replace = |owner: &mut Value, path: &str, keys: &[(&str, Kind)]| {
        for &(key, kind) in keys {
            let Some(Value::String(source)) = owner.get_mut(key) else { continue };
            match replacement(kind, source) {
                Ok(Some(new)) => *source = new,
                Ok(None) => {}
                Err(cause) => mistakes.push(Mistake::new(format!("{path}.{key}").trim_start_matches('.'), cause)),
            }
        }
    };
    replace(changes, "", &[("logo", Kind::Picture(2 * CARD_PIXELS))]);
    for (name, sound) in changes.get_mut("sounds").and_then(Value::as_object_mut).into_iter().flatten() {
        replace(sound, &format!("sounds.{name}"), &[("file", Kind::Sound)]);
    }
    for (path, theme) in items(changes, "themes") {
        replace(theme, &path, &[("back", ON_A_CARD), ("table", ON_A_CARD), ("background", SCENE)]);
        replace(theme, &path, &[("font", Kind::Font), ("music", Kind::Sound), ("css", Kind::StyleSheet)]);
    }
    for (art_path, art) in items(changes, "art") {
        items(art, "symbols").for_each(|(path, it)| replace(it, &format!("{art_path}.{path}"), &[("svg", ON_A_CARD)]));
    }
    items(changes, "worlds").for_each(|(path, world)| replace(world, &path, &[("map", SCENE)]));
    Mistakes::check(mistakes)
}

fn items<'a>(owner: &'a mut Value, key: &'a str) -> impl Iterator<Item = (String, &'a mut Value)> {
    let list = owner.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten();
    list.enumerate().map(move |(index, item)| (item_path(key, index, item), item))
}

fn picture(file: &[u8], longest: u32) -> Result<String, MediaError> {
    media::check_size(file)?;
    match str::from_utf8(file).map(|text| text.trim_start_matches('\u{feff}').trim()) {
        Ok(svg) if svg.starts_with('<') => {
            let svg = svg.replace("\r\n", "\n");
            if drawing::is_document(&svg) { svg::bare(svg.as_bytes()) } else { Ok(svg) }
        }
        _ => media::prepare_within(file, longest).map(|medium| media::data_address(&medium)),
    }
}

fn sound(file: &[u8]) -> Result<String, String> {
    if !media::mime_of(file).is_some_and(|mime| mime.starts_with("audio/")) {
        return Err("is not a sound; use MP3, M4A or WAV, which play everywhere".into());
    }
    media::prepare(file).map(|medium| media::data_address(&medium)).map_err(|fault| fault.to_string())
}

fn font(file: &[u8]) -> Result<String, String> {
    media::check_size(file).map_err(|fault| fault.to_string())?;
    let (_, kind) = FONT_MARKS
        .iter()
        .find(|(mark, _)| file.starts_with(mark))
        .ok_or("is not a font; use WOFF2, WOFF, TTF or OTF")?;
    // A browser passes over a broken font in silence. WOFF's header says how long the file should be.
    let length = file.get(8..12).and_then(|bytes| bytes.try_into().ok()).map(u32::from_be_bytes);
    if kind.starts_with("woff") && length != u32::try_from(file.len()).ok() {
        return Err("is a damaged font; save or copy it again".into());
    }
    Ok(format!("data:font/{kind};base64,{}", base64(file)))
}

/// The `data:` address of a font or a picture that a style sheet names.
pub(super) fn address(file: &[u8]) -> Result<String, String> {
    if FONT_MARKS.iter().any(|(mark, _)| file.starts_with(mark)) {
        return font(file);
    }
    media::prepare_within(file, SCENE_PIXELS).map(|medium| media::data_address(&medium)).map_err(|it| it.to_string())
}
