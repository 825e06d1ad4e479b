//! Who a game is for. Each preset is a part of a configuration, in `builtin/presets.json`.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::builtin;

static PRESETS: LazyLock<Map<String, Value>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../builtin/presets.json")).expect("a test holds that the presets are valid")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset(&'static str);

impl Preset {
    /// The first is what a game is with no preset.
    pub fn all() -> impl Iterator<Item = Self> {
        PRESETS.keys().map(|key| Self(key))
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|preset| preset.0 == key)
    }

    /// The name that `--for` takes.
    pub fn key(self) -> &'static str {
        self.0
    }

    /// Makes an author's `changes` this preset's, in the place of any other's. What no preset sets stays.
    pub fn apply(self, changes: &mut Value) {
        for (section, key) in keys() {
            match (PRESETS[self.0][section].get(key), changes.get_mut(section).and_then(Value::as_object_mut)) {
                (Some(value), _) => changes[section][key] = value.clone(),
                (None, Some(entries)) => drop(entries.shift_remove(key)),
                (None, None) => {}
            }
        }
    }

    /// The one that an author's `changes` differ from least.
    pub fn nearest(changes: &Value) -> Self {
        let setting = |changes: &Value, (section, key): (&str, &str)| {
            changes[section].get(key).unwrap_or(&builtin::files()[section][key]).clone()
        };
        let distance =
            |preset: &Self| keys().filter(|&key| setting(changes, key) != setting(&PRESETS[preset.0], key)).count();
        Self::all().min_by_key(distance).expect("there are presets")
    }
}

/// The section and key of each setting that some preset has.
fn keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    let entries = |value: &'static Value| value.as_object().into_iter().flatten();
    let sections = PRESETS.values().flat_map(entries);
    let keys = sections
        .flat_map(move |(section, settings)| entries(settings).map(|(key, _)| (section.as_str(), key.as_str())));
    std::collections::BTreeSet::from_iter(keys).into_iter()
}
