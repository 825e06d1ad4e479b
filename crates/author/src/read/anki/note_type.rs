//! A kind of note: what its fields are called, and which of them its first card shows on each side.

use std::collections::BTreeMap;

use serde_json::Value;

use super::protobuf::fields;
use super::speech::{self, Speech};
use super::sqlite::Database;
use crate::limits::MAX_COLUMNS;
use crate::read::document::html_cell;
use crate::read::table::Table;
use crate::read::{Error, json};

#[derive(Clone, Default)]
pub struct NoteType {
    names: Vec<String>,
    /// The card's front and back.
    templates: Option<[String; 2]>,
}

impl NoteType {
    pub fn named(names: Vec<String>) -> Self {
        Self { names, templates: None }
    }

    /// By their ids. Older collections keep them as JSON, and newer ones in tables.
    pub fn all_in(database: &Database) -> Result<BTreeMap<i64, Self>, Error> {
        let mut types = BTreeMap::<i64, Self>::new();
        database.rows("col", &mut |row| {
            let models: BTreeMap<i64, Value> = json::parse(row.bytes(9)).unwrap_or_default();
            types.extend(models.iter().map(|(id, model)| (*id, Self::from_json(model))));
            Ok(())
        })?;
        database.rows("fields", &mut |row| {
            let names = &mut types.entry(row.integer(0)).or_default().names;
            names.extend((names.len() < MAX_COLUMNS).then(|| row.text(2).into_owned()));
            Ok(())
        })?;
        database.rows("templates", &mut |row| {
            let side = |field| String::from_utf8_lossy(fields(row.bytes(5), field).next().unwrap_or_default()).into();
            types.entry(row.integer(0)).or_default().templates.get_or_insert_with(|| [1, 2].map(side));
            Ok(())
        })?;
        Ok(types)
    }

    fn from_json(model: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let names = model["flds"].as_array().into_iter().flatten().take(MAX_COLUMNS).map(|field| text(&field["name"]));
        let templates = model["tmpls"].get(0).map(|card| ["qfmt", "afmt"].map(|side| text(&card[side])));
        Self { names: names.collect(), templates }
    }

    /// Tells a table of such notes what its columns are.
    pub fn describe(&self, table: &mut Table) {
        table.names = Some(self.names.clone());
        let Some(templates) = &self.templates else { return };
        table.languages.resize(table.languages.len().max(self.names.len()), String::new());
        let [front, mut back] = [0, 1].map(|side| self.shown(&templates[side], side == 0, &mut table.languages));
        back.retain(|column| !front.contains(column));
        table.sides = Some([front, back]);
    }

    /// The columns that a template shows, or if there are none, those that it speaks.
    fn shown(&self, template: &str, is_front: bool, languages: &mut [String]) -> Vec<usize> {
        let (speech, mut shown, mut spoken) = (Speech::of(template), Vec::new(), Vec::new());
        // Without its comments, scripts and hidden parts.
        let visible = html_cell(&speech.shown);
        let visible = [visible.text].into_iter().chain(visible.files).collect::<String>();
        for (text, voice) in [(&visible, None), (&speech.spoken, Some(&speech.language))] {
            for (filters, column) in self.mentions(text) {
                let filtered_voice = filters.iter().find_map(|filter| filter.strip_prefix("tts ")?.split(' ').next());
                if let Some(language) = filtered_voice.map(speech::language).or(voice.cloned()) {
                    languages[column] = language;
                    spoken.push(column);
                } else if !(filters.contains(&"hint") || is_front && filters.contains(&"type")) {
                    shown.extend((!shown.contains(&column)).then_some(column));
                }
            }
        }
        if shown.is_empty() { spoken.into_iter().take(1).collect() } else { shown }
    }

    /// Each `{{filter:Field}}`. A condition, such as `{{#Field}}`, names no field here.
    fn mentions<'a>(&self, text: &'a str) -> impl Iterator<Item = (Vec<&'a str>, usize)> {
        text.split("{{").skip(1).take(MAX_COLUMNS).filter_map(|tag| {
            let mut parts = Vec::from_iter(tag.split_once("}}")?.0.split(':').map(str::trim));
            let field = parts.pop()?;
            Some((parts, self.names.iter().position(|name| name == field)?))
        })
    }
}
